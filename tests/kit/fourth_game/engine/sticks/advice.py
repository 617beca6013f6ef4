from .rules import LEFT

LEAVES = 1


def reason(view, memory, moves):
    return LEAVES, view[LEFT] - moves[0]
