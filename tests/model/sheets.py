"""Numbered worksheets, and a stand-in for the networks that reads pictures of them."""

import random

from wordsearch import Grid, Puzzle, PuzzleError
from wordsearch.puzzle.item import Item
from wordsearch.puzzle.scan import Scan
from wordsearch.reading.glyphs.sheet import NoGridError

ANIMALS = ("CAT", "DOG", "PIG", "COW", "HEN", "FOX", "OWL", "YAK", "BEE", "RAT", "ELK", "ANT")
WIDTH = 9
JPEG, PDF = b"\xff\xd8\xff", b"%PDF-1.7 "


def words(number):
    """Five words of one length, which on their own pass for a grid."""
    return tuple(random.Random(number).sample(ANIMALS, 5))


def rows(number):
    filler = random.Random(number).choices
    lines = ["".join(filler("JKQVXZMF", k=WIDTH)) for _ in range(6)]
    for at, word in enumerate(words(number)):
        lines[at] = lines[at][:at] + word + lines[at][at + 3 :]
    return tuple(lines)


def bare(number):
    return f"Sheet {number}\n\n" + "".join(" ".join(row) + "\n" for row in rows(number))


def worksheet(number):
    clues = (f"{word} - a clue to {word.lower()[::-1]}\n" for word in words(number))
    return f"Name: ________\n{bare(number)}\nWords to find:\n{''.join(clues)}"


def photo(number):
    return JPEG + b"sheet %d" % number


def photo_of_grid(number):
    return JPEG + b"grid %d" % number


def photo_of_list(number):
    return JPEG + b"list %d" % number


def book(first, pages):
    return PDF + b"%d %d" % (first, pages)


def found(number, page=0, listed=True, blur=0):
    spots = [[(900 * col + 500, 900 * row + 500, 800) for col in range(WIDTH)] for row in range(6)]
    scan = Scan(page, 0, 10_000 + blur, spots, doubtful=frozenset({(5, 0)}), ignored=("GNU  EMU",))
    puzzle = Puzzle(Grid(rows(number)), words(number) if listed else ())
    return Item(0, puzzle, f"Sheet {number}", scan)


def puzzles_in(data, corners=(), blur=0):
    """Marking the corners leaves the list outside them, and moves the spots a little."""
    kind, number = data.removeprefix(JPEG).split()
    if kind not in (b"sheet", b"grid"):
        raise NoGridError
    return [
        found(int(number), listed=kind == b"sheet" and not corners, blur=blur if corners else 0)
    ]


def list_in(data):
    kind, number = data.removeprefix(JPEG).split()
    if kind != b"list":
        raise PuzzleError("No words were found in this picture.")
    return words(int(number))
