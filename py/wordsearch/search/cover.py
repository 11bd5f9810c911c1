"""Choose the cheapest set of pieces that share no item (docs/cover.md)."""

from collections.abc import Hashable, Mapping, Sequence
from math import exp, log
from operator import itemgetter
from typing import NamedTuple

from ..steps import Steps

_ROUNDS = 8
_SOFTNESS = 2.0  # a piece that costs this much more is taken to be e times less likely
_TINY = 1e-100
_PAUSE = 20_000  # trials of a piece between pauses

_Chain = tuple[int, "_Chain"] | None
_State = tuple[float, int, _Chain]
"""A cost, a bit for each item from here on that is taken, and the pieces that took them."""


class Piece(NamedTuple):
    items: tuple[Hashable, ...]
    cost: float


def cheapest(
    pieces: Sequence[Piece], fines: Mapping[Hashable, float], width: int
) -> Steps[list[int]]:
    """The indexes of the best pieces, where each item that none of them has costs its fine.

    Items are settled in the order of `fines`, keeping the best `width` ways to have got so far.
    If there are never more ways than that, no set is cheaper.
    """
    place = {item: at for at, item in enumerate(fines)}
    users, starting = [list[int]() for _ in fines], [list[int]() for _ in fines]
    for index, piece in enumerate(pieces):
        places = [place[item] for item in piece.items]
        starting[min(places)].append(index)
        for at in places:
            users[at].append(index)
        if index % 1000 == 0:
            yield 0
    costs, skips = yield from _relative([p.cost for p in pieces], [*fines.values()], users)
    states: list[_State] = [(0, 0, None)]
    trials = 0
    for at, indexes in enumerate(starting):
        moves: list[tuple[int, float, int | None]] = [(1, skips[at], None)]
        moves += ((sum(1 << place[i] - at for i in pieces[n].items), costs[n], n) for n in indexes)
        best: dict[int, _State] = {}
        for cost, taken, chain in states:
            fitting = [(0, 0, None)] if taken & 1 else [m for m in moves if not m[0] & taken]
            for mask, more, chosen in fitting:
                after = (taken | mask) >> 1
                if after not in best or cost + more < best[after][0]:
                    best[after] = cost + more, after, chain if chosen is None else (chosen, chain)
            if (trials := trials + len(moves)) > _PAUSE:
                trials = 0
                yield at / len(starting)
        states = sorted(best.values(), key=itemgetter(0))[:width]
    result, chain = [], states[0][2]
    while chain:
        index, chain = chain
        result.append(index)
    return result[::-1]


def _relative(
    costs: list[float], fines: list[float], users: list[list[int]]
) -> Steps[tuple[list[float], list[float]]]:
    """The costs and fines less a price for each item, so that unfinished sets compare fairly.

    Any prices would leave the cheapest set the same. These make the chances of all that could
    settle an item add up to about 1 (Sinkhorn's scaling).
    """
    chances = [exp(-cost / _SOFTNESS) + _TINY for cost in costs]
    unused = [exp(-fine / _SOFTNESS) + _TINY for fine in fines]
    work = 0
    for _ in range(_ROUNDS):
        for at, indexes in enumerate(users):
            total = unused[at] + sum(map(chances.__getitem__, indexes))
            unused[at] /= total
            for index in indexes:
                chances[index] /= total
            if (work := work + 1 + len(indexes)) > _PAUSE:
                work = 0
                yield 0
    return [-log(c or _TINY) for c in chances], [-log(c or _TINY) for c in unused]
