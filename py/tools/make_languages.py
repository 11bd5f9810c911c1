"""Write the other languages' dictionaries, and the starts and spellings that tell them apart.

apt-get install hunspell hunspell-{es,fr-classical,de-de,de-ch,it,pt-br,pt-pt,nl,cs,pl,ru}
pip install wordfreq==3.1.1
PYTHONPATH=py python py/tools/make_languages.py
"""

import gzip
import os
import re
import subprocess
from collections.abc import Iterable
from itertools import islice, pairwise
from math import log, log2

from wordfreq import get_frequency_dict

from wordsearch.language.guess import LATIN, SHORTEST_START, START, pieces
from wordsearch.language.letters import loose_forms, plain
from wordsearch.language.store import DATA
from wordsearch.puzzle.grid import LONGEST, SHORTEST

SIZE, TELLING = 64_000, 15_000
CANDIDATES = 160_000
SHORT = 3  # letters
QUOTED = 4  # times commoner in English, for a word that is taken to be English
QUOTING = 2  # how much more than "with" an English word may be quoted
LEVEL_WORDS, LEVEL_GROWTH, RAREST = 4000, 1.7, 7
TIERS = (500, 1700, 4800)  # where each line of a language's starts ends
INFLECTED, UNKNOWN = 8, 24  # how much less often than a headword such a word is planted
PIECES = 3000
DAMPING = 500  # words; the commonest so many count about alike, and rarer ones ever less
UNSEEN = 1e-5  # the share of a piece that a language does not have
LETTERS = {
    "es": "a-záéíóúüñ",
    "fr": "a-zàâæçéèêëîïôœùûüÿ",
    "de": "a-zäöü",
    "it": "a-zàèéìòù",
    "pt": "a-záâãàçéêíóôõú",
    "nl": "a-zéëïöü",
    "cs": "a-záčďéěíňóřšťúůýž",
    "pl": "a-ząćęłńóśźż",
    "ru": "а-яё",
}
SPELLERS = {
    "es": "es_ES",
    "fr": "fr_FR",
    "de": "de_DE,de_CH",  # wordfreq writes ß as ss, as the Swiss do
    "it": "it_IT",
    "pt": "pt_BR,pt_PT",
    "nl": "nl_NL",
    "cs": "cs_CZ",
    "pl": "pl_PL",
    "ru": "ru_RU",
}


def hunspell(code: str, option: str, words: Iterable[str]) -> list[str]:
    command = ["hunspell", "-i", "utf-8", "-d", SPELLERS[code], option]
    text, settings = "\n".join(words), os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.check_output(command, input=text, encoding="utf-8", env=settings).splitlines()


def accepted(code: str, words: Iterable[str], before: str = "") -> set[str]:
    """The words that are spelled right, with `before` in front."""
    tried = {before + word: word for word in words}
    return {tried[word] for word in hunspell(code, "-G", tried) if word in tried}


def ordinary(code: str, words: Iterable[str]) -> set[str]:
    """Those that are not names, misspellings or, as far as can be told, abbreviations."""
    vowels = "[aeiouyrl]" if code == "cs" else "[aeiouyаеиоуыэюя]"
    words = [
        w for w in words if re.search(vowels, plain(w)) and not re.fullmatch(r"[ivx]+|(.)\1+", w)
    ]
    found = accepted(code, words)
    if code == "de":  # a noun has a capital as a name does, but only a noun can end a compound
        found |= accepted(code, words, "Haupt")
    return found


def by_value(shares: dict[str, float]) -> dict[str, float]:
    return dict(sorted(shares.items(), key=lambda pair: -pair[1]))


def frequencies(code: str) -> dict[str, float]:
    """The commonest words first, less their use in quoted English."""
    shares, in_english = get_frequency_dict(code), get_frequency_dict("en")
    quoting = QUOTING * shares["with"] / in_english["with"]
    pattern = re.compile(f"[{LETTERS[code]}]{{{SHORT},{LONGEST}}}")
    words = islice(filter(pattern.fullmatch, shares), CANDIDATES)
    return by_value({word: shares[word] - quoting * in_english.get(word, 0) for word in words})


