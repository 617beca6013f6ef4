"""The translation of viper to JavaScript."""

import base64
import importlib
import itertools
import json
import subprocess
import sys
import textwrap
import warnings
from pathlib import Path

import pytest

from shortfuse.tools.web.kernels import Kernels
from shortfuse.tools.web.program import program_sources

HEAD = "from shortfuse.engine.native import const, micropython, ptr8, ptr16, ptr32\n"
SAMPLES = """
from shortfuse.engine import chance
_TABLE = const(b"\\x03\\xff\\x07")
_SEVEN = const(7)

@micropython.viper
def arithmetic(a: int, b: int, out: object):
    words = ptr32(out)
    words[0] = (a // b) & 0xFFFF
    words[1] = (a % b) & 0xFFFF
    words[2] = (a * 1664525 + b) & 0xFFFFFFF
    words[3] = (-a ^ ~b) & 0xFFFF
    words[4] = (a >> (b & 63)) & 0xFFFF
    words[5] = (a << (b & 63)) & 0xFFFF
    words[6] = ((a and b) + (a or _SEVEN) + int(not a) + int(-3 < a <= b)) & 0xFFFF

@micropython.viper
def loops(a: int, b: int, out: object) -> int:
    halves = ptr16(out)
    total = last = 0
    for last in range(a & 7, -2, -2):
        if last == 3:
            continue
        total += last
        last += 100
    for at in range(int(len(out)) >> 1):
        halves[at] += at + ptr8(_TABLE)[at % 3]
        if at == b:
            break
    return total + last + int(chance.mix(total & 255, chance.SEED_MASK))

@micropython.viper
def truth(a: int, b: int, out: ptr8) -> bool:
    out[0] = 1 if int(chance.mix(a & 7, 1)) & 1 else 2
    return a > b
"""
NOT_UNDERSTOOD = {
    "a call of Python": "return int(abs(a))",
    "a call of a function that stays Python": "return int(other(a))",
    "a float": "return a / 2",
    "a power": "return a**2",
    "a tuple": "a, b = 1, 2\nreturn a",
    "a number of over 32 bits": "return a & 0x1FFFFFFFF",
    "a variable of the module": "return int(counter)",
    "bytes that can change": "return ptr8(scratch)[0]",
    "an address as a pointer": "return ptr32(a)[0]",
    "a loop's else": "while a:\n    a -= 1\nelse:\n    a = 2\nreturn a",
    "an exception": "raise ValueError",
}
# Runs recorded calls through the page's own memory.js, and returns those that come out otherwise.
CHECK_CALLS = """async ([calls, signatures]) => {
    const memory = await import("./memory.js");
    const heap = new Uint8Array(2 ** 22);
    let free = 16;
    function _malloc(length) {
        const address = free;
        free += (length + 31) & ~15;
        return address;
    }
    memory.attach({ HEAPU8: heap, _malloc });
    memory.refresh();
    const kernels = (await import("./kernels.js")).link();
    const start = free;
    const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return calls.filter(({ name, given, before, after, result }) => {
        free = start;
        const [kernel, kinds, measured] = signatures[name];
        const addresses = before.map((text) => memory.place(decode(text)));
        const values = given.map((each) => (each?.buffer === undefined ? each : addresses[each.buffer]));
        const lengths = measured.map((parameter) => given[kinds.indexOf(parameter)].length);
        const returned = kernels[kernel](...values, ...lengths) ?? null;
        const isSame = (text, n) => decode(text).every((byte, at) => heap[addresses[n] + at] === byte);
        return returned != result || !after.every(isSame);
    }).map(({ name, given }) => [name, given]);
}"""


@pytest.fixture
def sample(tmp_path, monkeypatch):
    """Return a function that makes a module of the engine from a text, and its translation."""

    def make(text):
        (tmp_path / "sample.py").write_text(HEAD + text)
        engine = importlib.import_module("shortfuse.engine")
        monkeypatch.setattr(engine, "__path__", [*engine.__path__, str(tmp_path)])
        chance = program_sources()["engine/chance.py"]
        kernels = Kernels({"engine/sample.py": HEAD + text, "engine/chance.py": chance})
        return sys.modules.pop("shortfuse.engine.sample"), kernels

    return make


@pytest.fixture
def disagreements(browser, host):
    def check(kernels, calls):
        with browser.new_page() as page:
            page.route(
                "**/kernels.js",
                lambda route: route.fulfill(body=kernels.javascript(), content_type="text/javascript"),
            )
            page.goto(f"{host.url}{next(host.folder.glob('app-*')).name}/licences.txt")
            signatures = {name: [s.name, list(s.kinds), s.measured] for name, s in kernels.signatures.items()}
            script = f"(text) => ({CHECK_CALLS})(JSON.parse(text))"
            return page.evaluate(script, json.dumps([calls, signatures]))

    return check


def test_each_translated_function_does_what_its_python_does(disagreements):
    kernels = Kernels(program_sources())
    command = [sys.executable, Path(__file__).with_name("record_calls.py"), *kernels.signatures]
    calls = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert disagreements(kernels, calls) == []
    unmet = kernels.signatures.keys() - {call["name"] for call in calls}
    assert len(unmet) < len(kernels.signatures) / 2, unmet
    if slow := [name for name in kernels.left if name.startswith("shortfuse.engine.")]:
        warnings.warn(f"in a browser these stay Python, which is slow: {slow}", stacklevel=1)


def test_signs_shifts_and_loops_mean_what_they_do_in_python(sample, disagreements):
    module, kernels = sample(SAMPLES)
    assert not kernels.left
    calls = []
    numbers = (-70_000, -33, -3, -1, 1, 2, 5, 32, 40, 0xFFFFFFF)
    for name, a, b in itertools.product(("arithmetic", "loops", "truth"), (0, *numbers), numbers):
        out = bytearray(range(28))
        before = base64.b64encode(out).decode()
        result = getattr(module, name)(a, b, out)
        given = [a, b, {"buffer": 0, "length": len(out)}]
        after = base64.b64encode(out).decode()
        calls.append(
            {
                "name": f"{module.__name__}.{name}",
                "given": given,
                "before": [before],
                "after": [after],
                "result": result,
            }
        )
    assert disagreements(kernels, calls) == []
    calls[0]["after"] = calls[0]["before"]
    assert len(disagreements(kernels, calls)) == 1


@pytest.mark.parametrize("body", NOT_UNDERSTOOD.values(), ids=NOT_UNDERSTOOD)
def test_what_is_not_understood_stays_python(sample, body):
    text = (
        "counter = 0\nscratch = bytearray(1)\n"
        "def count():\n    global counter\n"
        f"@micropython.viper\ndef odd(a: int) -> int:\n{textwrap.indent(body, '    ')}\n"
        "@micropython.viper\ndef other(a: int) -> int:\n    return int(min(a, 1))\n"
    )
    _, kernels = sample(text)
    assert "shortfuse.engine.sample.odd" in kernels.left
    assert kernels.python("engine/sample.py") == HEAD + text.replace("@micropython.viper", "")


def test_every_line_keeps_its_number():
    sources = program_sources()
    kernels = Kernels(sources)
    for path, source in sources.items():
        rewritten = kernels.python(path)
        assert "@micropython.viper" not in rewritten
        pairs = zip(source.split("\n"), rewritten.split("\n"), strict=True)
        assert all(old == new for old, new in pairs if old.startswith("class "))
