"""How often a hidden message is found and spaced, and how often garbage is offered as one.

PYTHONPATH=py python -m tools.benchmark.messages [tuned]
"""

import sys
from collections.abc import Iterator, Sequence
from math import exp
from pathlib import Path
from random import Random
from statistics import mean

from wordsearch.answer.message import message
from wordsearch.language.letters import plain
from wordsearch.language.prose import prose
from wordsearch.language.rude import languages_checked
from wordsearch.language.word_lists import LANGUAGES
from wordsearch.puzzle import Puzzle

from .guesses import HELD_OUT, THEMES, TUNED_ON, WORDS, planted

FILLERS, TRIES, LISTS = 5000, 6, 25  # for each language, each message and each theme
LENGTHS = (5, 6, 7, 8, 10, 12, 16, 20, 30, 50, 80, 150)  # of filler

_LINES = Path(__file__).with_name("messages.txt").read_text("utf-8").splitlines()[1:]
MESSAGES = {
    (code, kind): texts.replace("'", " ").upper().split("|")
    for code, kind, texts in (line.split(maxsplit=2) for line in _LINES)
}


def filler(code: str, rng: Random, has_accents: bool) -> str:
    """Even, or with the language's own mix of letters."""
    costs = prose(code).letters if has_accents else prose(code).plain_letters
    weights = rng.choice([None, [exp(-cost) for cost in costs.values()]])
    return "".join(rng.choices(list(costs), weights, k=rng.choice(LENGTHS))).upper()


def read(letters: str, code: str) -> str:
    """As the page does, which tries English too."""
    return message(letters, ("en", code))


def spellings(code: str, kind: str) -> Iterator[str]:
    """Each message with its accents, and without."""
    for text in MESSAGES[code, kind]:
        yield from (text, " ".join(map(plain, text.split())).upper())


def scores(texts: Sequence[str], code: str, is_filled: bool = False) -> tuple[float, float]:
    """The shares that are read with just their own letters, and with just their own spaces too."""
    rng, found, spaced = Random(code), [], []
    for text in [*texts] * (TRIES if is_filled else 1):
        letters = text.replace(" ", "")
        after = filler(code, rng, plain(letters) != letters.lower()) if is_filled else ""
        said = read(letters + after, code)
        found.append(said.replace(" ", "") == letters)
        spaced.append(said == text)
    return mean(found), mean(spaced)


def false_alarms(code: str, count: int, seed: str) -> float:
    rng = Random(f"{code} {seed}")
    return mean(bool(read(filler(code, rng, n % 2 == 0), code)) for n in range(count))


def garbled(texts: Sequence[str], code: str) -> float:
    """The share offered, and wrong, when a word that the list lacks runs down through them."""
    rng, offered = Random(code), []
    for text in [*texts] * TRIES:
        letters, word = list(text.replace(" ", "")), rng.choice(THEMES[code, "school"]).upper()
        for letter in word:
            letters.insert(rng.randint(0, len(letters)), letter)
        offered.append(read("".join(letters), code) not in ("", text))
    return mean(offered)


def told(code: str, themes: Sequence[str]) -> float:
    """The share of lists, with no accents and no title, whose language is told."""
    rng, right = Random(code), []
    for theme in [*themes] * LISTS:
        words = tuple(map(plain, rng.sample(THEMES[code, theme], rng.randint(*WORDS))))
        languages = languages_checked(Puzzle(planted(words, "".join(words), rng), words))
        right.append(languages == ("en",) if code == "en" else code in languages)
    return mean(right)


def main(kind: str = "held-out") -> None:
    print(
        "| % | language told | sentence found | spaced exactly | with filler: found | exactly"
        " | one word | with filler | garbled, yet offered | false alarms |\n|---|" + "--:|" * 9
    )
    for code, name in LANGUAGES.items():
        sentences = [text for text in spellings(code, kind) if " " in text]
        words = [text for text in spellings(code, kind) if " " not in text]
        shares = [
            told(code, TUNED_ON if kind == "tuned" else HELD_OUT),
            *scores(sentences, code),
            *scores(sentences, code, is_filled=True),
            scores(words, code)[1],
            scores(words, code, is_filled=True)[1],
            garbled(sentences, code),
        ]
        alarms = false_alarms(code, FILLERS, kind)
        print(f"| {name} |", *(f"{100 * share:.0f} |" for share in shares), f"{100 * alarms:.2f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
