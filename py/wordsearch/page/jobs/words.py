"""Fetch and make dictionaries, when something first needs them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from ...language.dictionary import Dictionary
from ...language.prose import file_of, prose
from ...language.store import NotFetchedError
from ...language.word_lists import built_in
from ...limits import PuzzleError, TransientError
from ...reading import dictionary_in_steps
from ...steps import T, remembered
from ..moves import look, work
from ..session import Session
from ..state import State

_ENGLISH = ("dictionary.txt", "levels.txt", "short.txt", "names.txt", "rude.txt", file_of("en"))
GUESSING = ("starts.txt", "spellings.txt")
"""The files that tell a puzzle's language."""
own_dictionary = remembered(1)(dictionary_in_steps)


def watch(session: Session, before: State, state: State) -> None:
    is_new = state.document.lexicon != before.document.lexicon
    if state.tools.uses and (is_new or state.tools.uses != before.tools.uses):
        session.start("dictionary", _for_tools(session), _not_loaded)


async def _for_tools(session: Session) -> None:
    await dictionary(session)


def _not_loaded(state: State, error: PuzzleError) -> State:
    return look.tools(state, complaint=str(error))


async def fetching(session: Session, job: Callable[[], Awaitable[T]]) -> T:
    """The result of `job`, which is begun again whenever it needs a file that is not here yet."""
    while True:
        try:
            return await job()
        except NotFetchedError as missing:
            await session.platform.fetch(missing.args[0])


async def fetch_english(session: Session, *more: str) -> None:
    await asyncio.gather(*map(session.platform.fetch, (*_ENGLISH, *more)))


async def fetch_prose(session: Session, languages: Iterable[str]) -> None:
    """The words of hidden messages. With no network, the message is done without."""
    with suppress(TransientError):
        for language in languages:
            await session.platform.fetch(file_of(language))
            await session.platform.pause(always=False)
            prose(language)
            await session.platform.pause(always=False)


async def dictionary(session: Session) -> Dictionary:
    """The document's."""
    lexicon = session.state.document.lexicon

    async def made() -> Dictionary:
        await fetch_english(session)
        if lexicon.text:
            return await session.platform.run(own_dictionary(lexicon.text))
        return built_in(lexicon.language or "en")

    if not (words := session.state.dictionary):
        words = await fetching(session, made)
        session.apply(work.loaded, lexicon, words)
    return words
