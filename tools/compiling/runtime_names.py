"""Names that belong to MicroPython. It has them in flash, so they cost no heap."""

import array
import builtins
import io

#: The modules that any device code may import, and what their objects answer to.
OBJECTS_OF = {
    "array": "append extend decode",
    "binascii": "",
    "collections": "append appendleft extend pop popleft popitem fromkeys setdefault",
    "errno": "",
    "gc": "",
    "heapq": "",
    "io": "getvalue readinto readinto1 read1 readline readlines",
    "json": "",
    "math": "",
    "micropython": "",
    "os": "",
    "struct": "",
    "sys": "buffer implementation",
    "typing": "",
    "framebuf": "blit ellipse fill fill_rect hline line pixel poly rect scroll text vline",
    "machine": "any deinit duty_u16 freq high init irq low off on read_u16 sendbreak toggle txdone value",
}
_TYPES = (str, bytes, bytearray, memoryview, list, dict, set, int, float, slice, property, OSError)

#: None of these may be changed.
OF_THE_RUNTIME = {
    *dir(builtins),
    *(name for kind in (*_TYPES, array.array, io.FileIO) for name in dir(kind)),
    *" ".join(OBJECTS_OF.values()).split(),
    *("self", "send", "throw", "pend_throw", "const", "micropython", "viper", "native"),
    *("uint", "ptr", "ptr8", "ptr16", "ptr32"),
}

# MicroPython need not even search for the first kind.
_QUICK = """
    bytecode callable chr classmethod dir eval exec globals hash isalpha isdigit islower isspace issubclass
    isupper locals lower lstrip popitem pow repr rfind rindex rsplit rstrip sep staticmethod upper
    ArithmeticError BaseException EOFError Ellipsis GeneratorExit ImportError IndentationError LookupError
    NameError NoneType OverflowError StopIteration SyntaxError SystemExit ZeroDivisionError
"""
_OTHERS = """
    acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees erf erfc exp expm1 fabs factorial
    fmod frexp gamma isclose isfinite isinf isnan ldexp lgamma log10 log2 modf radians sin sinh sqrt tan tanh
    tau trunc polar phase imag real heappop heappush heapify hexlify unhexlify a2b_base64 b2a_base64
    EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EHOSTUNREACH
    EINPROGRESS EINVAL EISDIR ENOBUFS ENODEV ENOMEM ENOTCONN EOPNOTSUPP EPERM ETIMEDOUT
    BFINT8 BFINT16 BFINT32 BFUINT8 BFUINT16 BFUINT32 INT8 INT16 INT32 INT64 UINT8 UINT16 UINT32 UINT64
    FLOAT32 FLOAT64 SHORT USHORT LONG ULONG LONGLONG ULONGLONG BIG_ENDIAN LITTLE_ENDIAN addressof sizeof
"""
#: Any of these that the program does not use may stand for names of its own.
SPARE = (_QUICK + _OTHERS).split()
#: A crash's message may hold these in their own right, so no class is given one.
OF_TYPES = {name for name in SPARE if name in dir(builtins) or name == "NoneType"}
