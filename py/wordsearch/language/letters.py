"""What counts as one letter, and when two spellings are the same."""

import re
import unicodedata
from collections.abc import Sequence

# Viramas that fuse two consonants into one visible letter (Unicode's Indic conjunct rule).
_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"
# Marks that are accents. Vowel signs, as in Devanagari or Thai, are part of the letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")
# Letters whose plain form Unicode does not give: strokes, ligatures and Hebrew final forms.
_PLAIN = str.maketrans(dict(zip("øłđħıœæךםןףץ", [*"oldhi", "oe", "ae", *"כמנפצ"], strict=True)))
# Katakana as hiragana, and small kana as large, which is how a grid prints them.
_KANA = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ")
_KANA |= {code + 0x60: _KANA.get(code, code) for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_TURKISH = str.maketrans("Iıİ", "ɪɪi")
_ALNUM = re.compile(r"[^\W_]")
_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())


class _Letters(dict[int, int | None]):
    """A table for `str.translate`, which keeps letters, digits and marks."""

    def __missing__(self, code: int) -> int | None:
        return self.setdefault(code, code if chr(code).isalnum() or is_mark(chr(code)) else None)


_LETTERS = _Letters()


def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


def is_letter(cell: str) -> bool:
    """Whether a cell holds a letter, a digit or an unknown, and not the sign of a hole."""
    return cell[0].isalnum() or cell == "?"


def has_letters(text: str) -> bool:
    return text.isalnum() or _ALNUM.search(text) is not None


def split_letters(text: str) -> Sequence[str]:
    """The letters that a reader sees. Where each is one character, that is `text` itself."""
    if text.isascii() or text.isalnum() or not any(map(is_mark, text)):
        return text
    letters: list[str] = []
    for char in text:
        if letters and (is_mark(char) or (letters[-1][-1] in _LINKERS and char.isalpha())):
            letters[-1] += char
        else:
            letters.append(char)
    return tuple(letters)


def exact(text: str) -> str:
    """`text` as it is compared: no case, ligatures, spaces or punctuation."""
    if text.isascii():
        return (text if text.isalnum() else text.encode().translate(None, _SIGNS).decode()).lower()
    folded = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFC", folded if folded.isalnum() else folded.translate(_LETTERS))


def plain(text: str) -> str:
    """`exact(text)` without its accents, and with one form of each kana."""
    folded = exact(text)
    if folded.isascii():
        return folded
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", folded)).translate(_PLAIN)
    return unicodedata.normalize("NFC", bare).translate(_KANA)


def loose_forms(word: str) -> tuple[str, ...]:
    """How a word in its compared form is written where there are no accents: käse, kaese, kase."""
    return (
        (word,)
        if word.isascii()
        else tuple(dict.fromkeys(map(plain, (word.translate(_TWO_LETTERS), word))))
    )


def dotted(text: str) -> str:
    """Turkish text, with its dotless I as a letter that no folding confuses with the dotted one."""
    return text.translate(_TURKISH)