def likeliest_first(code: str, shares: dict[str, float], real: set[str]) -> dict[str, float]:
    """How likely each word is to be planted. A puzzle has headwords more than their forms."""
    stems = hunspell(code, "-s", map(str.title, real) if code == "de" else real)
    pairs = (line.lower().partition(" ") for line in stems)
    headwords = real & {word for word, _, stem in pairs if word == stem}
    less = dict.fromkeys(real, INFLECTED) | dict.fromkeys(headwords, 1)
    return by_value({word: share / less.get(word, UNKNOWN) for word, share in shares.items()})


def levels(code: str, shares: dict[str, float], real: set[str]) -> dict[str, int]:
    """The words fit to keep. Of those that differ only by accents, each is rarer than the last."""
    kept, last = dict[str, int](), dict[str, int]()
    for rank, word in enumerate(word for word in shares if word in real):
        # As in SCOWL, the first levels are small. Each has half as many again as the last.
        level = min(int(log2(rank / LEVEL_WORDS + 1) * LEVEL_GROWTH), RAREST - 1)
        kept[word] = last[plain(word)] = min(max(level, last.get(plain(word), -1) + 1), RAREST)
    written, in_english = get_frequency_dict(code), get_frequency_dict("en")
    others = [word for word in shares if word not in real and len(word) >= SHORTEST]
    names = accepted(code, map(str.title, others))
    taken = {form for word in kept for form in loose_forms(word)}
    for word in others:
        is_misspelled = plain(word) in taken and word.title() not in names
        if not is_misspelled and in_english.get(word, 0) < QUOTED * written[word]:
            kept[word] = RAREST
            taken.add(plain(word))
    return kept


def starts(code: str, likely: dict[str, float], real: set[str]) -> str:
    """How the words that are likeliest to be planted begin, in a line for each of `TIERS`."""
    worth: dict[str, float] = {}
    for word, share in likely.items():
        if word in real and len(start := plain(word)[:START]) >= SHORTEST_START:
            worth[start] = worth.get(start, 0) + share
    best = list(by_value(worth))
    tiers = (sorted(best[first:end]) for first, end in pairwise((0, *TIERS)))
    return "".join(f"{code} {' '.join(tier)}\n" for tier in tiers)


def shares_of_pieces(code: str) -> dict[str, float]:
    pattern = f"[{LETTERS.get(code, 'a-z')}]{{3,19}}"
    in_english, counts = get_frequency_dict("en"), dict[str, float]()
    words = (
        word
        for word, share in get_frequency_dict(code).items()
        if re.fullmatch(pattern, word) and in_english.get(word, 0) < QUOTED * share
    )
    for rank, word in enumerate(islice(words, TELLING)):
        for piece in pieces(word):
            counts[piece] = counts.get(piece, 0) + 1 / (rank + DAMPING)
    total = sum(counts.values())
    return {piece: count / total for piece, count in counts.items()}


def spellings() -> str:
    """The pieces that say most, each with a digit for each of `LATIN`: how much rarer it is."""
    tables = [shares_of_pieces(code) for code in LATIN]
    lines, worth = {}, {}
    for piece in sorted(set().union(*tables)):
        shares = [table.get(piece, 0) + UNSEEN for table in tables]
        mean = sum(shares) / len(shares)
        worth[piece] = sum(share * log(share / mean) for share in shares)
        digits = (min(round(log2(max(shares) / share)), 9) for share in shares)
        lines[piece] = f"{piece}{''.join(map(str, digits))}\n"
    best = sorted(worth, key=worth.__getitem__)[-PIECES:]
    return "".join(lines[piece] for piece in sorted(best))


def main() -> None:
    lines = []
    for code in LETTERS:
        shares = frequencies(code)
        real = ordinary(code, shares)
        likely, level = likeliest_first(code, shares, real), levels(code, shares, real)
        words = islice(filter(level.__contains__, likely), SIZE)
        text = "".join(f"{word}{level[word]}\n" for word in sorted(words))
        (DATA / f"{code}.bin").write_bytes(gzip.compress(text.encode(), mtime=0))
        if code in LATIN:
            lines.append(starts(code, likely, real))
    (DATA / "starts.txt").write_text("".join(lines), "utf-8")
    (DATA / "spellings.txt").write_text(spellings(), "utf-8")


if __name__ == "__main__":
    main()
