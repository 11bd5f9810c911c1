"""What needs the user, the mend of a chosen word or cell, and searching a list."""

import re

from samples import BOGGLE, SOUND, WORKSHEET
from screen import names, notes, texts
from wordsearch.page.moves import speech
from wordsearch.page.moves.look import choose


def actions(tab, part):
    return re.findall(r'data-do="(.*?)"(?: data-arg="(.*?)")?', tab[part, "innerHTML"])


def test_work_that_may_be_lost_comes_before_a_misprint_and_that_before_a_rule(memory, tab):
    memory.is_full = True
    tab.paste(WORKSHEET)
    tab.do("paths", value="wrap")
    tab.do("direction", "0", checked=False)
    assert [name for name, _ in actions(tab, "notes")] == ["save-again", "put", "use-paths"]
    assert tab["more-notes", "textContent"] == "1 more note"
    tab.do("more-notes")
    assert actions(tab, "notes")[-1][0] == "any-direction"


def test_a_missing_word_and_its_cell_give_the_mend(tab):
    tab.paste(WORKSHEET)
    tab.do("pin", "PLANET")
    assert actions(tab, "word-mends") == [("put", "0 4 E")]
    tab.apply(choose, (0, 4))
    assert actions(tab, "cell-mends") == [("put", "0 4 E")]
    tab.do("pin", "COMET")
    drop = actions(tab, "word-mends")[-1]
    for _ in range(2):
        tab.do(*drop)
    assert names(tab) == ("PLANET", "MOON", "SUN", "STARS")
    tab.do("undo")
    assert "COMET" in names(tab)


def test_with_hints_only_a_near_miss_is_told_only_with_the_whole_word(tab):
    tab.do("hints", checked=True)
    tab.paste(WORKSHEET)
    tab.do("pin", "PLANET")
    assert (actions(tab, "word-mends"), "column" in tab["caption", "innerHTML"]) == ([], False)
    tab.do("pin", "PLANET")
    assert (actions(tab, "word-mends"), actions(tab, "notes")) == ([("put", "0 4 E")], [])


def test_a_list_is_searched_and_sorts_as_its_language_does(tab):
    tab.paste(SOUND + "CHATA\nČÁP\nCUKR\nDUB\n")
    tab.do("language", value="cs")
    tab.do("sift")
    tab.do("filter", "sorted", checked=True)
    assert names(tab) == ("CUKR", "ČÁP", "DUB", "HEN", "CHATA", "OWL")
    tab.do("filter", "text", "ca")
    assert (names(tab), tab["verdict", "textContent"]) == (("ČÁP",), "2 of 6 found")
    tab.do("pin-at", "0")
    assert texts(tab["caption", "innerHTML"], "<b>(.*?)</b>") == ["ČÁP"]
    tab.do("sift")
    assert len(names(tab)) == 6


def test_few_leftovers_are_shown_as_they_stand_and_not_as_a_message(tab):
    tab.paste("O W L S\nH E N S\nC A T S\nQ Z J X\n\nOWLS, HENS, CATS")
    assert notes(tab) == "4 leftover letters QZJX"
    tab.do("hints", checked=True)
    assert notes(tab) == ""


def test_a_grid_with_no_list_is_offered_the_language_of_the_page(tab):
    tab.paste(BOGGLE)
    assert ("use-language", "nl") not in actions(tab, "notes")
    tab.apply(speech.changed, "nl")
    tab.do("play")
    assert actions(tab, "notes") == [("use-language", "nl")]
    tab.do("use-language", "nl")
    assert actions(tab, "notes") == []
