"""Write the other languages' dictionaries, the starts that tell them apart, and the rude words.

pip install wordfreq==3.1.1 && npm pack naughty-words@1.2.0 && tar xf naughty-words-1.2.0.tgz
PYTHONPATH=py python py/tools/make_languages.py package
"""

import gzip
import json
import re
import sys
from math import log2
from pathlib import Path

from wordfreq import get_frequency_dict

from wordsearch.language.guess import START
from wordsearch.language.letters import exact, plain
from wordsearch.language.store import DATA
from wordsearch.language.word_lists import LANGUAGES, english, names

SIZE, TELLING = 60_000, 15_000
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


def rude_words(folder: Path, code: str) -> list[str]:
    entries = json.loads((folder / f"{code}.json").read_bytes())
    words = {exact(entry) for entry in entries if entry.isalpha() and len(entry) > 2}
    endings = ("s", "es", "ed", "ing", "er", "ers", "y", "ty") if code == "en" else ()
    forms = {word + end for word in words for end in endings if len(word) > 3 or end == "s"}
    return sorted(words | {form for form in forms if form in english()})


def main(rude: Path) -> None:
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
    lines = (" ".join([code, *rude_words(rude, code)]) for code in LANGUAGES)
    (DATA / "rude.txt").write_text("\n".join([*lines, ""]), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
