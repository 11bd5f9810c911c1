"""Make fillwords in each language, and see how many come back exactly (docs/cover.md)."""

from random import Random
from time import process_time

from wordsearch.answer.cover import covering
from wordsearch.answer.rank import level
from wordsearch.language.word_lists import LANGUAGES, built_in
from wordsearch.puzzle import Puzzle
from wordsearch.puzzle.grid import SHORTEST, Grid
from wordsearch.steps import finish

SIDES, PUZZLES = (4, 6, 8, 10), 20
LONGEST, RAREST = 9, 2
TWISTS = 20  # for each cell


def common_words(code: str) -> list[str]:
    words = built_in(code)
    levels = map(int, words.levels) if words.levels else map(level, words)
    return [word for word, rarity in zip(words, levels, strict=True) if rarity <= RAREST]


def fillword(height: int, width: int, words: list[str], random: Random) -> tuple[Grid, set[str]]:
    """One snake through every cell, twisted at random and then cut into words."""
    snake = [(r, width - 1 - c if r % 2 else c) for r in range(height) for c in range(width)]
    for _ in range(TWISTS * len(snake)):
        row, col = snake[0]
        bitten = random.choice([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)])
        at = snake.index(bitten) if bitten in snake else 0
        snake = (snake[:at][::-1] + snake[at:])[:: random.choice((1, -1))]
    rows, planted = [[""] * width for _ in range(height)], set[str]()
    while snake:
        word = random.choice(words)
        left = len(snake) - len(word)
        if len(word) <= LONGEST and word not in planted and (left == 0 or left >= SHORTEST):
            for letter, (row, col) in zip(word[:: random.choice((1, -1))], snake, strict=False):
                rows[row][col] = letter.upper()
            planted.add(word)
            del snake[: len(word)]
    return Grid(rows), planted


def main() -> None:
    for code in LANGUAGES:
        words, random, figures = common_words(code), Random(0), []
        for side in SIDES:
            puzzles, start = (
                [fillword(side, side, words, random) for _ in range(PUZZLES)],
                process_time(),
            )
            exact = given = 0
            for grid, planted in puzzles:
                cover = finish(covering(Puzzle(grid), built_in(code), "snake"))
                texts = {text for text, _ in cover.words}
                exact, given = exact + (texts == planted), given + len(texts & planted)
            share = given / sum(len(planted) for _, planted in puzzles)
            seconds = (process_time() - start) / PUZZLES
            figures.append(f"{side}: {exact / PUZZLES:4.0%} {share:4.0%} {seconds:.2f} s")
        print(code, *figures, sep="   ")
