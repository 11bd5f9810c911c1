"""Text that comes in: a puzzle, a list for the one in view, a dictionary, or none of those."""

from contextlib import suppress

from ...language.letters import plain
from ...limits import PuzzleError, TransientError
from ...puzzle.document import Document, Lexicon
from ...puzzle.grid import Grid
from ...puzzle.pairs import onto
from ...reading.contents import contents
from ...reading.lists import entries
from ...reading.result import Reading
from ...reading.verdict import judged, lie_along, list_for, seems_a_list
from ...search import present
from ...sources.files import ENCODINGS, Decoded, decode, is_office, is_plain, recoded
from ...translation import later, tr, trn
from ..moves import changes, edits, history, look, work
from ..moves.edits import as_typed
from ..session import Session
from ..state import ORDINARY
from ..status import File, UnusedError
from ..update import Move
from .company import adding, beginning, in_view
from .solver import read
from .words import fetching, own_dictionary

_WORDY = 4  # words; an entry with more is a sentence


async def take(session: Session, content: str, name: str, change: str, encoding: str = "") -> Move:
    """Only a puzzle takes the place of what is on the screen. Anything doubtful is asked about."""
    document, run = Document(as_typed(content), encoding), session.platform.run
    if not session.state.document.text.strip():
        return await beginning(session, document, change)
    item = await in_view(session)
    grid = item.puzzle.grid if item else None
    alone, words, belongs = await run(judged(document.text, grid))
    if item and belongs:
        return adding(item, words)
    if isinstance(alone, Reading):
        if not (grid and await looks_like_words(session, alone)):
            return await beginning(session, document, change)
        words = await run(entries(document.text, [grid]))
    words, paths = words if _are_entries(words) else (), session.state.document.paths
    turn_up = grid is not None and await run(lie_along(paths, words, grid))
    if item and turn_up:
        return adding(item, words)
    if isinstance(alone, PuzzleError) and (alone.line is not None or not words):
        # Translators: {name} is a file's name or "What you pasted". {reason} is a sentence.
        message = tr("{name} was not opened. {reason}", name=name, reason=alone)
    else:
        # Translators: {name} is a file's name or "What you pasted".
        message = trn(
            "{name} looks like {n} word, but it is not in this grid.",
            "{name} looks like {n} words, but most of them are not in this grid.",
            len(words),
            name=name,
        )
    raise UnusedError(message, document.text, words, encoding)


def _are_entries(words: tuple[str, ...]) -> bool:
    """Whether they are several, and neither sentences nor spaced rows."""
    return bool(words[1:]) and all(len(word.split()) <= _WORDY for word in words)


async def looks_like_words(session: Session, reading: Reading) -> bool:
    async def judge() -> bool:
        return seems_a_list(reading)

    with suppress(TransientError):
        return await fetching(session, judge)
    return False


async def decoded(session: Session, data: bytes, name: str, encoding: str | None = None) -> Decoded:
    if is_office(data):
        await session.platform.package("office")
    elif encoding or not is_plain(data):
        await session.platform.package("encodings")
    await session.platform.pause(always=False)
    return decode(data, name, encoding)


async def file(session: Session, chosen: File, data: bytes) -> Move:
    content, encoding = await decoded(session, data, chosen.name, chosen.encoding)
    if not content.strip():
        raise PuzzleError(tr("{name} is empty.", name=chosen.name))
    item = await in_view(session) if encoding and len(data) <= ORDINARY else None
    if item and (words := await _best_list(session, data, item.puzzle.grid)):
        return adding(item, words)
    move = await take(session, content, chosen.name, changes.of_file(chosen.name), encoding)
    if not encoding or chosen.encoding:
        return move
    # Translators: of a file.
    remark = tr(
        "It was read as {encoding}. If its letters look wrong, choose another encoding.",
        encoding=encoding,
    )
    return lambda state: look.say(move(state), remark)


async def _best_list(session: Session, data: bytes, grid: Grid) -> tuple[str, ...]:
    """The grid tells the encoding of its list: it is the one that spells most of its words."""
    run, best, most = session.platform.run, tuple[str, ...](), 0
    for content in dict.fromkeys(data.decode(encoding, "replace") for encoding in ENCODINGS):
        words = () if "\ufffd" in content else await run(list_for(content, grid))
        if (found := sum(map(len, await run(present(grid, set(map(plain, words))))))) > most:
            best, most = words, found
    return best


async def dictionary(session: Session, chosen: File, data: bytes) -> Move:
    content, encoding = await decoded(session, data, chosen.name, chosen.encoding)
    await session.platform.run(own_dictionary(content))
    lexicon = Lexicon("", content, chosen.name, encoding)
    return lambda state: edits.use_lexicon(work.dismiss(state), lexicon)


async def recode(session: Session, encoding: str) -> Move:
    """Every letter may change, so the puzzles are told apart by their order."""
    old = session.state.document
    if not old.encoding:  # the user has gone to another puzzle
        return work.dismiss
    content = recoded(old.text, old.encoding, encoding)
    new = old._replace(text=content, encoding=encoding, items=())
    with suppress(PuzzleError):
        known = (await read(session)).items
        fresh = (await session.platform.run(contents(new))).items
        for item, again in zip(known, fresh, strict=False):
            grid, other = item.original.grid, again.original.grid
            if (grid.height, grid.width) == (other.height, other.width):
                item = item._replace(original=item.original._replace(grid=other))
            new = new.with_item(onto(item, again))
    new = new._replace(items=new.items or old.items)
    return lambda state: history.edit(state, new, later("a change of encoding"))
