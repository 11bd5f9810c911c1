"""Generated puzzles in each language. As a script, prints how well they are told and ranked."""

import random
import string
import sys

from wordsearch import Grid, Puzzle, built_in, solve
from wordsearch.answer.rank import level, ranking
from wordsearch.language.guess import language_of
from wordsearch.language.letters import plain
from wordsearch.language.word_lists import LANGUAGES
from wordsearch.steps import finish
from worksheets import STEPS


def puzzles(code, seeds, planted=True):
    """Grids with 8 to 20 of the 14,000 commonest words, in even filler or in the language's own."""
    words = built_in(code)
    levels = words.levels or map(level, words)
    common = [
        w
        for w, n in zip(words, levels, strict=True)
        if int(n) < (4 if words.levels else 3) and len(w) < 11
    ]
    letters = plain("".join(common[::20]))
    even = sorted(set(letters)) if code == "ru" else string.ascii_lowercase
    for seed in seeds:
        rng, cells, chosen = random.Random(f"{code} {seed}"), {}, []
        side = rng.randint(10, 20)
        for _ in range(2000 * planted):
            word, (down, across) = rng.choice(common), rng.choice(STEPS)
            r, c = rng.randrange(side), rng.randrange(side)
            path = {(r + n * down, c + n * across): x for n, x in enumerate(plain(word))}
            if len(chosen) < side + seed % 3 - 2 and all(
                0 <= min(at) <= max(at) < side and cells.get(at, x) == x for at, x in path.items()
            ):
                cells |= path
                chosen.append(word)
        filler = letters if seed % 2 else even
        yield (
            Grid(
                [
                    [cells.get((r, c)) or rng.choice(filler) for c in range(side)]
                    for r in range(side)
                ]
            ),
            chosen,
        )


def told(code, seeds, planted=True):
    return [language_of(grid) for grid, _ in puzzles(code, seeds, planted)]


def ranked_high(code, seeds):
    """The share of planted words that are in the top 2N."""
    high = total = 0
    for grid, chosen in puzzles(code, seeds):
        entries = finish(ranking(solve(Puzzle(grid), built_in(code))))
        top = [plain(entry.word.text) for entry in entries if not entry.folded][: 2 * len(chosen)]
        high, total = high + sum(plain(word) in top for word in chosen), total + len(chosen)
    return high / total


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]), int(sys.argv[1]) + int(sys.argv[2]))
    print("random grids given a language:", sum(map(bool, told("en", seeds, False))) / len(seeds))
    for code in LANGUAGES:
        said = told(code, seeds)
        right, wrong = (
            said.count(code) / len(seeds),
            sum(s not in (code, None) for s in said) / len(seeds),
        )
        print(
            f"{code}: right {right:.0%}, wrong {wrong:.1%}",
            f"top 2N {ranked_high(code, seeds[:40]):.0%}",
        )
