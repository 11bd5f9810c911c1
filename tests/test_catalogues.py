"""The catalogues are whole, and the tool that keeps them so."""

import ast
import builtins
import pickle
import re

import pytest
from babel.messages import Message

import pseudo
from tools import catalogues, marked
from wordsearch import PuzzleError, translation
from wordsearch.language.store import CHECKOUT
from wordsearch.site.catalogues import Catalogue, compiled, read
from wordsearch.site.precompile import NATIVE
from wordsearch.translation import number, sentences, spoken_cache, tr, trn

WORDS = "{n} word in {name}", "{n} words in {name}"
SLOVA = "jedno slovo v {name}", "{n} slova v {name}", "{n} slov v {name}"


@pytest.fixture(scope="module")
def wanted():
    return marked.template(CHECKOUT)


@pytest.fixture
def speak():
    yield lambda language, *said: translation.speak(language, compiled(language, said))
    translation.speak("en")


def template(*texts):
    return Catalogue("en", [Message(text, locations=[("page.py", 7)]) for text in texts])


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_a_catalogue_is_whole(language, wanted):
    faults = list(catalogues.faults(catalogues.path_of(language), wanted))
    assert not faults, "\n".join(["See docs/translations.md.", *faults])


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("Row {row}", "Řádek {row}"), ""),
        (Message("Row {row}", ""), "missing"),
        (Message("Row {row}", "Řádek {row}", flags=["fuzzy"]), "fuzzy"),
        (Message("Row {row}", "Řádek"), "differs in {row}"),
        (Message("Row {row}", "Řádek {row} {n}"), "differs in {n}"),
        (Message("Row {row}", "Řádek {row:d}"), "differs in {row:d} {row}"),
        (Message("Row {row}", "Řádek {row}}"), "has a stray brace"),
        (Message(WORDS, SLOVA), ""),
        (Message(WORDS, (*SLOVA[:2], "")), "needs 3 plural forms"),
        (Message(WORDS, (*SLOVA[:2], "{n} slov")), "differs in {name}"),
    ],
)
def test_faults(tmp_path, message, fault):
    catalogues.write(path := tmp_path / "cs.po", Catalogue("cs", [message]))
    expected = [f"{fault}: {message.id!r}"] if fault else []
    assert list(catalogues.faults(path, template(message.id))) == expected


def test_a_text_that_is_new_and_one_that_is_gone(tmp_path):
    catalogues.write(path := tmp_path / "cs.po", Catalogue("cs", [Message("Old", "Starý")]))
    assert list(catalogues.faults(path, template("New"))) == ["missing: 'New'", "obsolete: 'Old'"]


def test_an_update_keeps_the_work_and_does_not_churn(tmp_path):
    old = [Message(WORDS, SLOVA), Message("Turn the picture", "Otočit"), Message("Gone", "Pryč")]
    catalogues.write(path := tmp_path / "cs.po", Catalogue("cs", old))
    wanted = template(WORDS, "Turn this picture", "Zoom")
    catalogues.update(path, wanted)
    text = path.read_text("utf-8")
    assert [one.string for one in read(path) if one.id] == [SLOVA, "Otočit", ""]
    assert [fault.split(":")[0] for fault in catalogues.faults(path, wanted)] == [
        "fuzzy",
        "missing",
    ]
    assert ("#: page.py\n" in text, "Machine-translated" in text) == (True, True)
    assert "Date" not in text + compiled("cs", read(path)).decode("latin-1")
    catalogues.update(path, wanted)
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("language", ["de", "fr", "ru"])
def test_a_filled_catalogue_has_no_faults(tmp_path, wanted, language):
    path = tmp_path / f"{language}.po"
    catalogues.write(path, Catalogue(language, pseudo.messages(language, wanted)))
    catalogues.update(path, wanted)
    assert list(catalogues.faults(path, wanted)) == []


