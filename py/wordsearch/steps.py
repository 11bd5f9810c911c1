"""Long work is a generator that yields its progress, so that the page can pause or drop it."""

from collections.abc import Callable, Generator, Iterable
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")
Steps = Generator[float, None, T]
"""Yields how far the current stage has come, from 0 to 1, and returns a T."""
_LONG = 200  # steps


def finish(steps: Steps[T]) -> T:
    """The result of `steps`, run without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def paced(values: Iterable[T]) -> Steps[list[T]]:
    """`list(values)`, with a chance to pause after each few."""
    done: list[T] = []
    for value in values:
        done.append(value)
        if len(done) % 256 == 0:
            yield 0
    return done


def remembered(count: int) -> Callable[[Callable[P, Steps[T]]], Callable[P, Steps[T]]]:
    """A cache for steps. It keeps the `count` results that were last used of short work, and as
    many of long work, so that a few small lists do not push a whole dictionary out."""

    def decorate(work: Callable[P, Steps[T]]) -> Callable[P, Steps[T]]:
        short: list[tuple[object, T]] = []
        long: list[tuple[object, T]] = []

        def steps(*arguments: P.args, **named: P.kwargs) -> Steps[T]:
            key = arguments, named
            for kept in short, long:
                if found := next((one for one in kept if one[0] == key), None):
                    kept[:] = found, *(one for one in kept if one is not found)
                    return found[1]
            result, taken = yield from _counted(work(*arguments, **named))
            kept = long if taken > _LONG else short
            kept[:] = (key, result), *kept[: count - 1]
            return result

        return steps

    return decorate


def _counted(steps: Steps[T]) -> Steps[tuple[T, int]]:
    """The result, and how many steps it took."""
    taken = 0
    try:
        while True:
            yield next(steps)
            taken += 1
    except StopIteration as end:
        return end.value, taken
