"""`shortfuse new-game`: writes a small card game that plays at once, as the start of a new one."""

import argparse
import shlex
from pathlib import Path
from string import Template

from .. import outside
from ..errors import UserError
from ..files.whole import write_folder
from ..outside.layout import objection_to

# Each file there has an extra `.txt`, as it is not Python until the name is filled in.
_TEMPLATE = Path(outside.__file__).with_name("template")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "the folder to make, such as hearts or games/hearts; the game is named after it"
    parser.add_argument("folder", type=Path, metavar="NAME", help=about)


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder
    name = folder.absolute().name.lower().replace("-", "_").replace(" ", "_")
    if objection := objection_to(name):
        raise UserError(objection)
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise UserError(f"{folder} already exists, and is left as it is; choose another name")
    write_folder(folder, game_files(name, _TEMPLATE))
    print(f"Wrote the game `{name}` to {folder}; its README.md says what is where. To play it:")
    print(f"  shortfuse play --add-game {shlex.quote(folder.as_posix())}")


def game_files(name: str, template: Path) -> dict[str, bytes]:
    title = name.replace("_", " ").title()
    files = {}
    for path in template.rglob("*.txt"):
        below = path.relative_to(template).as_posix().removesuffix(".txt").replace("NAME", name)
        files[below] = Template(path.read_text(encoding="utf-8")).substitute(name=name, title=title).encode()
    return files
