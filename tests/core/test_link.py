import base64
import zlib

import pytest

from samples import random_batch
from wordsearch import Direction, Grid, Match, Puzzle, PuzzleError
from wordsearch.puzzle import Choices, Width
from wordsearch.puzzle.document import Document, Lexicon, Source
from wordsearch.puzzle.item import Item, Unread
from wordsearch.puzzle.line_choices import with_choices
from wordsearch.puzzle.scan import Scan
from wordsearch.steps import finish
from wordsearch.stored import link
from wordsearch.stored.link import Link, to_fragment

OFF = frozenset({Match(0, 4, Direction.E, 3)})
ITEM = Item(7, Puzzle(Grid(["SUNXSUN"]), ("sun",)), off=OFF)
DOCUMENT = with_choices(
    Document("SUNXSUN\nÉTÉ\n", words="sun", lexicon=Lexicon("", "été", "mots.txt")),
    Choices(Width(7), {1: "ignored"}),
)
NEWEST = with_choices(
    DOCUMENT._replace(
        encoding="Windows-1252",
        paths="wrap",
        sources=(Source(b"", 25, 80),),
        items=(ITEM._replace(title="Sun", letters={(0, 3): "É"}, words=("sun", "A/B")),),
    ),
    Choices(Width(7, 0), {1: "ignored"}),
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
VERSION_2_SWITCHED = (
    "v2.eJyrVioorarKSVWyUgoO9YsA4pg87yivsMDwyJi8mLzi0jwlHaX8tDQlq-hoAx0DHRMgNI6NrQUAFB4Row"
)
VERSION_3 = (
    "v3.eJxVUE1rwzAM_S86e1uarmztrTuPXrbSQeJDiN1EkNjBUUg_6H-fZG9jxRjr6T09nnwFgzWhd1U4wwbKKcvsmtID6"
    "h-5q3rLgt7T-EgnYm6YLpdOeh_73Rff0slYvf5MT-lYY13tDbqGVQd0xs_jwyJf5czMPpiR2-MkuqGiVtAcqkFINNTC5"
    "uWnekdnmS0yrSD4LtbFQgE2zgdrQGtxaGI_X6lX0SHZXvAV0ESnJkhR_KYF_ZehiCEYE1JaiOGNce1DsPED7pw6S2RDD"
    "JGppYK0b0xx56hg-_Qmvv54TOJnPkutxTvF4SVadMQjFCZ7-wZVHHz9"
)
VERSION_4 = (
    "v4.eJxVUNtKxDAQ_ZUyz3HttqvSfdNnWQQVhTYPocl2A21SkinVLf13J4kuKyHM5Zw5c1lA6ha1NcJ9wx6aKc9Vhck"
    "AuwIPYlBEGCz6DX4hYeN0Pvch9_p--KTfmFDWVm_JNIY4yrRWatMR60MbaWd_sy3uCkJm66SntJ8CbxR4CtHsxBjbO"
    "hUbU67esXtOfC3xBPuHX-9ZGxXAnCBn--jXWwa6M9YpCZzy3k6ujcgCk3FKyEAqGLyITmVFNgufGYtZQDZUsbKFBul"
    "iRckqvpKGRjUkBS1j984Fp_5bGvhllTruQjFqTHehMGi01l2tc1HqFaJycfCclQzS2eLk_xQZPN4-BV17PCbyjl5J8"
    "_L1B4h9ja8"
)
VERSION_5 = (
    "v5.eJxVjbEOwjAQQ__FczYGpOxIDAiGDgyhQ9VeaURIqsuVSq3671zKxGZbz_aKcVqWQLC43S_VI55P1woGYyND1jDH5"
    "kXq85BYKAvswaBNH2JY4YkMvNBbSbfCd7BHgycX4fY9be6D9VaXGjO14lP84wOJEJdImTlxpzJOIRikvv-letf5Vgrjk"
    "OaQYcp5bRwG0jXTNyFTrS_bF5lERG4"
)


def from_fragment(fragment):
    return finish(link.from_fragment(fragment))


def packed(data, version=1):
    return f"v{version}." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def corrected(corrections):
    item = '"puzzle": "AB", "items": [{"id": 1, "grid": ["AB"]}]'
    return packed(f'{{{item}, "corrections": [{{"id": 1, {corrections}}}]}}'.encode(), 3)


def test_a_version_1_link_opens_whole():
    assert from_fragment(VERSION_1) == Link(DOCUMENT)


def test_a_version_2_link_opens_whole():
    lexicon = DOCUMENT.lexicon._replace(language="fr")
    assert from_fragment(VERSION_2) == Link(
        DOCUMENT._replace(lexicon=lexicon, paths="bend"), 1, True
    )


def test_what_version_2_switched_off_goes_to_its_puzzle():
    (item,) = from_fragment(VERSION_2_SWITCHED).document.items
    assert (item.original.grid.rows[0], item.off) == ("SUNXSUN", OFF)


def test_a_version_3_link_opens_whole():
    assert from_fragment(VERSION_3) == Link(NEWEST, 1, True)


def test_a_version_4_link_opens_whole():
    unread = (Unread("Page 2 was not read.", page=2),)
    sources = Source(unread=unread), Source(b"", 3, 9)
    directions = frozenset({Direction.E, Direction.S})
    assert from_fragment(VERSION_4) == Link(NEWEST._replace(directions=directions, sources=sources))


def test_a_version_5_link_opens_whole():
    document = from_fragment(VERSION_5).document
    assert document.game == ("snake", 3, True)
    assert [item.verdicts for item in document.items] == [{"owls": True, "hens": False}]


def test_a_question_mark_that_version_1_stored_is_still_a_hole():
    stored = packed(rb'{"puzzle": "Why?\n\nO W ? X\nK Z J V\nH E N P\n"}')
    assert from_fragment(stored).document.text == "Why?\n\nO W . X\nK Z J V\nH E N P\n"


def test_a_link_holds_nothing_of_a_picture():
    items = (ITEM._replace(scan=Scan(0, 0, 1, [[(1, 1, 1)] * 7]), file="me.jpg"),)
    document = Document(
        "S U N X S U N", sources=(Source(b"photo", name="me.jpg"),), items=items, is_printed=True
    )
    assert from_fragment(to_fragment(Link(document))) == Link(
        Document(document.text, items=(ITEM,))
    )


@pytest.mark.parametrize("document", [NEWEST, Document(), Document(" <b>\t#%\r\n😀 ")])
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
        (packed(b'{"encoding": "rot13"}', 3), "damaged"),
        (corrected('"letters": [[0, 2, "A"]]'), "damaged"),
        (corrected('"letters": [[0, 0, ""]]'), "damaged"),
        (corrected('"letters": [[0, 0, "<"]]'), "damaged"),
        (corrected('"words": ["!"]'), "damaged"),
        (corrected('"words": [1]'), "damaged"),
        (VERSION_1.replace("v1", "v6"), "newer version"),
        pytest.param(packed(b" " * 26_000_000), "limit of 25 MB", id="too large"),
    ],
)
def test_bad_links(fragment, message):
    with pytest.raises(PuzzleError, match=message):
        from_fragment(fragment)
