"""Registers the Explosiv engine with OpenSpiel, as the Python game `shortfuse_explosiv`.

An action is the engine's move. Each explosive card is laid out by a chance node, as its front less one.
The parameter `rounds` cuts a game short.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import pyspiel

from ....engine import explosiv
from ....engine.explosiv import rules, view
from ....engine.game import MOST_MOVES, NOBODY, REVEALED
from ....engine.setup import Setup
from ...notation.explosiv import NOTATION
from .rounds import Chooser

NAME = "shortfuse_explosiv"
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_PILE = Counter(NOTATION.full_pile(0, b""))
_DEFAULTS = {"players": 2, "longest_line": False, "strict": False, "rounds": 5}
_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Explosiv",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=explosiv.MOST_PLAYERS,
    min_num_players=explosiv.FEWEST_PLAYERS,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification=_DEFAULTS,
)


class Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _DEFAULTS | (params or {})
        self.players: int = given["players"]
        self.options = bytes((given["longest_line"], given["strict"]))
        self.rounds: int = min(given["rounds"], _PILE.total() // (self.players + 1))
        if not explosiv.playable(self.players, self.options) or self.rounds < 1:
            raise ValueError("Explosiv needs 2 to 4 players and at least one round")
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.AGAIN,
            max_chance_outcomes=len(_PILE),
            num_players=self.players,
            min_utility=-1 / (self.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=8 * self.players * self.rounds,
        )
        super().__init__(_TYPE, info, given)

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.rounds * (self.players + 1)


@cache
def _spare_engine(players: int, options: bytes) -> rules.Rules:
    return rules.Rules(Setup("explosiv", bytes(players), options, 0))


class State(pyspiel.State):  # type: ignore[misc]
    """Holds only numbers and bytes, as OpenSpiel deep-copies a state for every simulation."""

    def __init__(self, game: Game, position: bytes = b"") -> None:
        """`position` starts it from the engine's state in a last round, in place of the beginning."""
        super().__init__(game)
        self.players, self.options, self.rounds = game.players, game.options, game.rounds
        self.fronts = self.moves = b""
        self.position = position
        self.mover = position[view.MOVER] if position else _CHANCE

    def current_player(self) -> int:
        return self.mover

    def is_terminal(self) -> bool:
        return self.mover == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        pile = _PILE - Counter(self.fronts)
        return [(front - 1, count / pile.total()) for front, count in sorted(pile.items())]

    def returns(self) -> list[float]:
        """Return each seat's share of the win, scaled so that winning alone is 1 and the sum is 0."""
        if not self.is_terminal():
            return [0.0] * self.players
        winners = self._engine().winners()
        shares = [(winners >> seat & 1) / winners.bit_count() for seat in range(self.players)]
        return [(share * self.players - 1) / (self.players - 1) for share in shares]

    def _legal_actions(self, player: int) -> list[int]:
        moves = bytearray(MOST_MOVES)
        return list(moves[: self._engine().legal_moves(moves)])

    def _apply_action(self, action: int) -> None:
        if self.mover < 0:
            self.fronts += bytes([action + 1])
            if not len(self.fronts) % (self.players + 1):
                self._adopt(self._replay())
            return
        engine = self._engine()
        self.moves += bytes([action])
        new_round = engine.play(action) & REVEALED
        self._adopt(engine)
        if new_round:
            self.mover = _CHANCE

    def _action_to_string(self, player: int, action: int) -> str:
        if player < 0:
            return f"lay out +{action + 1}"
        return NOTATION.write_action(_spare_engine(self.players, self.options), [action])

    def __str__(self) -> str:
        return f"explosive cards {list(self.fronts)}, moves {list(self.moves)}"

    def _engine(self) -> rules.Rules:
        engine = _spare_engine(self.players, self.options)
        engine.state[:] = self.position
        return engine

    def _adopt(self, engine: rules.Rules) -> None:
        self.position = bytes(engine.state)
        self.mover = _TERMINAL if engine.to_move() == NOBODY else engine.to_move()

    def _replay(self) -> rules.Rules:
        """The engine shuffles only once, so play the game again with chance's cards on top of its pile."""
        setup = Setup("explosiv", bytes(self.players), self.options, 0)
        setup.decks[0] = [self.fronts + bytes((_PILE - Counter(self.fronts)).elements())]
        engine = rules.Rules(setup)
        engine.state[view.ROUNDS] = self.rounds
        for move in self.moves:
            engine.play(move)
        return engine


pyspiel.register_game(_TYPE, Game)


def mcts_bot(simulations: int) -> Chooser:
    """Return MCTSBot for one two-player round, with the settings of OpenSpiel's own MCTS example."""
    game = pyspiel.load_game(NAME, {"rounds": 1})

    def choose(engine: rules.Rules, seed: int) -> int:
        bot = pyspiel.MCTSBot(
            game,
            pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
            uct_c=2,
            max_simulations=simulations,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
        )
        # The same as `step`, which crashes on a Python game.
        return int(bot.mcts_search(State(game, bytes(engine.state))).best_child().action)

    return choose


def random_sim_tests(games: int) -> Iterator[str]:
    """Run OpenSpiel's test of a game on every set-up, and yield the name of each one that has passed."""
    for players in range(explosiv.FEWEST_PLAYERS, explosiv.MOST_PLAYERS + 1):
        for longest_line in (False, True):
            for strict in (False, True):
                game = pyspiel.load_game(
                    NAME, {"players": players, "longest_line": longest_line, "strict": strict}
                )
                pyspiel.random_sim_test(game, num_sims=games, serialize=True, verbose=False)
                yield str(game)
