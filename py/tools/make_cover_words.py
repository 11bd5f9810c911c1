"""Write cover.bin: what each English word costs as the answer to a theme, and within a phrase.

apt-get install wordnet-base scowl; pip install wordfreq==3.1.1
PYTHONPATH=py python py/tools/make_cover_words.py [/usr/share]
"""

import gzip
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from math import log
from pathlib import Path

from wordfreq import get_frequency_dict, zipf_frequency

from tools.make_dictionary import levels
from wordsearch.answer.prices import FREE, NEVER, UNIT
from wordsearch.language.store import DATA
from wordsearch.language.word_lists import english, short_words

# A cost is about -ln of a chance. Frequencies are Zipf's: 3 is once in a million words.
BASE, RARITY, COMMON = 7.0, 1.3, 4.0  # to be commoner than COMMON makes a word no likelier
BASE_OF_PART, RARITY_OF_PART, COMMON_PART = 6.5, 1.5, 5.2
KINDS = {"thing": 0, "noun": 0.7, "adj": 1.3, "verb": 1.5, "name": 2.5, "adv": 4, "other": 4}
THINGS = {5, 6, 8, 13, 20}  # WordNet's animals, artefacts, parts of the body, foods and plants
ENDINGS = {
    "noun": {"s": 1.5},
    "verb": {"s": 3.5, "ed": 2, "ing": 1},
    "adj": {"er": 3.5, "est": 3},
    "adv": {},
}
IRREGULAR = 2.5
PLURAL_FIRST, NO_NOUN_LAST, PLURAL_LAST = 2.0, 1.5, 0.5
HABIT = 0.5  # for each factor of e in the number of WordNet's compounds with a word in that place
GRAMMAR = 5.5  # a word as common as this may be in a phrase, whatever its kind
# The least frequencies.
PART, SHORT_PART, COMPOUND_PART = 2.5, 3.3, 3.3
IN_WORDNET, NAME, STRAY, JOINED = 1.3, 2.7, 2.4, 1.5
COMPOUND = 11.0


def senses(wordnet: Path, part: str) -> Iterator[tuple[str, str]]:
    """Each lemma of a part of speech, with its kind."""
    for line in re.findall(r"^\d.*", (wordnet / f"data.{part}").read_text(), re.MULTILINE):
        _, topic, _, count, *rest = line.split()
        for lemma in rest[: 2 * int(count, 16) : 2]:
            kind = "thing" if int(topic) in THINGS else part
            yield re.sub(r"\(.*", "", lemma).lower(), kind if lemma.islower() else "name"


def inflected(lemma: str, ending: str) -> str:
    stem = re.sub("(?<=[^aeiou])y$", "y" if ending == "ing" else "ie", lemma)
    if ending == "s":
        return re.sub("(s|x|z|ch|sh)$", r"\1e", stem) + ending
    return stem.removesuffix("e") + ending


def oddities(wordnet: Path, parts: Iterable[str]) -> dict[str, float]:
    """What each form of these parts of speech costs for being the kind of word that it is."""
    forms: list[tuple[str, float]] = []
    for part in parts:
        for lemma, kind in senses(wordnet, part):
            forms.append((lemma, KINDS[kind]))
            if len(lemma) > 2 and lemma.isalpha():
                forms += ((inflected(lemma, e), KINDS[kind] + c) for e, c in ENDINGS[part].items())
        for form, *_ in map(str.split, (wordnet / f"{part}.exc").read_text().splitlines()):
            more = next((c for e, c in ENDINGS[part].items() if form.endswith(e)), IRREGULAR)
            forms.append((form, KINDS[part] + more))
    return dict(sorted(forms, key=lambda form: -form[1]))


@cache
def zipf(word: str) -> float:
    return float(zipf_frequency(word, "en"))


def is_joined(word: str) -> bool:
    """Whether it is two common words run together."""
    halves = ((word[:n], word[n:]) for n in range(4, len(word) - 2))
    return any(all(is_common(half) for half in pair) for pair in halves)


def is_common(word: str) -> bool:
    return (word in english() or word in short_words()) and zipf(word) >= COMPOUND_PART


def main(share: Path) -> None:
    wordnet = share / "wordnet"
    known, nouns = oddities(wordnet, ENDINGS), oddities(wordnet, ["noun"])
    names = levels(share / "dict/scowl", "[A-Z][a-z]{3,18}", ("upper", "proper-names"))
    known = dict.fromkeys(names, KINDS["name"]) | known
    words = {*english(), *(word for word in short_words() if zipf(word) >= SHORT_PART)}
    for word in filter(re.compile("[a-z]{4,19}").fullmatch, get_frequency_dict("en")):
        if word in known:
            least = NAME if known[word] >= KINDS["name"] else IN_WORDNET
        else:
            least = JOINED if is_joined(word) else STRAY
        if zipf(word) >= least:
            words.add(word)
    compounds = {lemma: re.split("[-_]", lemma) for lemma in sorted(known) if not lemma.isalpha()}
    compounds = {c: parts for c, parts in compounds.items() if all(map(is_common, parts))}
    firsts, lasts = (Counter(parts[n] for parts in compounds.values()) for n in (0, -1))

    def costs(word: str) -> tuple[float, float, float]:
        oddity = known.get(word, KINDS["name" if is_joined(word) else "other"])
        alone = BASE + oddity + RARITY * max(COMMON - zipf(word), 0)
        if zipf(word) < PART:
            return alone, NEVER, NEVER
        part = BASE_OF_PART + RARITY_OF_PART * max(COMMON_PART - zipf(word), 0)
        singular = word.removesuffix("s") if word.removesuffix("s") in nouns else word
        oddity = 0 if zipf(word) > GRAMMAR else max(known.get(singular, oddity) - KINDS["adj"], 0)
        first = part + oddity - HABIT * log(1 + firsts[word])
        last = part + oddity - HABIT * log(1 + lasts[singular] + lasts[word])
        if singular != word:
            return alone, first + PLURAL_FIRST, last + PLURAL_LAST
        return alone, first, last if word in nouns else last + NO_NOUN_LAST

    table = {word: costs(word) for word in words}
    printed = {word: word for word in words if word not in english()}
    for lemma, parts in compounds.items():
        if (word := "".join(parts)) not in table:
            table[word], printed[word] = (COMPOUND + known[lemma], NEVER, NEVER), " ".join(parts)
    columns = zip(*map(table.__getitem__, sorted(table)), strict=True)
    lines = ["".join(chr(FREE + round(cost / UNIT)) for cost in column) for column in columns]
    text = "\n".join([*lines, *map(printed.__getitem__, sorted(printed))])
    (DATA / "cover.bin").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share"))
