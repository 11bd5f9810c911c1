"""What is stored or acted on is the same in every language, and what is shown follows it."""

import json
from gettext import NullTranslations

import pytest

from samples import UNFIT
from screen import texts
from sheets import worksheet
from wordsearch import translation
from wordsearch.page.moves import changes


class Marked(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{one if count == 1 else many}»"


@pytest.fixture
def speak(monkeypatch):
    def change_language(tab=None):
        monkeypatch.setattr(translation, "_catalogue", Marked())
        if tab:
            tab.apply(lambda state: state._replace(speech="de"))

    return change_language


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("typing", "«typing»"),
        ("opening a picture", "«opening a picture»"),
        (changes.of_cell((1, 2)), "«the change to «row 2, column 3»»"),
        (changes.of_word("{OWL}"), "«the change to {OWL}»"),
        (changes.of_file("{0}.txt"), "«opening {0}.txt»"),
        (changes.of_files(1), "«opening 1 file»"),
        (changes.of_files(2), "«opening 2 files»"),
        ("of a later {release", "of a later {release"),
        ("", ""),
    ],
)
def test_a_stored_change_is_named_in_any_language(speak, change, shown):
    assert changes.spoken(change) == change
    speak()
    assert changes.spoken(change) == shown


def test_a_draft_is_stored_in_english(memory, tab, speak):
    speak(tab)
    tab.open_all(a=worksheet(1), b=worksheet(2))
    tab.do("put", "0 0 B")
    [record] = [one for one in map(json.loads, memory.records.values()) if "change" in one]
    assert "«" not in json.dumps(record, ensure_ascii=False)
    tab = tab.reload()
    tab.do("undo")
    assert tab["remark", "textContent"] == "«Undid «the change to «row 1, column 1»».»"
    tab.paste_over(worksheet(3))
    assert "«2 files: a, b»" in tab["draft-list", "innerHTML"]


def test_a_report_follows_the_language_and_a_mend_outlives_it(tab, speak):
    tab.paste(UNFIT)
    tab.do("flawed", "0")
    mends = texts(tab["flaws", "innerHTML"], 'data-arg="(.*?)"')
    speak(tab)
    assert [said[0] for said in texts(tab["flaws", "innerHTML"], "<span>(.*?)</span>")] == ["«"] * 2
    assert 'title="«down»"' in tab["check-directions", "innerHTML"]
    tab.do("mend", mends[0])
    assert tab["check-line", "textContent"] == "«1 flaw in this puzzle»"
