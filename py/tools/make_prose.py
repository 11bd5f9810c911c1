"""Write the words of running text, with which a hidden message is read. See language/prose.py.

pip install wordfreq==3.1.1
PYTHONPATH=py python py/tools/make_prose.py
"""

import gzip
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, product
from math import log

from wordfreq import get_frequency_dict

from tools.make_languages import LETTERS, by_value
from wordsearch.language.letters import loose_forms, plain
from wordsearch.language.prose import FREE, UNIT, file_of, spelled_out
from wordsearch.language.store import DATA
from wordsearch.language.word_lists import LANGUAGES, built_in

Shares = Mapping[str, float]

INFLECTED = ("cs", "pl", "ru")
SIZES = dict.fromkeys(LANGUAGES, 60_000) | dict.fromkeys(INFLECTED, 90_000) | {"en": 3000}
"""English has its dictionary for the rest."""
TINY = {
    "en": "a i am an as at be by do go he hi if im in is it me my no of oh on or so to up us we",
    "es": "a e o u y al da de di el en es fe ha he ir la le lo me mi ni no os se si su te ti tu un"
    " va ve ya yo",
    "fr": "a c d j l m n s t y ai an as au bu ca ce de du en es et eu il je la le lu ma me ne ni nu"
    " on or ou pu qu sa se si su ta te tu un va vu",
    "de": "ab am an da du ei er es im in ja ob oh ol so um wo zu",
    "it": "a c d e i l o ad ai al ce ci da di do ed fa fu ha ho il in io la le li lo ma me mi ne no"
    " po re sa se si so su te ti tu un va vi",
    "pt": "a e o ai ao ar as da de do em es eu fe ha ia ir ja la li ma me na no os ou pe po se si"
    " so te tu um va ve vi",
    "nl": "u af al de ei en er ga in is ja je me na nu of om op te ui we ze zo",
    "cs": "a i k o s u v z ac at az by ci co da do ho ja je ji ke ku ma me mi mu my na ne ni no od"
    " on po se si ta te ti to tu ty uz ve vi vy za ze",
    "pl": "a i o u w z az bo by ci co da do go ja je ku ma mi mu my na ni no od on po sa ta te to"
    " tu ty we wy za ze",
    "ru": "а в и к о с у я бы во вы да до ее еи ем же за из им их ко ли мы на не ни но ну об он от"
    " по со та те то ту ты уж",
}
"""The words of one and two letters, without accents. The rest are initials and abbreviations."""
COMMON = {3: 3e-5, 4: 3e-6}  # the share that so short a word needs, if no dictionary has it
ELIDING = ("fr", "it")  # where an apostrophe parts two words
LINKS = {"nl": ("", "s", "e", "en"), "de": ("", "s", "e", "n", "en", "er", "es")}
"""What may stand between the parts of a compound."""
PART = 3  # the fewest letters in one, or in a stem
STEMS, ENDINGS, LONGEST_ENDING = 40_000, 200, 4
NEW_COMPOUNDS, NEW_FORMS = 0.004, 0.04  # the shares of running text that no list has
Y_FOR_IJ = 0.1  # the share of Dutch grids


def forms_of(token: str, code: str) -> set[str]:
    """How it may be written in a grid, but for lost accents."""
    if code in ELIDING:
        return set(spelled_out(token).split("'"))
    return {token, loose_forms(token)[0]} if code == "de" else {token}


def shares_of(code: str) -> Shares:
    """The share of running text that each word has, the commonest first."""
    ordinary, tiny = set(built_in(code, 3)), TINY[code].split()
    letters, shares = re.compile(f"[{LETTERS.get(code, 'a-z')}]+"), dict[str, float]()
    for token, share in get_frequency_dict(code).items():
        for word in filter(letters.fullmatch, forms_of(token, code)):
            is_word = word in ordinary or share > COMMON.get(len(word), 0)
            if is_word if word[2:] else plain(word) in tiny:
                shares[word] = shares.get(word, 0) + share
    return by_value(shares)


def splits(word: str, words: Shares, links: tuple[str, ...]) -> Iterator[tuple[float, str, str]]:
    for at, link in product(range(PART, len(word) - PART + 1), links):
        first, last = word[:at], word[at:]
        stem = first.removesuffix(link)
        if len(stem) >= PART and stem in words and last in words:
            yield words[stem] * words[last], first, last


def compounds(every: Shares, words: Shares, links: tuple[str, ...]) -> tuple[Shares, Shares]:
    """How often each word begins a compound, and how often each ends one."""
    found = [best for word in every if (best := max(splits(word, words, links), default=None))]
    firsts, lasts = Counter(one[1] for one in found), Counter(one[2] for one in found)
    return scaled(firsts, NEW_COMPOUNDS), scaled(lasts)


def inflections(every: Shares) -> tuple[Shares, Shares]:
    """The commonest endings, and the stems that take most of them."""
    sizes = range(1, LONGEST_ENDING + 1)
    cuts = [(word[:-n], word[-n:]) for word in every for n in sizes if len(word) - n >= PART]
    endings = dict(Counter(ending for _, ending in cuts).most_common(ENDINGS))
    stems = dict(Counter(stem for stem, ending in cuts if ending in endings).most_common(STEMS))
    taken = Counter(ending for stem, ending in cuts if stem in stems and ending in endings)
    return scaled(stems, NEW_FORMS), scaled(taken)


def parts(code: str, every: Shares, words: Shares) -> tuple[Shares, Shares]:
    if code in LINKS:
        return compounds(every, words, LINKS[code])
    return inflections(every) if code in INFLECTED else ({}, {})


def scaled(counts: Shares, to: float = 1) -> Shares:
    total = sum(counts.values())
    return {part: to * count / total for part, count in counts.items()}


def letters_of(words: Shares) -> Shares:
    counts = dict[str, float]()
    for word, share in words.items():
        for letter in word:
            counts[letter] = counts.get(letter, 0) + share
    return scaled(counts)


def with_y(words: Shares) -> Shares:
    return {word.replace("ij", "y"): share * Y_FOR_IJ for word, share in words.items()} | {**words}


def line(shares: Shares) -> str:
    costs = {word: chr(FREE + round(-log(share) / UNIT)) for word, share in shares.items()}
    return " ".join(word + costs[word] for word in sorted(costs)) + "\n"


def main() -> None:
    for code, size in SIZES.items():
        every = shares_of(code)
        words = dict(islice(every.items(), size))
        tables = [words, *parts(code, every, words)]
        spelled = map(with_y, tables) if code == "nl" else tables
        text = "".join(map(line, [letters_of(every), *spelled])).encode()
        (DATA / file_of(code)).write_bytes(text if code == "en" else gzip.compress(text, mtime=0))


if __name__ == "__main__":
    main()
