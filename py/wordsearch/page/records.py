"""A draft as the record that is stored, and back (docs/storage.md)."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..language.letters import has_letters
from ..puzzle.document import Document
from ..reading.writing import from_version_1
from .state import Version

VERSION = 2
FILE = "file "
"""Begins the key of a file, which is stored once however many drafts have it."""
_LONG = 20_000  # characters
_STEPS = 30


def to_record(
    versions: Sequence[Version], saved: int
) -> tuple[dict[str, Any], dict[str, str | bytes]]:
    """The record of a puzzle's versions, oldest first, and the files that it names."""
    files: dict[str, str | bytes] = {}

    def stored(version: Version) -> dict[str, Any]:
        fields, named = version.document.to_json(), {}
        contents = {
            key: text for key, text in fields.items() if isinstance(text, str) and len(text) > _LONG
        }
        for key, content in (contents | {"source": version.document.source}).items():
            if content:
                named[key] = _key(content)
                files[named[key]] = content
                fields.pop(key, None)
        return {"fields": fields, "files": named, "change": version.change}

    *past, now = map(
        stored, versions[-_STEPS if len(versions[-1].document.puzzle) <= _LONG else -2 :]
    )
    return {
        "version": VERSION,
        "saved": saved,
        "title": title(versions[-1].document),
        "past": past,
        **now,
    }, files


def files_of(record: Mapping[str, Any]) -> set[str]:
    return {
        key for step in (*record.get("past", ()), record) for key in step.get("files", {}).values()
    }


def from_record(
    record: Mapping[str, Any], files: Mapping[str, bytes]
) -> list[tuple[Document, str]]:
    """Each version, with the change that made it. A record of version 1 is just `fields`."""
    versions = []
    for step in *record.get("past", ()), record:
        named = {field: files[key] for field, key in step.get("files", {}).items()}
        source = named.pop("source", b"")
        document = Document.from_json(
            step["fields"] | {field: data.decode() for field, data in named.items()}
        )
        document = from_version_1(document) if record["version"] == 1 else document
        versions.append((document._replace(source=source), step.get("change", "")))
    return versions


def title(document: Document) -> str:
    """Its first line, with the last if that could be a row, which tells drafts apart."""
    text = document.puzzle or document.words or document.dictionary_name or "A picture"
    lines = [" ".join(line.split()) for line in text[:400].splitlines() if has_letters(line)]
    return " · ".join(
        lines[:1]
        if lines and len(max(lines[0].split(), key=len)) > 2 and " " in lines[0]
        else lines[:3]
    )[:60]


@lru_cache(8)
def _key(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return f"{FILE}{len(data)}-{zlib.crc32(data):x}-{zlib.adler32(data):x}"
