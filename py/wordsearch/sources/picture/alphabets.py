"""The letters that the picture model knows, and which of them look the same."""

from collections.abc import Callable, Mapping

from ...language.letters import plain
from ..glyph import Glyph

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = "ÀÁÂÃÄÅĀĂĄÆÇĆČĎĐÐÈÉÊËĒĖĘĚĞĢÌÍÎÏĪĮİıĶĹĻĽŁÑŃŅŇÒÓÔÕÖŐØŒŔŘŚŞŠȘßŤȚÞÙÚÛÜŪŮŰŲÝŸŹŻŽ"
GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
GREEK_ACCENTED = "ΆΈΉΊΌΎΏΪΫς"
CYRILLIC = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
CYRILLIC_OTHER = "ЄІЇҐЎЂЈЉЊЋЏЃЌЅ"
DIGITS = "0123456789"
SIGNS = ",.:-'()/&!?"
NOTHING, FOREIGN = " ", "\ufffd"
"""What the model says of a mark that is no letter, and of a letter of any other alphabet."""

TWINS = [
    "AΑА",
    "BΒВ",
    "EΕЕ",
    "ZΖ",
    "HΗН",
    "IΙІ",
    "KΚК",
    "MΜМ",
    "NΝ",
    "OΟО",
    "PΡР",
    "TΤТ",
    "YΥ",
    "XΧХ",
    "CС",
    "SЅ",
    "JЈ",
    "ËЁ",
    "ÏΪЇ",
    "ŸΫ",
    "ÓΌ",
    "ĐÐ",
    "ΓГ",
    "ΠП",
    "ΦФ",
    "aа",
    "eе",
    "oοо",
    "pр",
    "cс",
    "yу",
    "xх",
    "sѕ",
    "iі",
    "jј",
    "ëё",
    "ïї",
    "óό",
    "κк",
]
"""Letters that print alike. The model names the first of each group."""
ALIKE = str.maketrans("cosuvwxzp0l", "COSUVWXZPOI")
"""Shapes that the model tells apart by little more than their size."""
_UNLIKELY, _LOOK_ALIKE = 0.1, 0.5  # the prior of a shape that may be its look-alike, and of that

Case = Callable[[str], str]
"""`str.upper`, `str.lower`, or `str` for letters as they are."""


def sure_of_shape(glyph: Glyph) -> float:
    """Its clarity, but for shapes that differ only in size, which the grid as a whole decides."""
    if glyph.exact:
        return 1
    shape = glyph.text.translate(ALIKE)
    alike = (chance for char, chance in glyph.options.items() if char.translate(ALIKE) == shape)
    return 0 if shape == NOTHING else glyph.real * sum(alike)


def both_cases(letters: str) -> str:
    return "".join(dict.fromkeys(letters + letters.replace("İ", "").lower()))


class Alphabet:
    """Takes what the model sees as the letters of one alphabet."""

    def __init__(self, usual: str, others: str, rare: str, look_alikes: str) -> None:
        """`look_alikes` has pairs: what the model may say, and the letter that it then is."""
        priors = dict.fromkeys(DIGITS, 0.02) | dict.fromkeys(SIGNS, 0.5)
        for letters, prior in (rare, 0.03), (others, 0.3), (usual, 1):
            priors |= dict.fromkeys(both_cases(letters), prior)
        ways = {letter: [(letter, prior)] for letter, prior in priors.items()}
        ways |= {twins[0]: [(c, priors[c])] for twins in TWINS for c in twins if c in priors}
        for shape, letter in map(tuple, look_alikes.split()):
            own = ways.setdefault(shape, [])
            if not own or own[0][1] < _UNLIKELY:
                own.append((letter, _LOOK_ALIKE))
        self._weights = {shape: sum(prior for _, prior in own) for shape, own in ways.items()}
        self._ways: dict[Case, dict[str, list[tuple[str, float]]]] = {
            case: {shape: [(_in(case, c), p) for c, p in own] for shape, own in ways.items()}
            for case in (str, str.upper, str.lower)
        }

    def options(self, seen: Mapping[str, float], case: Case = str) -> dict[str, float]:
        """The chances of its letters, in `case`. They sum to little if it is none of them."""
        options, ways = dict[str, float](), self._ways[case]
        for shape, chance in seen.items():
            for letter, prior in ways.get(shape, ()):
                options[letter] = options.get(letter, 0) + chance * prior
        return options

    def fit(self, seen: Mapping[str, float]) -> float:
        """The sum of those chances."""
        return sum([chance * self._weights.get(shape, 0) for shape, chance in seen.items()])


def _in(case: Case, letter: str) -> str:
    letter = _STROKES.get((case, letter), letter)
    return case(letter) if len(case(letter)) == 1 else letter


NAMED = frozenset(both_cases(LATIN + GREEK + CYRILLIC) + DIGITS)
_SHAPES = str.maketrans({char: twins[0] for twins in TWINS for char in twins})


def looks_like(seen: str, char: str) -> bool:
    """Whether the model could say `seen` of `char`."""
    shape = char.translate(_SHAPES)
    forms = (alphabet.options({seen: 1}) for alphabet in ALPHABETS)
    return plain(shape) in {plain(form.translate(_SHAPES)) for some in forms for form in some} or (
        shape.translate(ALIKE) == seen.translate(ALIKE)
    )


# A bare stroke is an I among capitals, and an l among small letters. So too upsilon and gamma.
_STROKES: dict[tuple[object, str], str] = {
    (str.upper, "l"): "I",
    (str.lower, "I"): "l",
    (str.lower, "Υ"): "γ",
}
ALPHABETS = IN_LATIN, _, _, IN_DIGITS = (
    Alphabet(
        LATIN,
        "ÁÉÍÓÚÑÄÖÜÃÕÇÊÈÂÔÀÅØÆßČŠŽŘĚŮÝŁŚŻŹĆĄĘŃŞĞŐŰĂȘȚ",
        ACCENTED,
        "0O 1I 5S 8B 2Z 6G 9g νv υu ιi αa κk τt χx γy ρp ηn ωw пn иu гr тT мM нH вB ьb УY ЬB ЗB ıi",
    ),
    Alphabet(
        GREEK,
        GREEK_ACCENTED,
        "",
        "0Ο 1Ι lΙ vν uυ aα iί ıι pρ xχ nη yγ wω tτ ßβ kκ sς тτ пπ фφ ЛΛ ДΔ "
        "ÁΆ ÉΈ ÍΊ ÝΎ áά àά éέ èέ íί ìί òό ôό úύ ùύ",
    ),
    Alphabet(
        CYRILLIC,
        CYRILLIC_OTHER,
        "",
        "0О 3З 6б 4Ч bь rг nп uи mт YУ kк πп τт φф ΛЛ ΔД δб βв WШ wш NИ lІ",
    ),
    Alphabet(DIGITS, "", "", "O0 o0 D0 Q0 I1 l1 i1 S5 s5 B8 Z2 z2 G6 b6 б6 g9 q9 З3 з3 Ч4 T7"),
)
