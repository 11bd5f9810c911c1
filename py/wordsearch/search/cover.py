"""Choose the cheapest set of pieces that share no item (docs/cover.md)."""

from collections.abc import Hashable, Mapping, Sequence
from math import exp, inf, log
from operator import itemgetter
from typing import NamedTuple

from ..steps import Steps

_ROUNDS = 10
_TINY, _STEPS = 1e-100, 2**20
_PIECES, _TRIALS = 1000, 20_000  # between pauses

_Chain = tuple[int, "_Chain"] | None
_State = tuple[float, int, _Chain]
"""A cost, a bit for each item from here on that is taken, and the pieces that took them."""
_Move = tuple[float, int, int | None]
_PASS: tuple[_Move] = ((0, 0, None),)
_COST = itemgetter(0)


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
        if index % _PIECES == 0:
            yield 0
    costs, skips = yield from _relative([p.cost for p in pieces], [*fines.values()], users)
    states: list[_State] = [(0, 0, None)]
    trials = 0
    for at, indexes in enumerate(starting):
        moves: list[_Move] = [(skips[at], 1, None)]
        moves += ((costs[n], sum(1 << place[i] - at for i in pieces[n].items), n) for n in indexes)
        moves.sort(key=_COST)
        best, bar = dict[int, _State](), inf
        for cost, taken, chain in states:
            for more, mask, chosen in _PASS if taken & 1 else moves:
                if (total := cost + more) >= bar:
                    break
                if not mask & taken:
                    after = (taken | mask) >> 1
                    if after not in best or total < best[after][0]:
                        best[after] = total, after, chain if chosen is None else (chosen, chain)
            if len(best) > 2 * width:
                kept = sorted(best.values(), key=_COST)[:width]
                best, bar = {state[1]: state for state in kept}, kept[-1][0]
            if (trials := trials + 1 + len(moves)) > _TRIALS:
                trials = 0
                yield at / len(starting)
        states = sorted(best.values(), key=_COST)[:width]
    result, chain = [], states[0][2]
    while chain:
        index, chain = chain
        result.append(index)
    return result[::-1]


def _relative(
    costs: list[float], fines: list[float], users: list[list[int]]
) -> Steps[tuple[list[float], list[float]]]:
    """The costs and fines less a price for each item, so that unfinished sets compare fairly.

    Any prices would leave the cheapest set the same. With a cost taken as -ln of a chance, these
    make the chances of all that could settle an item add up to about 1 (Sinkhorn's scaling).
    """
    chances = [exp(-cost) + _TINY for cost in costs]
    unused = [exp(-fine) + _TINY for fine in fines]
    work = 0
    for _ in range(_ROUNDS):
        for at, indexes in enumerate(users):
            total = unused[at] + sum(map(chances.__getitem__, indexes))
            unused[at] /= total
            for index in indexes:
                chances[index] /= total
            if (work := work + 1 + len(indexes)) > _TRIALS:
                work = 0
                yield 0
    return list(map(_cost, chances)), list(map(_cost, unused))


def _cost(chance: float) -> float:
    """In whole steps, since ties must not hang on last digits, which differ between Pythons."""
    return round(-log(chance or _TINY) * _STEPS) / _STEPS