def test_what_is_marked_in_python():
    source = """
# Translators: a verb,
# on a button.
a = later("Check")
b = tr("In " "{place}", place=trn("{n} row", "{n} rows", 2))
c = f"{tr('Inside')}", tr(NAMES["key"]), other("No")
"""
    assert list(marked.in_python(source)) == [
        ("Check", ["a verb, on a button."]),
        ("In {place}", []),
        (("{n} row", "{n} rows"), []),
        ("Inside", []),
    ]


def test_what_is_marked_in_a_script():
    source = """
// Translators: a file.
show(() => host.tr("Opening {name}…", { name: "no" }));
show(`${host.tr("Inside")}`, host.tr(other), "No");
"""
    assert list(marked.in_script(source)) == [("Opening {name}…", ["a file."]), ("Inside", [])]


def test_what_is_marked_in_the_page():
    source = """<!doctype html><title>Title</title>
<meta name="description" content="About"><meta name="viewport" content="no">
<p title="Tip"> Two\n  words <!-- Translators: a verb. --><b>Check</b> × <img alt="Photo"></p>
<textarea placeholder="One&#10;two">No</textarea><template><p title="No">No</p></template>
<div translate="no" aria-label="Letters"><i title="No">No</i></div><py-config>no</py-config>"""
    found = dict(marked.in_page(source))
    assert "|".join(found) == "Title|About|Tip|Two words|Check|Photo|One\ntwo|Letters"
    assert {text: notes for text, notes in found.items() if notes} == {"Check": ["a verb."]}


def test_plurals_follow_the_language(speak):
    speak("cs", Message(WORDS, SLOVA), Message("Doubt", "Pochyba", flags=["fuzzy"]))
    assert [trn(*WORDS, count, name="{x}") for count in (1, 3, 5000)] == [
        "jedno slovo v {x}",
        "3 slova v {x}",
        "5\xa0000 slov v {x}",
    ]
    assert (tr("Doubt"), tr("")) == ("Doubt", "")


@pytest.mark.parametrize(
    ("language", "numbers"),
    [
        ("en", ["1,234", "1,234,567"]),
        ("de", ["1.234", "1.234.567"]),
        ("es", ["1234", "1.234.567"]),
        ("fr", ["1\u202f234", "1\u202f234\u202f567"]),
        ("pl", ["1234", "1\xa0234\xa0567"]),
    ],
)
def test_numbers(speak, language, numbers):
    speak(language)
    assert [number(1234), number(1234567)] == numbers


def test_an_error_is_said_again_with_all_that_is_in_it(speak):
    cause = PuzzleError(tr("Over {most}.", most=number(2000)))
    error = PuzzleError(sentences(tr("No."), "", cause))
    assert str(pickle.loads(pickle.dumps(error))) == "No. Over 2,000."
    speak("de", Message("No.", "Nein."), Message("Over {most}.", "Über {most}."))
    assert str(error) == "Nein. Über 2.000."


def test_a_cache_ends_with_its_language(speak):
    rows = spoken_cache(1)(lambda count: [tr("Row")] * count)
    assert rows(1) is rows(1)
    speak("de", Message("Row", "Zeile"))
    assert rows(1) == ["Zeile"]


def test_no_error_that_the_page_can_show_is_left_unmarked():
    def unmarked(node):
        if isinstance(node, ast.Constant) and re.search(r"\w \w", str(node.value)):
            yield node.value
        elif not (isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "trn")):
            for child in ast.iter_child_nodes(node):
                yield from unmarked(child)

    package = CHECKOUT / "py/wordsearch"
    folders = "answer", "page", "proof", "reading", "sources"
    paths = [path for folder in folders for path in (package / folder).rglob("*.py")]
    shipped = [one for one in paths if not str(one.relative_to(package.parent)).startswith(NATIVE)]
    nodes = [node for path in shipped for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    raised = [node for node in nodes if isinstance(node, ast.Raise) and node.exc]
    ours = [node for node in raised if not hasattr(builtins, ast.unparse(node.exc).split("(")[0])]
    assert (len(ours) > 50, [text for node in ours for text in unmarked(node)]) == (True, [])
