"""The letters in a picture, found and named by three small networks (docs/model.md)."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...steps import Steps, T
from ...translation import later

Rows = Sequence[Sequence[float]]
DAMAGED = later(
    "This picture is damaged, or of a kind that cannot be opened: save it as JPEG or PNG."
)


class Question(NamedTuple):
    """A part of a network's work, which can be done beside the other parts."""

    band: range
    """The rows of pixels that the network is shown."""
    places: Rows = ()
    """Where to look in them. The finder looks everywhere."""


class Scanner(Protocol):
    """Pixels and networks, which are all that the page and the command do not share."""

    width: int
    height: int

    async def open(self, data: bytes) -> None:
        """Take a picture file, upright, on a backdrop. Raises PuzzleError if it cannot be used."""

    async def take(self, rgba: bytes, width: int, height: int) -> None: ...

    async def turn(self, quarters: int) -> None:
        """Turn the picture clockwise."""

    async def look(self, origin: complex, across: complex, width: int, height: int) -> None:
        """Choose what the networks see: `across` is one of its pixels' width in the picture."""

    async def ask(self, network: str, questions: Sequence[Question]) -> list[Rows]:
        """What a network says of that crop, in answer to each."""

    async def run(self, steps: Steps[T]) -> T: ...
