"""What is said of a near miss, and the buttons that mend it."""

from ...answer.near_misses import NearMiss
from ...answer.solution import Word
from ...language.word_lists import english
from ...proof.flaws import misprint
from ...rendering.phrases import almost
from ...rendering.tags import Html, tag
from ...translation import tr
from ..answer import Answer
from ..state import State

_NAMED = 3  # words that a change would break


def _blames_list(state: State, word: Word, miss: NearMiss) -> bool:
    return state.has_words and miss.blames_list(word.text, state.dictionary or english())


def said(state: State, answer: Answer, word: Word, miss: NearMiss) -> str:
    sentences = [tr("Near miss: {what}.", what=almost(word.text, miss))]
    if _blames_list(state, word, miss):
        sentences.append(tr("The list is the likelier misprint."))
    if miss.is_one_letter and (lost := answer.solution.needing(miss.cell)):
        sentences.append(tr("Changing it breaks {words}.", words=", ".join(lost[:_NAMED])))
    return " ".join(sentences)


def mends(state: State, word: Word, miss: NearMiss) -> list[Html]:
    buttons = []
    if _blames_list(state, word, miss) or not miss.is_one_letter:
        spelled = miss.spelled.upper() if word.text.isupper() else miss.spelled.lower()
        spelled = spelled.capitalize() if word.text.istitle() else spelled
        label = tr("List {word} instead", word=spelled)
        buttons.append(tag("button", label, data_do="respell", data_arg=f"{spelled} {word.text}"))
    if miss.is_one_letter:
        label = tr("Change {old} to {new}", old=miss.has, new=miss.needs)
        change = f"{miss.cell[0]} {miss.cell[1]} {miss.needs}"
        buttons.append(tag("button", label, data_do="put", data_arg=change))
    elif miss is word.near_misses[0] and not state.hints:
        label = tr("Swap them back") if miss.has and miss.needs else tr("Correct the grid")
        buttons.append(tag("button", label, data_do="mend", data_arg=f"grid {misprint(word).key}"))
    return buttons
