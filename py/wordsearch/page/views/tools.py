"""The rules and the dictionary, and what is there for programmers."""

from itertools import groupby

from ...language.accents import entries_for
from ...language.dictionary import Dictionary
from ...language.letters import exact
from ...language.word_lists import LANGUAGES, built_in
from ...puzzle.document import Lexicon
from ...puzzle.grid import LONGEST, SHORTEST
from ...rendering.phrases import ARROWS, HEADINGS, joined
from ...rendering.tags import Html, join, tag
from ...sources.files import ENCODINGS, EncodingNeededError
from ...translation import spoken_cache, tr, trn
from ..state import State
from .share import share
from .shown import Properties

_MOST_FAULTS = 200


def tools(state: State) -> Properties:
    document, lexicon = state.document, state.document.lexicon
    refusal = state.refusal if state.refusal and state.refusal.is_of_a_dictionary else None
    needs_encoding = bool(refusal and isinstance(refusal.error, EncodingNeededError))
    using = dictionary_name(lexicon, len(state.dictionary or ()))
    if lexicon.encoding:
        using += " " + tr(
            "It was read as {encoding}. If its letters are wrong, choose another.",
            encoding=lexicon.encoding,
        )
    return (
        share(state)
        | _strings(state)
        | {
            "output": {"parts": state.outputs},
            "outputs": {"hidden": not state.outputs},
            "output-note": {"textContent": _output_note(state)},
            "faults": {"innerHTML": _faults(state)},
            "dictionary-name": {
                "textContent": str(refusal.error) if refusal else state.tools.complaint or using
            },
            "own-dictionary": {"hidden": not lexicon.text},
            "dictionary-encoding-choice": {"hidden": not (needs_encoding or lexicon.encoding)},
            "dictionary-encoding": encodings("" if needs_encoding else lexicon.encoding),
            "language": {"value": lexicon.language or "en"},
            "paths": {"value": document.paths},
            "shortest": {"value": str(document.shortest or "")},
            "cover": {"checked": document.cover},
            "looked-up": {"textContent": _looked_up(state)},
            "found-only": {"checked": state.tools.found_only},
        }
    )


@spoken_cache(None)
def encodings(chosen: str) -> dict[str, object]:
    options = (tag("option", f"{name} ({tr(use)})", value=name) for name, use in ENCODINGS.items())
    none = "" if chosen else tag("option", tr("Choose…"), value="", disabled=True)
    return {"innerHTML": join([none, *options]), "value": chosen}


def _output_note(state: State) -> str:
    if state.answer and not state.outputs and not state.error:
        return tr("The text output will be here when every grid is solved.")
    if state.outputs and not state.document.is_whole:
        return tr("Only {progress} have been read.", progress=state.document.progress)
    return ""


def dictionary_name(lexicon: Lexicon, size: int) -> str:
    """A sentence."""
    name = lexicon.name if lexicon.text else tr(LANGUAGES.get(lexicon.language, LANGUAGES["en"]))
    if size:
        name = trn("{name} ({n} word)", "{name} ({n} words)", size, name=name)
    if lexicon.text:
        return tr("Your dictionary: {name}.", name=name)
    return tr("Built-in dictionary: {name}.", name=name)


def _looked_up(state: State) -> str:
    if not (word := state.tools.look_up.strip()) or not state.dictionary:
        return ""
    words, lexicon = state.dictionary, state.document.lexicon
    shortest = min(state.document.shortest or SHORTEST, SHORTEST)
    if not lexicon.text:
        words = built_in(lexicon.language or "en", shortest)
    if word in words:
        return tr("“{word}” is in the dictionary.", word=word)
    if entries := entries_for(word, words):
        spellings = [f"“{words.spellings.get(entry, entry)}”" for entry in entries]
        return tr("The dictionary has {words}.", words=joined(spellings))
    if lexicon.text or shortest <= len(exact(word)) <= LONGEST:
        return tr("“{word}” is not in the dictionary.", word=word)
    return tr(
        "“{word}” is not in the dictionary, which has words of {fewest} to {most} letters.",
        word=word,
        fewest=shortest,
        most=LONGEST,
    )


def _faults(state: State) -> Html:
    if (found := state.tools.faults) is None or not state.solved:
        return Html()
    basis = tr("Checked with the puzzle’s own word list.")
    if not any(item.puzzle.words for item in state.solved.items):
        name = dictionary_name(state.document.lexicon, len(state.dictionary or ()))
        basis = f"{name} {tr('Any order and repeats are right.')}"
    basis_line = tag("p", basis, cls="hint")
    if not found:
        return join([tag("p", tag("strong", tr("The output is right.")), cls="good"), basis_line])
    headline = tag("strong", trn("{n} difference", "{n} differences", len(found)))
    texts = [*found[:_MOST_FAULTS], "…"] if found[_MOST_FAULTS:] else found
    items = tag("ul", *(tag("li", text) for text in texts))
    return join([tag("p", headline, cls="bad"), items, basis_line])


def _strings(state: State) -> Properties:
    """Every string from the chosen cell, with the dictionary's words ticked."""
    answer, start = None if state.hints else state.answer, state.look.cell
    parts: list[Html] = []
    if answer and start and state.tools.uses:
        dictionary = state.dictionary or Dictionary(())
        for direction, runs in groupby(answer.grid.runs_from(*start), lambda run: run.direction):
            arrow, items = tag("span", ARROWS[direction], aria_hidden="true"), list[str]()
            for text in (answer.grid.string(*start, run.length, direction) for run in runs):
                is_word = entries_for(text, dictionary)
                items += tag("mark", f"{text} ✓") if is_word else tag("span", text), " "
            parts += tag("dt", arrow, " ", tr(HEADINGS[direction])), tag("dd", *items)
    return {
        "strings-box": {"hidden": not answer},
        "strings-note": {"textContent": "" if start else tr("Choose a cell of the grid first.")},
        "strings": {"innerHTML": join(parts)},
    }
