"""The data files of the languages. The page fetches each only when something first needs it."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
CHECKOUT = Path(__file__).parents[3]
"""Where dictionary.txt is in a checkout. In the page, where fetched files are put."""
_FOLDERS = (DATA, CHECKOUT)


class NotFetchedError(FileNotFoundError):
    """Its argument names the file."""


def is_here(name: str) -> bool:
    return any((folder / name).exists() for folder in _FOLDERS)


def load(name: str) -> bytes:
    for folder in _FOLDERS:
        if (folder / name).exists():
            return (folder / name).read_bytes()
    raise NotFetchedError(name)
