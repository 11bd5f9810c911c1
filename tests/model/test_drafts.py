"""Drafts in the storage. Users hold the frozen ones here: never change them, only add versions."""

import json

import pytest

import sheets
from device import link_to
from screen import earlier, is_saving, names, notes, pressed, problem, seen
from sheets import worksheet

TEXT = "Puzzle 1\n\nO W L\nK Z J\n\nOWL\n\nPuzzle 2\n\nH E N\nV X Q\n\nHEN\n"
SPOTS = [[[2000 * col + 1000, 2000 * row + 1000, 1800] for col in range(3)] for row in range(2)]
SCANS = [[page, 0, 9000, SPOTS, [[1, page]], [], {}] for page in range(2)]
BOOK = {"source": "file 9-a-b"}
VERSION_2 = {
    "version": 2,
    "saved": 1,
    "title": "Puzzle 1",
    "past": [{"fields": {"puzzle": TEXT, "scans": SCANS}, "files": BOOK, "change": "opening b"}],
    "fields": {"puzzle": TEXT.replace("K Z J", "K Z A"), "scans": SCANS},
    "files": BOOK,
    "change": "the change to row 2, column 3",
}
ITEMS = [
    {"id": 5, "grid": ["OWL", "KZJ"], "words": ["OWL"], "title": "Birds", "scan": SCANS[0]},
    {"id": 6, "grid": ["HEN", "VXQ"], "words": ["HEN"], "scan": SCANS[1]},
]
STEP_3 = {"fields": {"puzzle": TEXT, "printed": True}, "files": {**BOOK, "items": "file 8-c-d"}}
CORRECTIONS = [{"id": 5, "letters": [[1, 2, "A"]], "words": None, "off": []}]
VERSION_3 = {
    "version": 3,
    "saved": 1,
    "title": "Puzzle 1",
    "past": [STEP_3 | {"change": "opening b"}],
    "fields": STEP_3["fields"] | {"corrections": CORRECTIONS},
    "files": STEP_3["files"],
    "change": "the change to row 2, column 3",
    "future": [],
    "pins": [[{"id": 5, "grid": ["OWL", "KZJ"], "words": ["OWL"]}, [["OWL", 2]], []]],
    "hints": False,
}
FILES_4 = [{"name": "a.txt", "unread": [[0, "It is empty."]]}, {"name": "b.pdf"}]
ITEMS_4 = [item | {"file": "b.pdf", "page": at} for at, item in enumerate(ITEMS, 1)]
STEP_4 = {
    "fields": STEP_3["fields"] | {"sources": FILES_4, "directions": [4, 6]},
    "files": {"source 1": "file 9-a-b", "items": "file 7-e-f"},
}
VERSION_4 = VERSION_3 | {
    "version": 4,
    "past": [STEP_4 | {"change": "opening 2 files"}],
    "fields": STEP_4["fields"] | {"corrections": CORRECTIONS},
    "files": STEP_4["files"],
}
VERSION_5 = VERSION_4 | {"version": 5, "fields": VERSION_4["fields"] | {"shortest": 3}}


def holding(memory, record):
    memory.records["old"] = json.dumps(record)
    memory.files |= {"file 9-a-b": sheets.book(1, 2), "file 8-c-d": json.dumps(ITEMS).encode()}
    memory.files["file 7-e-f"] = json.dumps(ITEMS_4).encode()
    return memory.open_tab()


@pytest.mark.parametrize(
    ("record", "chosen"),
    [(VERSION_2, []), (VERSION_3, ["OWL"]), (VERSION_4, ["OWL"]), (VERSION_5, ["OWL"])],
)
def test_a_stored_book_opens_whole(memory, record, chosen):
    tab = holding(memory, record)
    assert (seen(tab)[1:], pressed(tab)) == ((("OWL", "KZA"), ("OWL",), b"page 0"), chosen)
    assert "1 letter may be misread" in tab["notes", "innerHTML"]
    tab.do("undo")
    assert seen(tab).rows == ("OWL", "KZJ")
    tab = tab.reload()
    tab.do("step", "1")
    assert seen(tab)[1:] == (("HEN", "VXQ"), ("HEN",), b"page 1")
    assert tab["whence", "textContent"].endswith("page 2")


