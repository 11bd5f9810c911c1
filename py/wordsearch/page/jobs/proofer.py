"""Check a book once it is solved, and one puzzle when the user asks. Mend what they choose."""

from ...answer.rules import Rules
from ...language.rude import languages_checked
from ...limits import PuzzleError, TransientError
from ...proof.flaws import flaws_of
from ...proof.mends import Mend, Mender
from ...proof.report import reporting
from ...puzzle.item import Item
from ...steps import Steps
from ..moves import corrections, look, work
from ..session import Session
from ..state import State
from ..status import Done
from .words import fetch_english, fetching


def _is_due(state: State) -> bool:
    is_wanted = state.visit.checks or state.is_a_book
    return bool(is_wanted and isinstance(state.status, Done) and not state.is_proofed)


def _rules(state: State) -> Rules:
    return state.rules._replace(cover=False)  # a guess has no flaws


def watch(session: Session, before: State, state: State) -> None:
    if state.document is not before.document:
        session.cancel("proof")
    is_retold = state.speech != before.speech
    if is_retold and state.proof.document:
        session.apply(work.proof_again)
    if _is_due(state) and (is_retold or not _is_due(before)):
        session.start("proof", _proof(session), work.not_proofed)


async def _proof(session: Session) -> None:
    state, run = session.state, session.platform.run
    if state.solved:
        document, items = state.document, state.solved.items
        files, last = [source.name for source in document.sources], state.proof.report
        await fetch_english(session)
        report = await fetching(
            session, lambda: run(reporting(items, document.unread, files, _rules(state), last))
        )
        session.apply(work.proofed, document, report)


async def mend(session: Session, request: str) -> None:
    """The request is a way to mend, and the flaw's key, so a second click finds no flaw."""
    state, (way, _, key) = session.state, request.partition(" ")
    if not (item := corrections.in_view(state)):
        return
    try:
        change = await fetching(
            session, lambda: session.platform.run(_mending(state, item, way, key))
        )
    except TransientError:
        raise
    except PuzzleError as error:
        session.apply(look.say, str(error))
        return
    if change and corrections.in_view(session.state) == item:
        session.apply(corrections.mended, change)


def _mending(state: State, item: Item, way: str, key: str) -> Steps[Mend | None]:
    rules = _rules(state)
    solution = yield from rules.solving(item.puzzle)
    languages = languages_checked(item.puzzle, rules.language, item.title)
    mender = Mender(solution, rules, languages)
    if way == "afresh":
        return (yield from mender.laid_out())
    for flaw in (yield from flaws_of(solution, languages)):
        if key == flaw.key:
            return mender.dropped(flaw) if way == "list" else (yield from mender.mended(flaw))
    return None
