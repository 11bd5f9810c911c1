"""A careless user, and a twin of what they have made.

The page's own session, update, jobs and views run on a device that is held in memory. The twin
knows nothing of drafts or keys. It has only what each tab should show, and all that was made.
"""

import re
from itertools import count
from string import ascii_uppercase

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import sheets
from device import Device, link_to
from screen import Seen, earlier, is_saving, names, pressed, problem, prose, seen

ANY = st.integers(0, 5)
QUICK = ["line", "cell", "list"]
STRAYS = ["https://example.org/puzzle", "See you at six, by the gate.", "x", "milk\neggs\nbread"]


def pick(options, at):
    return options[at % len(options)]


def occurs(word, rows):
    """Whether a word lies along a row, a column or a diagonal, either way."""
    cells = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    letters = list(re.sub(r"\W", "", word).upper())
    ways = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    return any(
        [cells.get((r + n * down, c + n * across)) for n in range(len(letters))] == letters
        for r, c in cells
        for down, across in ways
    )


def sheet_number(shown):
    return int(next(line for line in shown.prose if line.startswith("Sheet"))[6:])


class Window:
    """A tab, with what it should show now, after each Undo, and after each Redo."""

    def __init__(self, tab):
        self.tab, self.shown = tab, seen(tab)
        self.back, self.forward = [], []
        self.made = set()


