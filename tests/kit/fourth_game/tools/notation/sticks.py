from . import Notation, NotationError


class Sticks(Notation):
    title = "Last Stick"
    piles = {}  # noqa: RUF012
    draws_lots = False

    def full_pile(self, pile, options):
        return b""

    def read_action(self, game, words):
        if len(words) != 2 or words[0] != "take" or words[1] not in ("1", "2", "3"):
            raise NotationError("expected take 1, take 2 or take 3")
        return [int(words[1])]

    def write_action(self, game, moves):
        return f"take {moves[0]}"

    def explain_refusal(self, game, move):
        return "there are not that many sticks"

    def tell(self, kind, seat, a, b):
        return f"seat {seat + 1} takes {a}"


NOTATION = Sticks()
