"""Follow suit, and take no hearts. Whoever leads may first knock, which doubles that trick."""

from ..cards.game import CardGame
from ..cards.piles import ACTION, HAND, HEARTS, MIDDLE, OWN_BYTES, WON, deck, rank_of, suit_of

KNOCK = ACTION
ROUND = OWN_BYTES
IS_DOUBLED = OWN_BYTES + 1
NEW_ROUND = 1


class Rules(CardGame):
    DECK = deck(range(2, 14))
    ACTIONS = ("knock",)
    EFFORT = 12

    def start(self):
        self.deal_hands(len(self.DECK) // self.players)

    def allows(self, seat, move):
        if not self.count(MIDDLE):
            return move != KNOCK or not self.state[IS_DOUBLED]
        led = suit_of(self.card(MIDDLE, 0))
        return move != KNOCK and (suit_of(move) == led or not self.holds(seat, led))

    def holds(self, seat, suit):
        index = self.count(HAND + seat) - 1
        while index >= 0 and suit_of(self.card(HAND + seat, index)) != suit:
            index -= 1
        return index >= 0

    def make(self, seat, move):
        if move == KNOCK:
            self.state[IS_DOUBLED] = 1
            return
        self.put(move, HAND + seat, MIDDLE)
        self.pass_turn()
        if self.count(MIDDLE) == self.players:
            self.settle_trick()

    def settle_trick(self):
        best = hearts = 0
        for index in range(self.players):
            card, highest = self.card(MIDDLE, index), self.card(MIDDLE, best)
            hearts += suit_of(card) == HEARTS
            if suit_of(card) == suit_of(highest) and rank_of(card) > rank_of(highest):
                best = index
        taker = (self.to_move() + best) % self.players
        self.take(MIDDLE, WON + taker, self.players)
        self.award(taker, hearts << self.state[IS_DOUBLED])
        self.state[IS_DOUBLED] = 0
        self.pass_turn(taker)
        if not self.count(HAND + taker):
            self.end_round()

    def end_round(self):
        self.state[ROUND] += 1
        if self.state[ROUND] == self.setup.options[0]:
            self.finish()
        else:
            self.events.add(NEW_ROUND, self.to_move(), self.state[ROUND] + 1)
            self.gather()
            self.start()

    def beats(self, score, other):
        return score < other
