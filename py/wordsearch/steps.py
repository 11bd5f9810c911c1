"""Long work is a generator that yields its progress, so that the page can pause or drop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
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
