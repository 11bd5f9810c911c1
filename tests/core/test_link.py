import base64
import zlib

import pytest

from samples import random_batch
from wordsearch import Direction, Match, PuzzleError
from wordsearch.puzzle.document import Document
from wordsearch.puzzle.link import Link, from_fragment, to_fragment
from wordsearch.reading.result import Choices

DOCUMENT = Document(
    puzzle="SUNXSUN\nÉTÉ\n",
    words="sun",
    dictionary="été",
    dictionary_name="mots.txt",
    choices=Choices(7, {1: "ignored"}),
    off=frozenset({(0, Match(0, 4, Direction.E, 3))}),
)
# Users hold links like this one. It must never be changed, only joined by later versions.
VERSION_1 = (
    "v1.eJxVjMEKwjAQRP9lz4tEFEr7Eb2oIDQ5lCbVQJuVZIO2xX83S08yLMPODG-DV17XyUEDl1t7L6eDzkoN9XU3H"
    "QDhTdGmMklZPusH9hT6uJRIVq7m3f7Ktp8FOxOnA39YMN7yE5oKIdLkCrDrjgj-ESg6C8Yg0DhKqlDhuehkzPcHytAzkw"
)
VERSION_2 = (
    "v2.eJxVTdsKwjAM_Zc8F6kojO0j9qKCsO2hrl1X2NqRpagT_92EPUkIh3PJyQeWvG2Tgwout_rO28Y2a92X1x3aCAq"
    "eCe3KkTULs6GnkKLBN0uSciXt8GfWZpbaOdF6oBexN5nos_GiDsh8MTRK7cNFK1-CpRGqQgGmybHRNEcFwceEzkLXK"
    "UjDIKpWWp15TqJ5DBYqDo4hEh8RZvf9AU4bRFU"
)


def packed(data):
    return "v1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_version_1_link_opens_whole():
    assert from_fragment(VERSION_1) == Link(DOCUMENT, version=1)


def test_a_version_2_link_opens_whole():
    assert from_fragment(VERSION_2) == Link(
        DOCUMENT._replace(language="fr", paths="bend"), 1, True, 2
    )


@pytest.mark.parametrize("document", [DOCUMENT, Document(), Document(" <b>\t#%\r\n😀 ")])
def test_a_link_holds_the_document(document):
    assert from_fragment(to_fragment(Link(document, 3))) == Link(document, 3)


@pytest.mark.parametrize("grids", [1, 6])
def test_too_large_for_a_link(grids):
    assert to_fragment(Link(Document(random_batch(grids, 320)))) is None


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (VERSION_1[:-3], "damaged"),
        (VERSION_1[:40] + "A" + VERSION_1[41:], "damaged"),
        ("v1.", "damaged"),
        ("v1.é", "damaged"),
        ("section", "damaged"),
        (packed(b"[]"), "damaged"),
        (packed(b"[" * 2000), "damaged"),
        (packed(b'{"puzzle": 1}'), "damaged"),
        (packed(b'{"width": 0}'), "damaged"),
        (packed(b'{"roles": [[0, "title"]]}'), "damaged"),
        (packed(b'{"off": [[0, 0, 0, 8, 1]]}'), "damaged"),
        (VERSION_1.replace("v1", "v3"), "newer version"),
        pytest.param(packed(b" " * 26_000_000), "limit of 25 MB", id="too large"),
    ],
)
def test_bad_links(fragment, message):
    with pytest.raises(PuzzleError, match=message):
        from_fragment(fragment)
