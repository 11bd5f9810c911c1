"""The hidden message in the page: its language, what is fetched for it, and when there is none."""

import pytest

from screen import message

CZECH = (
    "K O Č K A B E Z\nS L E P I C E P\nR Á K R Á V A C\nE N E J K O Z A\nS O U K O L Á Č\n"
    "K A CH N A E X Q\n\nKOČKA\nSLEPICE\nKRÁVA\nKOZA\nKACHNA\nTajenka: české přísloví\n"
)
ENGLISH = "PLANET\nWELLDO\nNEFRIE\nNDMOON\n\nPLANET, MOON\n"


@pytest.fixture
def fetched(tab, monkeypatch):
    names = set()

    async def fetch(name):
        names.add(name)

    monkeypatch.setattr(tab, "fetch", fetch)
    return names


@pytest.mark.parametrize(
    ("sheet", "said", "files"),
    [(CZECH, "BEZ PRÁCE NEJSOU KOLÁČE", ["prose_cs.bin"]), (ENGLISH, "WELL DONE FRIEND", [])],
)
def test_it_is_read_in_the_language_of_the_list_alone(tab, fetched, sheet, said, files):
    tab.paste(sheet)
    assert message(tab) == said
    assert [name for name in fetched if name.endswith(".bin")] == files


def test_it_is_read_in_a_chosen_language(tab):
    tab.paste("PLANET\nGUTGEM\nACHTXQ\nZQMOON\n\nPLANET, MOON\n")
    assert message(tab) == ""
    tab.do("use-language", "de")
    assert message(tab) == "GUT GEMACHT"


def test_there_is_none_while_a_listed_word_is_missing(tab):
    tab.paste(ENGLISH.replace("NDMOON", "NDSOON"))
    assert message(tab) == ""


def test_with_no_list_its_words_are_fetched_once_a_word_is_chosen(tab, fetched):
    tab.paste("K A T Z E G\nU T G E M A\nC H T X Q Z\n")
    tab.do("use-language", "de")
    assert "prose_de.bin" not in fetched
    tab.do("pin", "katze")
    assert ("prose_de.bin" in fetched, message(tab)) == (True, "GUT GEMACHT")
