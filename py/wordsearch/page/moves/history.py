"""Drafts and their versions. No move here drops a draft: one that is left stays in `others`."""

from ...puzzle.document import Document
from ...puzzle.draft import MOST_STEPS, Draft, Version
from ...translation import tr
from ..state import Look, Proof, State, Visit
from .changes import spoken
from .look import go_to, look, say, visit


def started(tab: str, wants_hints: bool = False) -> State:
    return State(tab, draft=Draft(f"{tab}-0"), wants_hints=wants_hints)


def keyed(state: State, draft: Draft) -> tuple[State, Draft]:
    """The draft under a key that has never been used."""
    made = state.made + 1
    return state._replace(made=made), draft._replace(key=f"{state.tab}-{made}", is_borrowed=False)


def copied(state: State) -> State:
    """Go on in a copy of a borrowed draft, so that the original stays as its owner has it."""
    old = state.draft.key
    state, draft = keyed(state, state.draft)
    back, forward = (
        tuple(draft.key if key == old else key for key in keys)
        for keys in (state.back, state.forward)
    )
    return state._replace(draft=draft, back=back, forward=forward)


def _step(state: State) -> State:
    return state._replace(back=(*state.back, state.draft.key)[-MOST_STEPS:], forward=())


def edit(
    state: State, document: Document, change: str, caret: int | None = None, goes_on: bool = False
) -> State:
    """The same draft, changed. If the change `goes_on` from the last, the two are one step."""
    if document == state.document:
        return state
    version, draft = Version(document, change, caret), state.draft
    if goes_on and change == draft.now.change and not draft.future:
        return state._replace(draft=draft._replace(now=version), forward=())
    return look(_step(state), typed_list=None)._replace(draft=draft.then(version))


def _show(state: State, draft: Draft) -> State:
    others = {**state.others, state.draft.key: state.draft}
    others.pop(draft.key, None)
    # The last answer stays until the next is ready, unless that would give it away.
    solved = None if state.draft.hints else state.solved
    solved = solved and solved._replace(is_left=True)
    state = state._replace(draft=draft, others=others, solved=solved, proof=Proof())
    return say(state, "")._replace(look=Look(), visit=Visit())


def switch(state: State, draft: Draft) -> State:
    """Go to another draft, in a step that Undo takes back."""
    if draft.key == state.draft.key:
        return state
    is_blank = not (state.document.text or state.draft.past or state.draft.future)
    state = _show(state._replace(forward=()) if is_blank else _step(state), draft)
    return visit(state, is_untouched=True)


def open_version(state: State, version: Version, hints: bool = False) -> State:
    return switch(*keyed(state, Draft(now=version, hints=hints)))


def begin(state: State, document: Document, change: str = "") -> State:
    """Another puzzle. It has the user's own dictionary, and whatever was chosen on a blank page."""
    if state.document.text.strip():
        document = document._replace(lexicon=state.mine)
    else:
        document = document.with_rules_of(state.document)
    return visit(open_version(state, Version(document, change)), is_untouched=not change)


def new(state: State) -> State:
    return begin(state, Document()) if state.document.text else state


def _revised(state: State, draft: Draft) -> State:
    """Another version of the draft, at the puzzle whose corrections differ."""
    old, new = ({item.id: item for item in one.now.document.items} for one in (state.draft, draft))
    items = state.solved.items if state.solved and not state.solved.is_left else ()
    differ = [at for at, item in enumerate(items) if old.get(item.id) != new.get(item.id)]
    if differ and state.look.grid not in differ:
        state = go_to(state, differ[0])
    return look(state, typed_list=None)._replace(draft=draft)


def undo(state: State) -> State:
    draft = state.draft
    key = state.back[-1] if state.back else draft.key
    if key != draft.key:
        after = say(_show(state, state.others[key]), tr("Went back to the puzzle before."))
    elif draft.past:
        after = _revised(state, draft.undone())
        # Translators: {change} is a noun phrase, such as "adding words" or "a change of game".
        # It cannot be inflected, so write "Undone: {change}."
        after = say(after, tr("Undid {change}.", change=spoken(draft.now.change)))
    else:
        return state._replace(back=state.back[:-1])
    return after._replace(back=state.back[:-1], forward=(draft.key, *state.forward))


def redo(state: State) -> State:
    draft = state.draft
    key = state.forward[0] if state.forward else draft.key
    if key != draft.key:
        after = _show(state, state.others[key])
    elif draft.future:
        after = _revised(state, draft.redone())
        # Translators: as for "Undid {change}."
        after = say(after, tr("Redid {change}.", change=spoken(draft.future[0].change)))
    else:
        return state._replace(forward=state.forward[1:])
    return after._replace(back=(*state.back, draft.key), forward=state.forward[1:])
