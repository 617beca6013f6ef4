"""Textbook UCT for one two-player round of Explosiv. It runs on CPython and on MicroPython.

Each playout descends by UCB1, adds one node, plays uniformly random moves to the end, and counts a win as 1
and a draw as a half. The most visited move is chosen. It shares no code with the search that it measures.

Usage: plain_uct.py VIEW SEED PLAYOUTS, with VIEW as hexadecimal bytes. It prints the move.
"""

import sys
from math import log, sqrt
from struct import pack_into

from shortfuse.engine.explosiv import view as table
from shortfuse.engine.native import const, micropython, ptr32

_EXPLORATION = 0.5  # c in mean + c * sqrt(ln N / n): stronger here than 1 or 1.4

# One array of 32-bit cells. It begins with three lines of eight cells, and a line for cards set aside.
# Cells 0 and 1 of a line are the seats' claims: `total << 8 | set of cards`.
_LENGTH = const(2)
_TAKEN = const(3)
_LAST = const(4)
_FRONT = const(5)
_ASIDE = const(40)
_HANDS = const(48)
_MOVER = const(50)
_POSITION = const(51)  # a copy of the real position follows
_MOVES = const(102)
_PATH = const(126)
_TABLES = const(144)  # for each count n: c * sqrt(ln n), then 1 / sqrt(n), both in units of 2**-13

_MOVE = const(0)
_VISITS = const(1)
_HALVES = const(2)  # won by the seat that made the move
_CHILD = const(3)
_SIBLING = const(4)
_TRIED = const(5)  # a bit for each place in the list of moves
_NODE = const(6)


@micropython.viper
def _list_moves(cells: ptr32) -> int:
    cells = ptr32(cells)
    seat = cells[_MOVER]
    count = 0
    for line in range(0, _ASIDE + 8, 8):
        cards = cells[_HANDS + seat]
        if line == _ASIDE:
            cards = 0 if count else cards
        elif line > 16 or cells[line + _LAST] == seat:
            cards = 0
        else:
            cards &= cells[line + _TAKEN] & 0x7F ^ 0xFF
        move = line
        while cards:
            cells[_MOVES + count] = move
            count += cards & 1
            cards >>= 1
            move += 1
    return count


@micropython.viper
def _play(cells: ptr32, move: int):  # type: ignore[no-untyped-def]
    cells = ptr32(cells)
    seat = cells[_MOVER]
    line = move & 0x38
    card = 1 << (move & 7)
    cells[line + seat] += ((move & 7) + 1) << 8 | card
    cells[line + _LENGTH] += 1
    cells[line + _TAKEN] |= card
    cells[line + _LAST] = seat
    cells[_HANDS + seat] ^= card
    cells[_MOVER] = seat ^ 1


@micropython.viper
def _first_seats_lead(cells: ptr32) -> int:
    cells = ptr32(cells)
    longest = 0
    for line in range(0, 24, 8):
        if cells[line + _LENGTH] > longest:
            longest = cells[line + _LENGTH]
    lead = 0
    for line in range(0, 24, 8):
        worth = cells[line + _FRONT] - (9 if cells[line + _LENGTH] == longest else 0)
        ahead = cells[line] - cells[line + 1] + (0x200 if cells[line + _LAST] == 0 else -0x200)
        if cells[line + _LENGTH] and ahead:
            lead += worth if ahead > 0 else 0 - worth
    return lead


@micropython.viper
def _search(cells: ptr32, root: int, playouts: int, dice: int):  # type: ignore[no-untyped-def]
    cells = ptr32(cells)
    free = root + _NODE
    while playouts:
        playouts -= 1
        for at in range(_POSITION):
            cells[at] = cells[at + _POSITION]
        node = root
        depth = 0
        count = int(_list_moves(cells))
        while count:
            if node and cells[node + _TRIED] == (1 << count) - 1:
                urge = cells[_TABLES + 2 * cells[node + _VISITS]]
                child = cells[node + _CHILD]
                best = -1
                while child:
                    visits = cells[child + _VISITS]
                    bound = (cells[child + _HALVES] << 12) // visits
                    bound += urge * cells[_TABLES + 2 * visits + 1] >> 13
                    if bound > best:
                        best = bound
                        node = child
                    child = cells[child + _SIBLING]
                move = cells[node + _MOVE]
                depth += 1
                cells[_PATH + depth] = node
            else:
                index = -1
                while index < 0 or (node != 0 and cells[node + _TRIED] >> index & 1 == 1):
                    dice = (dice & 0x7FFF) * 32730 + (dice >> 15)
                    index = (dice & 0x7FFF) * count >> 15
                move = cells[_MOVES + index]
                if node:
                    cells[node + _TRIED] |= 1 << index
                    cells[free + _MOVE] = move
                    cells[free + _SIBLING] = cells[node + _CHILD]
                    cells[node + _CHILD] = free
                    depth += 1
                    cells[_PATH + depth] = free
                    free += _NODE
                    node = 0
            _play(cells, move)
            count = int(_list_moves(cells))
        lead = int(_first_seats_lead(cells))
        halves = 2 if lead > 0 else 0 if lead else 1
        while depth:
            node = cells[_PATH + depth]
            depth -= 1
            cells[node + _VISITS] += 1
            cells[node + _HALVES] += 2 - halves if (cells[_POSITION + _MOVER] + depth) & 1 else halves
        cells[root + _VISITS] += 1


@micropython.viper
def _most_visited(cells: ptr32, root: int) -> int:
    cells = ptr32(cells)
    best = cells[root + _CHILD]
    child = best
    while child:
        more = cells[child + _VISITS] - cells[best + _VISITS]
        if more > 0 or (more == 0 and cells[child + _HALVES] > cells[best + _HALVES]):
            best = child
        child = cells[child + _SIBLING]
    return cells[best + _MOVE]


def _load(view: bytearray, size: int) -> bytearray:
    position = [0] * _POSITION
    position[_HANDS:] = [view[table.HANDS], view[table.HANDS + 1], view[table.MOVER]]
    for line in range(3):
        at, first, length = 8 * line, table.CARDS + line * table.LONGEST_LINE, view[table.LENGTHS + line]
        for card in view[first : first + length]:
            position[at + (card >> 4)] += (card & 15) << 8 | 1 << (card & 15) - 1
        position[at + _LENGTH] = length
        position[at + _TAKEN] = view[table.NUMBERS + line]
        position[at + _LAST] = table.last_seat(view, line)
        position[at + _FRONT] = view[table.FRONTS + line]
    cells = bytearray(4 * size)
    for at, value in enumerate(position * 2):
        pack_into("I", cells, 4 * at, value)
    return cells


def choose(view: bytearray, playouts: int, seed: int) -> int:
    root = _TABLES + 2 * playouts + 2
    cells = _load(view, root + _NODE * (playouts + 1))
    for count in range(1, playouts + 1):
        urge, doubt = _EXPLORATION * sqrt(log(count)), 1 / sqrt(count)
        pack_into("II", cells, 4 * (_TABLES + 2 * count), int(8192 * urge), int(8192 * doubt))
    _search(cells, root, playouts, seed | 1)
    return _most_visited(cells, root)


if __name__ == "__main__":
    print(choose(bytearray(bytes.fromhex(sys.argv[1])), int(sys.argv[3]), int(sys.argv[2])))
