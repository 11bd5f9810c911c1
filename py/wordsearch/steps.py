"""Long work is a generator that yields its progress, so that the page can pause or drop it."""

from collections.abc import Callable, Generator, Iterable
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")
Steps = Generator[float, None, T]
"""Yields how far the current stage has come, from 0 to 1, and returns a T."""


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
    """A cache for steps, which keeps the last `count` results."""

    def decorate(work: Callable[P, Steps[T]]) -> Callable[P, Steps[T]]:
        kept: list[tuple[object, T]] = []

        def steps(*arguments: P.args, **named: P.kwargs) -> Steps[T]:
            for key, result in kept:
                if key == (arguments, named):
                    return result
            result = yield from work(*arguments, **named)
            kept[:] = ((arguments, named), result), *kept[: count - 1]
            return result

        return steps

    return decorate
