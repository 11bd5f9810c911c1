"""The tools for students: the text output, a check of a program's, and the dictionary."""

from functools import cache

from ...language.accents import entries_for
from ...language.letters import exact
from ...language.word_lists import LANGUAGES, built_in
from ...puzzle.document import Lexicon
from ...puzzle.grid import LONGEST, SHORTEST
from ...rendering.phrases import plural
from ...rendering.tags import Html, join, tag
from ...sources.files import ENCODINGS, EncodingNeededError
from ..state import State
from .share import share
from .shown import Properties


def tools(state: State) -> Properties:
    document, lexicon = state.document, state.document.lexicon
    refusal = state.refusal if state.refusal and state.refusal.is_of_a_dictionary else None
    needs_encoding = bool(refusal and isinstance(refusal.error, EncodingNeededError))
    using = f"Using {dictionary_name(lexicon, len(state.dictionary or ()))}."
    if lexicon.encoding:
        using += f" It was read as {lexicon.encoding}. If its letters are wrong, choose another."
    return share(state) | {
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


@cache
def encodings(chosen: str) -> dict[str, object]:
    options = (tag("option", f"{name} ({use})", value=name) for name, use in ENCODINGS.items())
    none = "" if chosen else tag("option", "Choose…", value="", disabled=True)
    return {"innerHTML": join([none, *options]), "value": chosen}


def _output_note(state: State) -> str:
    if state.answer and not state.outputs and not state.error:
        return "The text output will be here when every grid is solved."
    if state.outputs and not state.document.is_whole:
        return f"This is the answer to only {state.document.progress}."
    return ""


def dictionary_name(lexicon: Lexicon, size: int) -> str:
    name = f"the built-in {LANGUAGES.get(lexicon.language, 'English')} dictionary"
    if lexicon.text:
        name = f"your dictionary, {lexicon.name}"
    return f"{name} ({plural(size, 'word')})" if size else name


def _looked_up(state: State) -> str:
    if not (word := state.tools.look_up.strip()) or not state.dictionary:
        return ""
    words, lexicon = state.dictionary, state.document.lexicon
    shortest = min(state.document.shortest or SHORTEST, SHORTEST)
    if not lexicon.text:
        words = built_in(lexicon.language or "en", shortest)
    if word in words:
        return f"“{word}” is in the dictionary."
    if entries := entries_for(word, words):
        shown = (f"“{words.spellings.get(entry, entry)}”" for entry in entries)
        return f"The dictionary has {' and '.join(shown)}."
    if lexicon.text or shortest <= len(exact(word)) <= LONGEST:
        return f"“{word}” is not in the dictionary."
    return f"“{word}” is not in the dictionary, which has words of {shortest} to {LONGEST} letters."


def _faults(state: State) -> Html:
    if (found := state.tools.faults) is None or not state.solved:
        return Html()
    listed = any(item.puzzle.words for item in state.solved.items)
    name = dictionary_name(state.document.lexicon, len(state.dictionary or ()))
    basis = "the puzzle’s own word list." if listed else f"{name}. Any order and repeats are right."
    headline = plural(len(found), "difference") if found else "The output is right."
    items = [tag("li", fault) for fault in (*found[:200], *"…" * (len(found) > 200))]
    return join(
        [
            tag("p", tag("strong", headline), cls="bad" if found else "good"),
            tag("ul", *items) if found else "",
            tag("p", f"Checked with {basis}", cls="hint"),
        ]
    )
