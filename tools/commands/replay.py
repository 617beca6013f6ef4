"""`shortfuse replay`: checks game records, and tells each as a story or as a line of JSON."""

import argparse
import json
import sys

from ..records import Record, RecordError, read_record
from ..records.story import result, story


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, as plain text")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def run(args: argparse.Namespace) -> int:
    report = _print_json if args.json else _print_story
    accepted = [report(path) for path in args.files]
    return 0 if all(accepted) else 1


def _print_json(path: str) -> bool:
    try:
        facts = result(read_record(path))
    except RecordError as error:
        facts = {"error": {"line": error.line, "reason": error.reason}}
    print(json.dumps({"file": path, **facts}))
    return "error" not in facts


def _print_story(path: str) -> bool:
    try:
        _tell(path, read_record(path))
    except RecordError as error:
        if error.so_far:
            _tell(path, error.so_far)
        print(f"shortfuse: {error}", file=sys.stderr)
        return False
    return True


def _tell(path: str, record: Record) -> None:
    print(f"{path}: " + "\n".join(story(record)), end="\n\n", flush=True)
