"""Many states of the page, in a made-up language."""

import re
from functools import partial

import pytest

import pseudo
import samples
import sheets
from device import Device
from screen import problem, seen
from tools.marked import in_page
from wordsearch import translation
from wordsearch.page.moves import look, work
from wordsearch.sources.files import ENCODINGS

_TEXTS = ("textContent", "placeholder", "title", "alt", "aria-label")
_FILE_NAMES = ("mine", "fileone", "filetwo")
_VERBATIM = ("output", "leftover", "message-text")


def pasted(text, *actions):
    def scene(tab):
        tab.paste(text)
        for action in actions:
            tab.do(*action)

    return scene


def checked(tab):
    tab.paste(samples.UNFIT)
    tab.apply(look.visit, checks=True, lines=True)


def a_cell(tab):
    tab.paste(samples.WORKSHEET)
    tab.do("tools")
    tab.apply(look.look, cell=(0, 0))


def a_photo(tab):
    tab.open(sheets.photo(1))
    tab.apply(look.visit, lines=True)


def refused(tab):
    tab.paste(samples.SOUND)
    tab.paste("GNU\nEMU\nLYNX")


def unsolvable(tab):
    tab.type("2\n4 4\nsyrt\ngt\n")
    tab.apply(work.solve)


def earlier(tab):
    tab.paste(samples.SOUND)
    tab.paste(samples.SQUARE)


def a_program(tab):
    tab.paste(samples.BATCH)
    tab.do("printed", value="cats")
    tab.do("check")


SCENES = {
    "blank": lambda tab: None,
    "a list": pasted(samples.WORKSHEET),
    "a chosen word": pasted(samples.WORKSHEET, ("pin", "SUN")),
    "hints": pasted(samples.WORKSHEET, ("hints", "", "", True), ("pin", "MOON")),
    "other words": pasted(samples.WORKSHEET, ("source", "others")),
    "a mend undone": pasted(samples.WORKSHEET, ("put", "0 4 E"), ("undo",)),
    "printing": pasted(samples.WORKSHEET, ("print", "both"), ("copy-table",)),
    "a batch": pasted(samples.BATCH, ("step", "1")),
    "another language": pasted(samples.SPANISH),
    "bending": pasted(samples.BOGGLE, ("game", "bend")),
    "a cover": pasted(samples.FILLWORD, ("game", "cover")),
    "a book": lambda tab: tab.open(sheets.book(1, 3)),
    "files": lambda tab: tab.open_all(fileone=samples.UNFIT, filetwo=b""),
    "no grid": lambda tab: tab.open(sheets.photo_of_list(1)),
} | {
    scene.__name__: scene
    for scene in (checked, a_cell, a_photo, refused, unsolvable, earlier, a_program)
}


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    translation.speak("en")


def speak(tab, language="cs"):
    tab.act(lambda: tab.app.speak(language, b"" if language == "en" else pseudo.compiled(language)))


def texts(properties):
    for name, wanted in properties.items():
        for key, value in wanted.items() if name not in _VERBATIM else ():
            if key == "innerHTML":
                yield from (text for text, _ in in_page(value))
            elif key in _TEXTS and value:
                yield value


def own_text(state):
    """What is not the page's to translate: the puzzles and the words that are found in them."""
    yield from (state.document.text, state.tools.printed, *state.outputs)
    if answer := state.answer:
        yield from (entry.word.text for entry in (*answer.listed, *(answer.others or ())))


def test_all_that_python_draws_is_marked(monkeypatch):
    drawn, own, found = set(), set(), set()

    def draw(tab, properties):
        drawn.update(texts(properties))
        own.update(own_text(tab.session.state))

    for scene in SCENES.values():
        with Device() as device:
            speak(tab := device.open_tab())
            monkeypatch.setattr(tab, "draw", partial(draw, tab))
            tab.act(tab.session.draw)
            scene(tab)
            for sheet in tab.outlet.held:
                tab.draw({"key": {"innerHTML": sheet}})
        found |= pseudo.unmarked(drawn, " ".join([*own, *ENCODINGS, *_FILE_NAMES, "shit"]))
        drawn.clear()
        own.clear()
    kinds = sorted({re.sub(r"\d+", "#", text) for text in found})
    assert not kinds, "\n".join(["These are not marked, or not wholly:", *kinds])


@pytest.mark.parametrize("scene", SCENES)
def test_a_change_of_language_leaves_what_it_would_have_been_all_along(scene):
    def drawn(before, after):
        with Device() as device:
            speak(tab := device.open_tab(), before)
            SCENES[scene](tab)
            tab.apply(look.say, "")  # it is gone in a moment anyway
            if after:
                speak(tab, after)
            return {part: value for part, value in tab.drawn.items() if "progress" not in part[0]}

    assert drawn("en", "cs") == drawn("cs", "")
    assert drawn("cs", "en") == drawn("en", "")


@pytest.mark.parametrize("turns", range(0, 60, 6))
def test_a_change_of_language_in_the_middle_of_the_work(tab, turns):
    tab.hurry = turns
    tab.open(sheets.book(1, 3))
    tab.hurry = None
    speak(tab)
    state = tab.session.state
    assert (seen(tab).rows, state.total, state.is_proofed) == (sheets.rows(1), 3, True)


def test_a_refusal_is_said_again(tab):
    async def broken():
        raise KeyError

    tab.device.run(lambda: tab.session.start("", broken()))
    tab.logged.clear()
    speak(tab)
    said = pseudo.said("Something went wrong ({error}). Your work is safe.")
    assert problem(tab) == said.format(error="KeyError")
