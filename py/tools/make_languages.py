"""Write the other languages' dictionaries, and the starts and spellings that tell them apart.

pip install wordfreq==3.1.1
PYTHONPATH=py python py/tools/make_languages.py
"""

import gzip
import re
from itertools import islice
from math import log, log2

from wordfreq import get_frequency_dict

from wordsearch.language.guess import LATIN, START, pieces
from wordsearch.language.letters import plain
from wordsearch.language.store import DATA
from wordsearch.language.word_lists import english, names

SIZE, TELLING = 60_000, 15_000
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


def commonest_first(code: str) -> list[str]:
    """Of words that differ only by accents, the commonest. Quoted English is left out."""
    in_english, words = get_frequency_dict("en"), dict[str, str]()
    for word, share in get_frequency_dict(code).items():
        if re.fullmatch(f"[{LETTERS[code]}]{{4,19}}", word) and in_english.get(word, 0) < 4 * share:
            words.setdefault(plain(word), word)
    return list(words.values())[:SIZE]


def shares_of_pieces(code: str) -> dict[str, float]:
    pattern = f"[{LETTERS.get(code, 'a-z')}]{{3,19}}"
    in_english, counts = get_frequency_dict("en"), dict[str, float]()
    words = (
        word
        for word, share in get_frequency_dict(code).items()
        if re.fullmatch(pattern, word) and in_english.get(word, 0) < 4 * share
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
    taken = {word[:START] for word in (*english(), *names())}
    starts = []
    for code in LETTERS:
        words = commonest_first(code)
        # As in SCOWL, level 0 has about 4,000 words. Each later one has half as many again.
        levels = {word: min(int(log2(rank / 4000 + 1) * 1.7), 7) for rank, word in enumerate(words)}
        text = "".join(f"{word}{levels[word]}\n" for word in sorted(words))
        (DATA / f"{code}.bin").write_bytes(gzip.compress(text.encode(), mtime=0))
        own = {plain(word)[:START] for word in words[:TELLING] if len(word) >= START} - taken
        starts.append(" ".join([code, *sorted(own)]))
    (DATA / "starts.txt").write_text("\n".join([*starts, ""]), "utf-8")
    (DATA / "spellings.txt").write_text(spellings(), "utf-8")


if __name__ == "__main__":
    main()
