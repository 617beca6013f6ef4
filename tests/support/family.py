"""What a family does on the console, by its keys wherever that is quick."""

import random

from shortfuse.engine import games
from support.random_games import legal_moves


def add_player(handheld, name):
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player.new")
    handheld.type_in(name)
    handheld.press("a")


def open_profile(handheld, index):
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player", index)


def get_past_briefing(handheld):
    if handheld.screen_name == "briefing":
        handheld.press("a")


def make_a_move(handheld):
    handheld.settle()
    if handheld.screen_name == "curtain":
        handheld.pause_taps()
        handheld.press("a")
    stage = handheld.match
    stage.finish_animation()
    stage.play(bytes(legal_moves(stage.game)[:1]))
    handheld.wait(10)
    handheld.settle()


def play_out(handheld, winner):
    """Make random moves for every seat, such that this seat wins alone. Return False if none will do."""
    stage = handheld.match
    stage.finish_animation()
    for luck in range(300):
        game, moves, chance = games.deal(stage.referee.setup), bytearray(), random.Random(luck)
        game.state[:] = stage.game.state
        while not game.winners():
            moves.append(chance.choice(legal_moves(game)))
            game.play(moves[-1])
        if game.winners() == 1 << winner:
            stage.interrupt()
            stage.referee.play(moves)
            return True
    return False


def see_standings(handheld):
    """Wait through the ending and any medals."""
    handheld.wait(1100)
    handheld.settle()
    assert handheld.screen_name == "standings"


def finish(handheld, winner):
    assert play_out(handheld, winner)
    see_standings(handheld)


def record(handheld, player=1, game="explosiv"):
    return handheld.console.store.documents.progress(player, game)
