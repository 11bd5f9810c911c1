"""A document as JSON fields, and back. Anyone can write a link, so all that is read is checked."""

from collections.abc import Mapping
from typing import Any, get_args

from ..language.letters import exact, is_letter
from ..limits import MAX_CELLS, MAX_MARKS, MAX_WORDS
from ..puzzle import Choices, Puzzle, Role, Width
from ..puzzle.document import Document, Lexicon, Source
from ..puzzle.grid import ANY_DIRECTION, HOLE, Direction, Grid, Match, Paths
from ..puzzle.item import Item, Unread
from ..puzzle.line_choices import with_choices
from ..puzzle.scan import Scan
from ..sources.files import ENCODINGS
from ..sources.typed import clean

Fields = dict[str, Any]
_LEXICON = ("language", "dictionary", "dictionaryName", "dictionaryEncoding")


def _given(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value}


def to_fields(document: Document) -> Fields:
    """Those that differ from their defaults. The sources' bytes are stored beside them."""
    width, roles = document.choices
    return lexicon_fields(document.lexicon) | _given(
        {
            "puzzle": document.text,
            "encoding": document.encoding,
            "words": document.words,
            "paths": document.paths != "straight" and document.paths,
            "directions": document.directions != ANY_DIRECTION and sorted(document.directions),
            "shortest": document.shortest,
            "cover": document.cover,
            "width": width and width.columns,
            "widthLines": width and width.line is not None and [width.line],
            "roles": sorted(roles.items()),
            "sources": [_source_fields(source) for source in document.sources],
            "printed": document.is_printed,
            "items": [item_fields(item) for item in document.items],
            "corrections": [_corrections(item) for item in document.items if item.is_corrected],
        }
    )


def _source_fields(source: Source) -> Fields:
    return _given(
        {
            "name": source.name,
            "encoding": source.encoding,
            "pages": not source.is_whole and [source.pages_read, source.pages],
            "unread": [[one.page, one.said] for one in source.unread],
        }
    )


def lexicon_fields(lexicon: Lexicon) -> Fields:
    return _given(dict(zip(_LEXICON, lexicon, strict=True)))


def item_fields(item: Item) -> Fields:
    """The item as it was read, which is the part that seldom changes."""
    grid, words = item.original
    rest: Fields = {"words": words, "title": item.title, "scan": item.scan and item.scan.to_json()}
    rest |= {"file": item.file, "page": item.page, "aside": item.aside}
    if scan := item.scan:
        beyond = [[*cell, text] for cell, text in scan.beyond.items()]
        rest |= {"close": scan.is_close, "ignored": scan.ignored, "beyond": beyond}
    return {"id": item.id, "grid": grid.rows, **_given(rest)}


def _corrections(item: Item) -> Fields:
    letters = [[*cell, letter] for cell, letter in sorted(item.letters.items())]
    fields = {"id": item.id, "letters": letters, "words": item.words, "off": sorted(item.off)}
    return fields | _given({"verdicts": list(item.verdicts.items())})


def from_fields(fields: Mapping[str, Any], data: Mapping[int, bytes] = {}) -> Document:
    """Raises one of `DAMAGE` for anything but those fields. `data` has each source's bytes."""
    paths, encoding = fields.get("paths", "straight"), fields.get("encoding", "")
    roles = {_number(line): role for line, role in fields.get("roles", ())}
    _require(paths in get_args(Paths) and all(role in get_args(Role) for role in roles.values()))
    _require(not encoding or encoding in ENCODINGS)
    width = None
    if "width" in fields:
        width = Width(_number(fields["width"]), *map(_number, fields.get("widthLines", ())))
        _require(width.columns > 0)
    corrections = {one["id"]: one for one in fields.get("corrections", ())}
    items = map(to_item, fields.get("items", ()))
    sources = enumerate(fields.get("sources", ()))
    directions = frozenset(map(Direction, fields.get("directions", ANY_DIRECTION)))
    _require(bool(directions))
    document = Document(
        text=_text(fields.get("puzzle", "")),
        encoding=encoding,
        words=_text(fields.get("words", "")),
        lexicon=to_lexicon(fields),
        paths=paths,
        directions=directions,
        sources=tuple(_to_source(one, data.get(at, b"")) for at, one in sources),
        items=tuple(_corrected(item, corrections.get(item.id, {})) for item in items),
        is_printed=bool(fields.get("printed")),
        shortest=_number(fields.get("shortest", 0)),
        cover=bool(fields.get("cover")),
    )
    return with_choices(document, Choices(width, roles))


def _to_source(fields: Mapping[str, Any], data: bytes) -> Source:
    name, (read, pages) = _text(fields.get("name", "")), map(_number, fields.get("pages", (0, 0)))
    unread = (Unread(_text(said), name, _number(page)) for page, said in fields.get("unread", ()))
    return Source(data, read, pages, tuple(unread), name, _text(fields.get("encoding", "")))


def to_lexicon(fields: Mapping[str, Any]) -> Lexicon:
    lexicon = Lexicon(*(_text(fields.get(key, "")) for key in _LEXICON))
    _require(not lexicon.encoding or lexicon.encoding in ENCODINGS)
    return lexicon


def to_item(fields: Mapping[str, Any]) -> Item:
    grid = Grid(fields["grid"])
    _require(grid.height * grid.width <= MAX_CELLS and all(map(_text, set(grid.flat))))
    scan = None
    if "scan" in fields:
        scan = Scan.from_json(fields["scan"])._replace(
            is_close=bool(fields.get("close")),
            ignored=tuple(map(_text, fields.get("ignored", ()))),
            beyond={(int(r), int(c)): _text(text) for r, c, text in fields.get("beyond", ())},
        )
    puzzle = Puzzle(grid, tuple(map(_text, fields.get("words", ()))))
    title, file = _text(fields.get("title", "")), _text(fields.get("file", ""))
    page, aside = _number(fields.get("page", 0)), tuple(map(_text, fields.get("aside", ())))
    return Item(_number(fields["id"]), puzzle, title, scan, file=file, page=page, aside=aside)


def _corrected(item: Item, fields: Mapping[str, Any]) -> Item:
    grid, words = item.original.grid, fields.get("words")
    letters = {(_number(r), _number(c)): _text(text) for r, c, text in fields.get("letters", ())}
    off = frozenset(map(to_match, fields.get("off", ())))
    cells = *letters, *(match.cell(0) for match in off)
    _require(all(row < grid.height and col < grid.width for row, col in cells))
    _require(all(_is_cell(letter) for letter in letters.values()))
    if words is not None:
        words = tuple(map(_text, words))
    verdicts = {_text(word): bool(is_kept) for word, is_kept in fields.get("verdicts", ())}
    for texts in words or (), verdicts:
        _require(len(texts) <= MAX_WORDS and all(exact(w) and w == clean(w) for w in texts))
    return item._replace(letters=letters, words=words, off=off, verdicts=verdicts)


def to_match(fields: list[int]) -> Match:
    row, col, direction, length = map(_number, fields)
    return Match(row, col, Direction(direction), length)


def _is_cell(text: str) -> bool:
    return text == HOLE or (is_letter(text) and len(text) <= MAX_MARKS and text == clean(text))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("Text was expected.")
    return value


def _number(value: object) -> int:
    if type(value) is not int or value < 0:
        raise TypeError("A count was expected.")
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("These are not the fields of a document.")
