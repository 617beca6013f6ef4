"""Names that belong to MicroPython. It has them in flash, so they cost no heap."""

import array
import builtins
import io
import string

#: The modules that device code may import, and what their objects answer to.
OBJECTS_OF = {
    **dict.fromkeys(("binascii", "errno", "gc", "heapq", "json", "math", "micropython", "os"), ""),
    **dict.fromkeys(("struct", "time", "typing"), ""),
    "_rp2": "active channel config ctrl pack_ctrl registers unpack_ctrl",
    "array": "append extend decode",
    "collections": "append appendleft extend pop popleft popitem fromkeys setdefault",
    "framebuf": "blit ellipse fill fill_rect hline line pixel poly rect scroll text vline",
    "io": "getvalue readinto readinto1 read1 readline readlines",
    "machine": """
        any deinit duty_ns duty_u16 flush freq high init irq low off on read_u16 sendbreak toggle txdone value
        write_readinto
    """,
    "select": "ipoll modify poll register unregister",
    "sys": "buffer implementation",
}
_TYPES = (str, bytes, bytearray, memoryview, list, dict, set, int, float, slice, property, OSError)

#: The builtin by which a board imports. MicroPython has this name already, and no use for it.
LOAD = "bytecode"

#: None of these may be changed.
OF_THE_RUNTIME = {
    *dir(builtins),
    *(name for kind in (*_TYPES, array.array, io.FileIO) for name in dir(kind)),
    *" ".join(OBJECTS_OF.values()).split(),
    *("self", "send", "throw", "pend_throw", "const", "micropython", "viper", "native", LOAD),
    *("uint", "ptr", "ptr8", "ptr16", "ptr32"),
}

# A compiled module gives these by number, so MicroPython need not search for them. Left out are those that
# its compiler treats apart, and those that it may call on any object.
_QUICK = """
    callable chr classmethod dir eval exec globals hash isalpha isdigit islower isspace issubclass
    isupper locals lower lstrip popitem pow repr rfind rindex rsplit rstrip sep staticmethod upper little
    ArithmeticError BaseException EOFError Ellipsis GeneratorExit ImportError IndentationError LookupError
    NameError NoneType OverflowError StopIteration SyntaxError SystemExit ZeroDivisionError AttributeError
    IndexError KeyError KeyboardInterrupt MemoryError NotImplementedError OSError RuntimeError TypeError
    ValueError Exception builtins abs all any append bytearray bytes clear copy count dict divmod end endswith
    extend find format from_bytes get getattr hasattr id index insert isinstance items iter join key keys len
    list map next ord pop print remove replace reverse round set setattr setdefault sort sorted split start
    startswith step stop str strip sum to_bytes tuple type update values zip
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
#: Each may stand for names of ours that it never meets. The letters are interned in any case.
SPARE = [*_QUICK.split(), *string.ascii_letters, *_OTHERS.split()]
#: A crash's message may hold these in their own right, so no class is given one.
OF_TYPES = {name for name in SPARE if name in dir(builtins) or name == "NoneType"}
