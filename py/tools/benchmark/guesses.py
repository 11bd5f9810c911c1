"""How often the language of a grid with no list is told, on beginners' themed words.

PYTHONPATH=py python py/tools/benchmark/guesses.py
"""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_lowercase

from wordsearch import Grid
from wordsearch.language.guess import language_of
from wordsearch.language.letters import plain
from wordsearch.language.word_lists import LANGUAGES

TUNED_ON = ("farm", "numbers", "colours", "family")
HELD_OUT = ("food", "calendar", "body", "school")
GRIDS, EMPTY = 50, 250  # for each theme
SIDES, WORDS = (10, 15), (8, 15)
TRIES = 200  # to place a word
STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]

_LINES = Path(__file__).with_name("themes.txt").read_text("utf-8").splitlines()[1:]
THEMES = {(code, theme): words for code, theme, *words in map(str.split, _LINES)}


def planted(words: Sequence[str], filler: Sequence[str], rng: random.Random) -> Grid:
    side, cells = rng.randint(*SIDES), dict[tuple[int, int], str]()
    for word in words:
        for _ in range(TRIES):
            row, col, (down, across) = rng.randrange(side), rng.randrange(side), rng.choice(STEPS)
            path = {(row + n * down, col + n * across): letter for n, letter in enumerate(word)}
            if all(
                0 <= min(at) <= max(at) < side and cells.get(at, x) == x for at, x in path.items()
            ):
                cells |= path
                break
    return Grid(
        [[cells.get((r, c)) or rng.choice(filler) for c in range(side)] for r in range(side)]
    )


def grids(code: str, themes: Sequence[str], count: int, empty: bool = False) -> Iterator[Grid]:
    """With no accents to give them away. Every other one has filler like its words' letters."""
    letters = plain("".join(word for theme in TUNED_ON + HELD_OUT for word in THEMES[code, theme]))
    even = sorted(set(letters)) if code == "ru" else ascii_lowercase
    for theme in themes:
        for number in range(count):
            rng = random.Random(f"{code} {theme} {number}")
            words = [] if empty else rng.sample(THEMES[code, theme], rng.randint(*WORDS))
            yield planted(list(map(plain, words)), letters if number % 2 else even, rng)


def main() -> None:
    print("| language | tuned on: right | wrong | held out: right | wrong |\n|---|---|---|---|---|")
    for code, name in LANGUAGES.items():
        shares = []
        for themes in TUNED_ON, HELD_OUT:
            told = [language_of(grid) or "en" for grid in grids(code, themes, GRIDS)]
            wrong = sum(guess not in (code, "en") for guess in told)
            shares += [told.count(code) / len(told), wrong / len(told)]
        print(f"| {name} |", *(f"{share:.1%} |" for share in shares))
    offers = [bool(language_of(g)) for g in grids("en", TUNED_ON + HELD_OUT, EMPTY, empty=True)]
    print(f"\nGrids of filler alone that are given a language: {sum(offers)} of {len(offers)}")


if __name__ == "__main__":
    main()
