import unicodedata

import pytest

from wordsearch.language.collation import sort_key


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "apple Banana chair cider hut SEAL sea-lion seam"),
        ("cs", "cíl cukr čaj dům ďura dýka hůl CHATA chléb jaro ruka řeka sýr šál zub žába"),
        ("pl", "azot ąkać lato luty łabędź mama oset ósmy zysk źle żaba"),
        ("es", "árbol azul cama chico cine nube Ñandú oso"),
        ("de", "Apfel Äpfel Arm Masse Maße Mast Öl Ort"),
        ("fr", "cote coté côte école effet œuf oie"),
        ("ru", "ежевика ёжик ель жук зеленый зелёный иск йод кот"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_order(language, words, form):
    ordered = unicodedata.normalize(form, words).split()
    backwards = ordered[::-1]
    assert sorted(backwards, key=sort_key(language)) == ordered
