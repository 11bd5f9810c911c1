"""How a grid with no list is played, and what the user says of the words that fill one."""

from ...language.letters import plain
from ...language.patterns import is_pattern
from ...puzzle.document import Lexicon
from ...puzzle.game import BOGGLE, FILLWORD, STRANDS, WORD_SEARCH, Game
from ...reading.verdict import typed_entries
from ...translation import later, tr
from ..state import Filter, State
from .corrections import in_view
from .history import edit
from .look import look, say

_CHANGE = later("a change of game")


def play(state: State, game: Game) -> State:
    state = look(state, others=False, filter=Filter(), route=0)
    return edit(state, state.document.with_game(game), _CHANGE)


def take_offer(state: State) -> State:
    game = state.solved.advice.game if state.solved and state.is_current else None
    if not game:
        return state
    return play(state, (_filled_before(state) or game) if game.cover else game)


def _filled_before(state: State) -> Game | None:
    games = (version.document.game for version in reversed(state.draft.past))
    return next((game for game in games if game.cover), None)


def switch(state: State, name: str) -> State:
    """To straight words, bending ones, or those that fill the grid."""
    is_fillword = state.document.paths == "snake" or state.document.lexicon.language == "ru"
    cover = _filled_before(state) or (FILLWORD if is_fillword else STRANDS)
    games = {"bend": BOGGLE, "cover": cover}
    return play(state, games.get(name, WORD_SEARCH))


def as_before(state: State, game: Game, language: str) -> State:
    """Play it as the last board of its kind was played."""
    document = state.document.with_game(game)
    if document.lexicon == Lexicon():
        document = document._replace(lexicon=Lexicon(language))
    return edit(state, document, _CHANGE)


def judge(state: State, verdicts: dict[str, bool | None], change: str) -> State:
    """Keep or strike some words or, with None, leave them to be guessed again."""
    if not (item := in_view(state)):
        return state
    forms = set(map(plain, verdicts))
    kept = {word: said for word, said in item.verdicts.items() if plain(word) not in forms}
    kept |= {word: said for word, said in verdicts.items() if said is not None}
    return edit(state, state.document.with_item(item._replace(verdicts=kept)), change)


def know(state: State) -> State:
    """Keep the words that the user has typed."""
    words = typed_entries(state.look.typed_word, ())
    if not words or any(map(is_pattern, words)):
        return say(state, tr("Type a whole word first."))
    return judge(look(state, typed_word=""), dict.fromkeys(words, True), later("adding a word"))
