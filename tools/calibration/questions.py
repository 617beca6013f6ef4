"""Asks the owner a question until the answer is one that it knows."""

import re
from collections.abc import Sequence

from ..errors import UserError


def ask(question: str) -> str:
    try:
        return input(f"{question} ").strip()
    except EOFError:
        raise UserError("calibrate needs answers, so run it in a terminal. Nothing was written.") from None


def choose(question: str, answers: Sequence[str], default: str = "") -> str:
    hint = f"; Enter for {default}" if default else ""
    while not (answer := _completed(ask(f"{question} [{', '.join(answers)}{hint}]") or default, answers)):
        print(f"Please answer one of: {', '.join(answers)}.")
    return answer


def choose_any(question: str, answers: Sequence[str]) -> set[str]:
    """Return the answers that apply, which may be none."""
    offered = (*answers, "none", "all")
    while True:
        words = re.findall(r"\w+", ask(f"{question} [{', '.join(offered)}]").lower())
        chosen = {_completed(word, offered) for word in words if word != "and"}
        if chosen and "" not in chosen:
            return set(answers) if "all" in chosen else chosen - {"none"}
        print(f"Please answer none, or any of: {', '.join(answers)}.")


def confirm(question: str) -> bool:
    return choose(question, ("yes", "no")) == "yes"


def _completed(typed: str, answers: Sequence[str]) -> str:
    """Return the answer that was typed, or the only one that begins so, or else ""."""
    typed = typed.lower().rstrip(".!")
    begun = [answer for answer in answers if answer.startswith(typed)]
    return typed if typed in answers else begun[0] if typed and len(begun) == 1 else ""
