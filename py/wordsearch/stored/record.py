"""A draft as the record that is stored, and back."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..language.letters import has_letters
from ..puzzle.document import Document, Lexicon, Source
from ..puzzle.draft import Draft, Pins, Version
from ..steps import Steps
from ..translation import tr, trn
from . import VERSION
from .fields import Fields, item_fields, lexicon_fields, to_fields, to_item, to_lexicon
from .older import upgraded

FILE = "file "
"""Begins the key of a file, which is stored once however many drafts have it."""
Record = dict[str, Any]
Files = dict[str, str | bytes]

_SOURCE = "source"
_LONG = 20_000  # characters of text that go into a file
_STEPS, _LONG_STEPS = 30, 1  # of Undo and of Redo, which are kept of a short text and a long one
_TITLE = 60  # characters


class Packed(NamedTuple):
    record: Record
    files: Files
    """Those that the record names."""


def _source(at: int) -> str:
    return f"{_SOURCE} {at}" if at else _SOURCE


def _packed(
    fields: Fields, sources: Sequence[Source] = (), known: Mapping[str | bytes, str] = {}
) -> Packed:
    """`known` has the keys of some contents, which take time to work out."""
    contents: Files = {
        key: text for key, text in fields.items() if isinstance(text, str) and len(text) > _LONG
    }
    if "items" in fields:  # scans are large, and most steps share them
        contents["items"] = json.dumps(fields["items"], separators=(",", ":"))
    contents |= {_source(at): source.data for at, source in enumerate(sources) if source.data}
    keys = {name: known.get(content) or _key(content) for name, content in contents.items()}
    rest = {name: value for name, value in fields.items() if name not in keys}
    return Packed({"fields": rest, "files": keys}, {keys[name]: contents[name] for name in keys})


def _unpacked(
    step: Mapping[str, Any], files: Mapping[str, bytes]
) -> tuple[Fields, dict[int, bytes]]:
    """A step's fields and its sources. A file that the browser has lost is left out."""
    named = {name: files[key] for name, key in step.get("files", {}).items() if key in files}
    count = len(step["fields"].get("sources", ())) or 1
    data = {at: named.pop(_source(at)) for at in range(count) if _source(at) in named}
    fields = step["fields"] | {name: content.decode() for name, content in named.items()}
    if "items" in named:
        fields["items"] = json.loads(fields["items"])
    elif "printed" in fields:
        del fields["printed"]
    return fields, data


class Packer:
    """Makes records. It remembers the steps of the last one, which the next mostly repeats."""

    def __init__(self) -> None:
        self._steps: dict[int, tuple[Document, Packed]] = {}

    def packed(self, draft: Draft, saved: int) -> Packed:
        before, self._steps = self._steps, {}
        files: Files = {}
        keys = {data: key for _, one in before.values() for key, data in one.files.items()}

        def step(version: Version) -> Record:
            document = version.document
            known = before.get(id(document))
            one = known[1] if known else _packed(to_fields(document), document.sources, keys)
            self._steps[id(document)] = document, one
            files.update(one.files)
            return one.record | {"change": version.change}

        most = _STEPS if len(draft.now.document.text) <= _LONG else _LONG_STEPS
        record = step(draft.now) | {
            "version": VERSION,
            "saved": saved,
            "title": title(draft),
            "past": [step(version) for version in draft.past[-most:]],
            "future": [step(version) for version in draft.future[:most]],
            "pins": [
                [item_fields(item), list(chosen.items()), list(hinted.items())]
                for item, chosen, hinted in draft.pins.values()
            ],
            "hints": draft.hints,
        }
        return Packed(record, files)


def _steps(record: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return [*record.get("past", ()), record, *record.get("future", ())]


def files_of(record: Mapping[str, Any]) -> set[str]:
    return {key for step in _steps(record) for key in step.get("files", {}).values()}


def to_draft(key: str, record: Mapping[str, Any], files: Mapping[str, bytes]) -> Steps[Draft]:
    """A record of version 1 is just `fields`."""
    versions, document = [], Document()
    for step in _steps(record):
        fields, data = _unpacked(step, files)
        document = yield from upgraded(fields, record["version"], data, document.items)
        versions.append(Version(document, step.get("change", "typing")))
        yield 0
    pins = [Pins(to_item(item), dict(a), dict(b)) for item, a, b in record.get("pins", ())]
    at = len(record.get("past", ()))
    return Draft(
        key,
        versions[at],
        tuple(versions[:at]),
        tuple(versions[at + 1 :]),
        {one.item.id: one for one in pins},
        bool(record.get("hints")),
    )


def adds_nothing(record: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether a record holds only what another shows."""
    if record["version"] != VERSION or record["past"] or record["future"] or record["pins"]:
        return False
    one, two = (json.dumps([r["fields"], r["files"]], sort_keys=True) for r in (record, other))
    return one == two


def packed_lexicon(lexicon: Lexicon) -> Packed:
    return _packed(lexicon_fields(lexicon))


def stored_lexicon(record: Mapping[str, Any], files: Mapping[str, bytes]) -> Lexicon:
    return to_lexicon(_unpacked(record, files)[0])


def title(draft: Draft) -> str:
    """Its first line or, if that could be a row, its first three, which tell drafts apart."""
    if (names := [one.name for one in draft.now.document.sources if one.name])[1:]:
        return f"{len(names)} files: {', '.join(names)}"[:_TITLE]
    texts = (one.document.text for one in (draft.now, *draft.future, *reversed(draft.past)))
    text = next(filter(str.strip, texts), "")
    lines = [" ".join(line.split()) for line in text[:400].splitlines() if has_letters(line)]
    lines = [line for line in lines if "__" not in line] or lines  # every sheet has a name line
    is_heading = lines and " " in lines[0] and len(max(lines[0].split(), key=len)) > 2
    return " · ".join(lines[: 1 if is_heading else 3])[:_TITLE]


def shown_title(stored: str) -> str:
    """A title is stored in English, so that it is the same in every tab."""
    if book := re.fullmatch(r"([1-9][0-9]{0,2}) files: (.*)", stored):
        return trn("{n} file: {names}", "{n} files: {names}", int(book[1]), names=book[2])
    # Translators: in place of the title of a draft that has no text.
    return stored or tr("(blank)")


def _key(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return f"{FILE}{len(data)}-{zlib.crc32(data):x}-{zlib.adler32(data):x}"
