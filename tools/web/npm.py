"""Fetches what the page needs from npm: the versions in package-lock.json, checked against its hashes."""

import base64
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..errors import UserError
from ..files.cache import cached_bytes

HOW_TO_GET = "Install Node.js, which brings npm, from https://nodejs.org/ or your system's packages."
_HERE = Path(__file__).parent
_RUNTIME = "@micropython/micropython-webassembly-pyscript"
# Each file's name in the site. Some hosts do not know that .mjs is JavaScript.
_WANTED = {
    "micropython.js": f"{_RUNTIME}/micropython.mjs",
    "micropython.wasm": f"{_RUNTIME}/micropython.wasm",
    "zip.js": "@zip.js/zip.js/index-native.min.js",
    "zip-licence.txt": "@zip.js/zip.js/LICENSE",
}


def vendor_files() -> dict[str, bytes]:
    key = (_HERE / "package-lock.json").read_bytes() + repr(_WANTED).encode()
    kept = json.loads(cached_bytes("npm", key, _fetch))
    return {name: base64.b64decode(content) for name, content in kept.items()}


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(f"the site needs MicroPython's WebAssembly build, which npm fetches. {HOW_TO_GET}")
    with tempfile.TemporaryDirectory() as project:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(_HERE / name, project)
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        done = subprocess.run(command, cwd=project, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise UserError(f"npm could not fetch MicroPython's WebAssembly build:\n{done.stderr.strip()}")
        files = {name: Path(project, "node_modules", path).read_bytes() for name, path in _WANTED.items()}
    return json.dumps({name: base64.b64encode(content).decode() for name, content in files.items()}).encode()
