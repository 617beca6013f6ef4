"""What the page has to know of this build. page/build.d.ts gives the types."""

import json
from collections.abc import Mapping, Sequence

from ...engine import games
from ...engine.setup import EXPERT, NORMAL
from ...firmware.pack import Pack
from ...firmware.store.files import VERSION
from ...hw.boards import Board
from ...hw.system import DEALS, System
from ...sim.fitting import with_buzzer
from ..assets import assets_folder, language_codes
from ..assets.phrases import read_languages
from ..boards import board_json
from ..boards.wiring import loose_parts_board
from ..compiling import tree
from ..device import scripts
from ..device.firmware import radio_pins
from ..files import save_archive, saved_data
from .pico_files import Image


def facts_module(program: Mapping[str, bytes], boards: Sequence[Board], images: Sequence[Image]) -> str:
    """Return build.js."""
    facts = {
        "PROGRAM": [(path, len(content)) for path, content in program.items()],
        "DATA_FOLDER": System.data_folder,
        "BOARDS": [_board(board, images) for board in boards],
        "LOOSE_PARTS": loose_parts_board().name,
        "GAMES": _games(),
        "LANGUAGES": language_codes(),
        "LAST_DEAL": DEALS - 1,
        "LEVELS": {"usual": NORMAL, "highest": EXPERT},
        "ON_BOARD": {"calm": scripts.calm(), "facts": scripts.facts(), "agent": scripts.agent()},
        "SAVES": {
            "version": VERSION,
            "mostFiles": saved_data.MOST_FILES,
            "mostBytes": saved_data.MOST_BYTES,
            "mostArchiveBytes": save_archive.MOST_ARCHIVE_BYTES,
        },
    }
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items())


def _board(board: Board, images: Sequence[Image]) -> dict[str, object]:
    return {
        "name": board.name,
        "product": board.product,
        "width": board.width,
        "height": board.height,
        "keys": board.keys,
        "hasLed": bool(board.led),
        "hasBuzzer": board.buzzer is not None,
        "usesRadioPins": bool(radio_pins(board)),
        "wiring": board_json(with_buzzer(board)).decode(),
        "images": {each.pico: each.path for each in images if each.board is board},
    }


def _games() -> list[dict[str, object]]:
    languages = read_languages(tree.source_folder("firmware"), games.GAMES)
    return [
        {
            "name": game,
            "titles": {code: words.sections[game]["title"].text for code, words in languages.items()},
            "puzzles": _puzzle_count(game),
            "fewestPlayers": games.facts(game).fewest_players,
            "mostPlayers": games.facts(game).most_players,
            "options": [list(values) for _, values in games.facts(game).options],
        }
        for game in games.GAMES
    ]


def _puzzle_count(game: str) -> int:
    if not games.facts(game).has_puzzles:
        return 0
    pack = Pack(str(assets_folder()))
    try:
        pack.use("", game)
        return pack.row_count("puzzles")
    finally:
        pack.close()