def test_an_earlier_release_keeps_its_record(memory):
    holding(memory, VERSION_2).do("put", "0 0 B")
    assert (json.loads(memory.records["old"]), len(memory.drafts())) == (VERSION_2, 2)


def test_a_version_2_draft_saved_in_the_middle_of_typing_keeps_its_picture(memory):
    tab = holding(memory, VERSION_2 | {"fields": {"puzzle": "O W", "scans": SCANS}})
    tab.type("O W L\nK Z J\n\nOWL")
    assert seen(tab).picture == b"page 0"


@pytest.mark.parametrize("record", [VERSION_2, VERSION_3])
def test_a_draft_whose_files_are_gone_opens_without_them(memory, record):
    memory.records["old"] = json.dumps(record)
    assert seen(memory.open_tab())[2:] == (("OWL",), b"")


@pytest.mark.parametrize(
    ("change", "message"), [({"version": 6}, "newer version"), ({"fields": 7}, "damaged")]
)
def test_a_draft_that_cannot_be_opened_stops_nothing_and_can_be_deleted(memory, change, message):
    tab = holding(memory, VERSION_3 | change)
    assert message in problem(tab)
    tab.paste(worksheet(1))
    tab.do("delete", "old")
    assert (names(tab), earlier(tab), "old" in memory.drafts()) == (sheets.words(1), [], False)


def test_deleting_a_draft_frees_its_picture_and_undo_brings_both_back(memory, tab):
    tab.open(sheets.photo(1))
    tab.do("clear")
    tab.do("delete", key := earlier(tab)[0])
    assert memory.files == {}
    tab.do("undelete", key)
    assert seen(memory.open_tab()).picture == sheets.photo(1)


def test_every_draft_is_listed(memory):
    memory.records = {str(n): json.dumps(VERSION_2 | {"saved": n}) for n in range(251)}
    assert len(earlier(memory.open_tab())) == 250


def test_with_no_storage_a_tab_still_has_its_earlier_puzzles(memory):
    with memory.failing("storage"):
        tab = memory.open_tab()
        tab.paste(worksheet(1))
        tab.paste(worksheet(2))
        tab.do("open-draft", earlier(tab)[0])
        assert (names(tab), is_saving(tab)) == (sheets.words(1), False)
    tab.do("save-again")
    assert (len(memory.drafts()), is_saving(tab)) == (2, True)


def test_a_large_dictionary_is_stored_once(memory, tab):
    tab.open("".join(f"word{n}\n" for n in range(9000)), use="dictionary")
    for number in 1, 2:
        tab.paste(worksheet(number))
    assert (len(memory.files), max(map(len, memory.records.values())) < 2000) == (1, True)


def test_hints_from_a_link_stay_with_its_puzzle(memory):
    tab = memory.open_tab(link_to(worksheet(1), hints=True))
    tab.do("pin-at", "0")
    tab = tab.reload()
    assert (tab["hints", "checked"], tab["letters", "innerHTML"].count('"found"')) == (True, 1)
    tab.paste(worksheet(2))
    assert tab["hints", "checked"] is False


def test_a_puzzle_in_view_outlasts_its_deletion_in_another_tab(memory, tab):
    tab.paste(worksheet(1))
    other = memory.open_tab(link_to(worksheet(2)))
    other.do("delete", earlier(other)[0])
    assert "deleted in another tab" in notes(tab)
    tab.do("save-again")
    assert (is_saving(tab), len(memory.drafts())) == (True, 1)
    other.do("delete", earlier(other)[0])
    tab.paste(worksheet(3))
    tab.do("open-draft", earlier(tab)[0])
    assert names(tab) == sheets.words(1)


@pytest.mark.parametrize(("actions", "count"), [([], 1), (["pin-at"], 2), (["put", "undo"], 2)])
def test_opening_again_drops_only_a_copy_that_has_nothing_more(memory, tab, actions, count):
    tab.paste(worksheet(1))
    for action in actions:
        tab.do(action, "5 0 A" if action == "put" else "0")
    tab.paste(worksheet(1))
    assert len(memory.drafts()) == count
