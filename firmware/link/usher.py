"""The porter before a game has begun, when guests can take a seat and give it up."""

from ...engine.game import NOBODY
from .porter import TO_WATCH, Porter, Visitor
from .reading import read_person


class Usher(Porter):
    #: How many people may sit down, the host included.
    most_people = 0

    def admit(self, token: bytes, wish: int, person: bytes) -> "Visitor | None":
        for visitor in self.visitors:
            if visitor.token == token and (visitor.seat == NOBODY) != (wish == TO_WATCH):
                self.miss(visitor)  # it has changed its mind
                break
        known = super().admit(token, wish, person)
        if known or wish == TO_WATCH or len(self.people) >= self.most_people:
            return known
        name, face = read_person(person)
        is_taken = name in [each[0] for each in self.people]  # then the seat's colour has to do
        self.visitors.append(Visitor(token, len(self.people)))
        self.people.append(["" if is_taken else name, face])
        self.has_news = True
        return self.visitors[-1]

    def miss(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        if visitor.seat != NOBODY:
            self.people.pop(visitor.seat)
            for other in self.visitors:
                other.seat -= other.seat > visitor.seat
            self.has_news = True
