"""`shortfuse gallery`: a contact sheet of every screen, for each panel size and language."""

import argparse
import itertools
import tempfile
from pathlib import Path

from tqdm import tqdm

from ...engine.games import GAMES, facts
from ...firmware.pack import TINY_WIDTH
from ..assets import language_code, language_codes
from ..boards import load_board
from ..files.whole import whole_file
from ..gallery.pilot import PANELS, Pilot
from ..gallery.sheet import contact_sheet
from ..gallery.tour import tour


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the sheets")
    parser.add_argument("--lang", type=language_code, choices=language_codes(), help="only this language")
    parser.add_argument("--game", choices=GAMES, help="only this game's screens")


def run(args: argparse.Namespace) -> None:
    args.folder.mkdir(parents=True, exist_ok=True)
    languages = [args.lang] if args.lang else language_codes()
    for board, language in tqdm(list(itertools.product(PANELS, languages)), unit="sheet", disable=None):
        screens = []
        is_small = load_board(board).width < TINY_WIDTH
        for game in [args.game] if args.game else ["", *GAMES]:
            if game and is_small and not facts(game).fits_small_panel:
                continue
            with tempfile.TemporaryDirectory() as data:
                pilot = Pilot(Path(data), board, language=language)
                pilot.skip_unseen_frames()
                screens += [(f"{game} {name}".strip(), pilot.image()) for name in tour(pilot, game)]
                pilot.console.shut_down()
        if not screens:
            continue
        width, height = screens[0][1].size
        path = args.folder / f"{args.game + '-' if args.game else ''}{width}x{height}-{language}.png"
        with whole_file(path) as draft:
            contact_sheet(screens).save(draft)
        tqdm.write(f"{path}: {len(screens)} screens")