class User(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.device, self.numbers = Device(), count(1)
        self.windows = [Window(self.device.open_tab())]
        self.kept = set()
        """All that was made, and neither deleted nor undone and then typed over."""
        self.undone, self.parents, self.deleted = set(), {}, {}

    def teardown(self):
        self.device.close()

    @property
    def window(self):
        return self.windows[0]

    @property
    def tab(self):
        return self.window.tab

    def has_grid(self):
        return bool(self.window.shown.rows)

    def goes_to(self, shown):
        if self.window.shown != Seen():
            self.window.back.append(self.window.shown)
        self.window.shown, self.window.forward = shown, []

    def makes(self, shown):
        self.goes_to(shown)
        self.kept.add(shown)
        self.window.made.add(shown)

    def edits(self, **changes):
        before = self.window.shown
        replaced = {before}
        while more := {one for one in self.undone if self.parents.get(one) in replaced} - replaced:
            replaced |= more
        self.kept -= replaced - {before}
        if changes:
            self.parents[before._replace(**changes)] = before
        self.makes(before._replace(**changes))

    def lets_go(self, window):
        """A tab ends. If it said that it could not save, what it alone had is gone."""
        if not is_saving(window.tab):
            self.kept -= window.made - self.device.reachable()

    # Puzzles come in

    @rule(way=st.sampled_from(["paste", "paste_over", "open"]), listed=st.booleans())
    def take_text(self, way, listed):
        number = next(self.numbers)
        text = sheets.worksheet(number) if listed else sheets.bare(number)
        getattr(self.tab, way)(text)
        self.makes(Seen(prose(text), sheets.rows(number), sheets.words(number) if listed else ()))

    @rule(failure=st.sampled_from(["", "worker", "network"]))
    def take_photo(self, failure):
        number = next(self.numbers)
        with self.device.failing(failure):
            self.tab.open(sheets.photo(number))
        if failure:
            assert problem(self.tab)
            assert "damaged" not in problem(self.tab)
            assert seen(self.tab) == self.window.shown
            self.tab.do("retry")
        shown = (f"Sheet {number}",), sheets.rows(number), sheets.words(number)
        self.makes(Seen(*shown, sheets.photo(number)))

    @precondition(has_grid)
    @rule(way=st.sampled_from(["paste", "open", "photo"]))
    def take_its_list(self, way):
        shown = self.window.shown
        number = sheet_number(shown)
        if way == "photo":
            self.tab.open(sheets.photo_of_list(number))
        else:
            getattr(self.tab, way)("\n".join(sheets.words(number)))
        more = tuple(word for word in sheets.words(number) if word not in shown.words)
        if more:
            self.edits(words=shown.words + more)

    @precondition(has_grid)
    @rule(way=st.sampled_from(["paste", "open"]), text=st.sampled_from(STRAYS))
    def take_a_stray(self, way, text):
        getattr(self.tab, way)(text)

    # They are changed

    @precondition(has_grid)
    @rule()
    def type_a_line(self):
        note = f"Note {next(self.numbers)}"
        self.tab.type(f"{note} is to hand it in on Monday, please.\n" + self.tab["puzzle", "value"])
        self.edits(prose=(note, *self.window.shown.prose))

    @precondition(has_grid)
    @rule(col=st.integers(0, sheets.WIDTH - 1))
    def change_a_cell(self, col):
        *rows, last = self.window.shown.rows
        letter = pick([one for one in ascii_uppercase if one != last[col]], next(self.numbers))
        self.tab.do("put", f"{len(rows)} {col} {letter}")
        self.edits(rows=(*rows, last[:col] + letter + last[col + 1 :]))

    @precondition(has_grid)
    @rule(entry=st.sampled_from(["x{}", "MARS (RED {})", "A/B{}"]), dropped=st.integers(0, 1))
    def edit_the_list(self, entry, dropped):
        words = (*self.window.shown.words[dropped:], entry.format(next(self.numbers)))
        self.tab.do("edit-list")
        self.tab.do("words", value="\n".join(words))
        self.tab.do("edit-list")
        self.edits(words=words)

    @precondition(lambda self: self.window.shown.picture)
    @rule()
    def mark_the_corners(self):
        self.tab.mark_corners()
        self.edits()

    @precondition(lambda self: self.window.shown.words)
    @rule(at=ANY)
    def choose_a_word(self, at):
        self.tab.do("pin-at", str(at % len(self.window.shown.words)))
        self.kept.add(self.window.shown)  # even a link is now the user's
        self.window.made.add(self.window.shown)

    @precondition(has_grid)
    @rule()
    def new(self):
        self.tab.do("clear")
        self.goes_to(Seen())

    @precondition(lambda self: self.window.back)
    @rule()
    def undo(self):
        self.tab.do("undo")
        window = self.window
        if self.parents.get(window.shown) == window.back[-1]:
            self.undone.add(window.shown)
        window.forward.append(window.shown)
        window.shown = window.back.pop()

    @precondition(lambda self: self.window.forward)
    @rule()
    def redo(self):
        self.tab.do("redo")
        assert "Undid" not in self.tab["remark", "textContent"]
        window = self.window
        window.back.append(window.shown)
        window.shown = window.forward.pop()

    # Earlier puzzles

    @precondition(lambda self: earlier(self.tab))
    @rule(at=ANY)
    def restore(self, at):
        before = self.window.shown
        self.tab.do("open-draft", pick(earlier(self.tab), at))
        assert seen(self.tab) in self.device.reachable() | self.window.made | {
            *self.parents.values()
        }
        self.goes_to(seen(self.tab))
        if before.prose[-1:] == self.window.shown.prose[-1:]:  # which copy is which is not seen
            self.window.back = []

    @precondition(lambda self: earlier(self.tab))
    @rule(at=ANY)
    def delete(self, at):
        key, before = pick(earlier(self.tab), at), self.device.reachable()
        is_stored = key in self.device.drafts()
        self.tab.do("delete", key)
        assert key not in earlier(self.tab)
        gone = (before if is_stored else self.window.made) - self.device.reachable()
        self.deleted[self.tab, key] = gone & self.kept if is_stored else set()
        self.kept -= gone

    @precondition(lambda self: earlier(self.tab, "undelete"))
    @rule(at=ANY)
    def undelete(self, at):
        key = pick(earlier(self.tab, "undelete"), at)
        self.tab.do("undelete", key)
        again = self.deleted[self.tab, key] - self.undone
        self.kept |= again
        self.window.made |= again

    # Links, tabs and the device

    @rule(comes_back=st.booleans())
    def follow_a_link(self, comes_back):
        number, before = next(self.numbers), self.window.shown
        text = sheets.worksheet(number)
        self.tab.go(link_to(text))
        self.goes_to(Seen(prose(text), sheets.rows(number), sheets.words(number)))
        if comes_back and before != Seen():
            assert seen(self.tab) == self.window.shown
            self.tab.back()
            self.goes_to(before)

    @precondition(has_grid)
    @rule()
    def send_a_link(self):
        with Device() as elsewhere:
            shown = seen(elsewhere.open_tab(self.tab.fragment))
        assert shown == self.window.shown._replace(picture=b"")

    @rule()
    def reload(self):
        old = self.window
        chosen = pressed(old.tab) if old.shown.rows else []
        is_safe = is_saving(old.tab) and old.shown in self.kept and not self.windows[1:]
        self.lets_go(old)
        self.windows[0] = Window(old.tab.reload())
        assert self.window.shown._replace(picture=b"") == old.shown._replace(picture=b"") or (
            not is_safe
        )
        if is_safe:
            assert (self.window.shown, pressed(self.tab)) == (old.shown, chosen)

    @rule()
    def use_the_other_tab(self):
        if not self.windows[1:]:
            self.windows.append(Window(self.device.open_tab()))
        self.windows.reverse()

    @precondition(lambda self: self.windows[1:])
    @rule()
    def close_the_tab(self):
        self.lets_go(self.window)
        self.windows.pop(0).tab.close()

    @rule()
    def storage_fills_or_is_freed(self):
        self.device.is_full = not self.device.is_full
        for window in self.windows:
            if not self.device.is_full and not is_saving(window.tab):
                window.tab.do("save-again")
                assert is_saving(window.tab)

    @precondition(has_grid)
    @rule(turns=st.integers(0, 12), steps=st.lists(st.sampled_from(QUICK), min_size=2, max_size=3))
    def hurry(self, turns, steps):
        """Go on before the last answer or the last save is done."""
        self.tab.hurry = turns
        for step in steps:
            self.do_quickly(step)
        self.tab.hurry = None
        self.device.run()

    @precondition(has_grid)
    @rule(failure=st.sampled_from(["storage", "network"]), step=st.sampled_from([*QUICK, "paste"]))
    def meet_a_failure(self, failure, step):
        with self.device.failing(failure):
            self.do_quickly(step)
        if problem(self.tab) and not self.tab["retry", "hidden"]:
            self.tab.do("retry")
        if failure == "storage":
            assert not is_saving(self.tab)
            for window in self.windows:
                window.tab.do("save-again")

    def do_quickly(self, step):
        if step == "line":
            self.type_a_line()
        elif step == "cell":
            self.change_a_cell(col=next(self.numbers) % sheets.WIDTH)
        elif step == "list":
            self.edit_the_list(entry="x{}", dropped=0)
        else:
            self.take_text(way=step, listed=False)

    # What always holds

    @invariant()
    def each_tab_shows_its_document(self):
        for window in self.windows:
            assert seen(window.tab) == window.shown

    @invariant()
    def all_that_was_made_can_be_reached(self):
        warned = (w.made for w in self.windows if not is_saving(w.tab))
        assert self.kept.difference(self.device.reachable(), *warned) == set()

    @invariant()
    def the_counts_agree(self):
        tab, (_, rows, words, _) = self.tab, self.window.shown
        if words:
            found = [word for word in words if occurs(word, rows)]
            assert tab["verdict", "textContent"] == f"{len(found)} of {len(words)} found"
            assert f" {len(words)} word" in tab["summary", "textContent"]
            assert tab["word-list", "innerHTML"].count("word missing") == len(words) - len(found)
            assert tab["outlines", "innerHTML"].count('class="hue') >= len(found)
        elif rows:
            assert all(occurs(word, rows) for word in names(tab))
            assert tab["verdict", "textContent"].startswith(f"{len(names(tab))} word")

    @invariant()
    def each_tab_lists_what_is_stored(self):
        for window in self.windows:
            unlisted = set(self.device.drafts()) - set(earlier(window.tab))
            assert len(unlisted) <= 1  # the one in view


@pytest.mark.parametrize(
    "story",
    [
        "paste paste undo cell paste",
        "paste cell paste restore undo",
        "paste paste delete undo cell paste undelete",
        "photo new delete tab tab undelete reload",
        "fill paste paste delete fill",
    ],
)
def test_long_stories_that_chance_seldom_tells(story):
    user = User()
    steps = {
        "paste": lambda: user.take_text(way="paste", listed=True),
        "photo": lambda: user.take_photo(failure=""),
        "cell": lambda: user.change_a_cell(col=0),
        "restore": lambda: user.restore(at=0),
        "delete": lambda: user.delete(at=0),
        "undelete": lambda: earlier(user.tab, "undelete") and user.undelete(at=0),
        "tab": user.use_the_other_tab,
        "fill": user.storage_fills_or_is_freed,
    }
    with user.device:
        for step in story.split():
            (steps.get(step) or getattr(user, step))()
            user.each_tab_shows_its_document()
            user.all_that_was_made_can_be_reached()


TestUser = User.TestCase
TestUser.settings = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    stateful_step_count=25,
    suppress_health_check=list(HealthCheck),
)
