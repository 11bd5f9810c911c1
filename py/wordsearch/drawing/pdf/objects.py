"""Read the objects of a file as PDFium saves it, with one plain table, and append changes."""

import re
import zlib
from base64 import a85decode
from collections.abc import Iterator
from typing import Any, NamedTuple

_STRING, _WORD = rb"\((?:\\.|[^\\)])*\)|<[^>]*>", rb"/?[^\s/<>\[\]()]+|/"
_TOKEN = re.compile(rb"\s*(?:(\d+) \d+ R\b|(<<|>>|\[|\]|%b|%b))" % (_STRING, _WORD), re.DOTALL)
_TABLE = re.compile(rb"(\d+) (\d+)(?: ([nf]))?")
_BODY = re.compile(rb"\d+ \d+ obj")
_STREAM = re.compile(rb"\s*stream\r\n")
_LONGEST = 50_000_000  # bytes of a stream that are unpacked


class Ref(NamedTuple):
    number: int


Dictionary = dict[str, Any]
"""Its values are dictionaries, lists, references, and anything else as it is written."""


class Objects:
    def __init__(self, data: bytes) -> None:
        self._data, self._table = data, int(data[data.rindex(b"startxref") :].split()[1])
        end, number = data.index(b"trailer", self._table), 0
        self._offsets, self._changed = dict[int, int](), dict[int, bytes]()
        for first, _, use in _TABLE.findall(data, self._table, end):
            if use == b"n":
                self._offsets[number] = int(first)
            number = number + 1 if use else int(first)
        self._trailer: Dictionary = self._parsed(end + len(b"trailer"))[0]
        self._count = max(int(self._trailer["/Size"]), max(self._offsets) + 1)

    def _parsed(self, at: int) -> tuple[Any, int]:
        """A value, and where it ends."""
        if not (token := _TOKEN.match(self._data, at)):
            raise ValueError(at)
        if token[1]:
            return Ref(int(token[1])), token.end()
        word, at, parts = token[2].decode("latin-1"), token.end(), list[Any]()
        if not (closer := {"<<": ">>", "[": "]"}.get(word)):
            return word, at
        while True:
            part, at = self._parsed(at)
            if part == closer:
                return parts if word == "[" else dict(zip(parts[::2], parts[1::2], strict=True)), at
            parts.append(part)

    def _object(self, ref: Ref) -> tuple[Any, int]:
        head = _BODY.match(self._data, self._offsets.get(ref.number, 0))
        return self._parsed(head.end()) if head else (None, 0)

    def get(self, value: Any) -> Any:
        return self._object(value)[0] if isinstance(value, Ref) else value

    def dictionary(self, value: Any) -> Dictionary:
        return dict(found) if isinstance(found := self.get(value), dict) else {}

    def array(self, value: Any) -> list[Any]:
        """One value stands for an array of itself."""
        found = self.get(value)
        return found if isinstance(found, list) else [] if found in (None, "null") else [value]

    def content(self, ref: Any) -> bytes:
        """A stream's, or nothing if it is broken or packed in a rare way."""
        head, end = self._object(ref) if isinstance(ref, Ref) else (None, 0)
        if not (head and (start := _STREAM.match(self._data, end))):
            return b""
        data = self._data[start.end() : start.end() + int(self.get(head["/Length"]))]
        try:
            for name in self.array(head.get("/Filter")):
                if name == "/ASCII85Decode":
                    data = a85decode(data.partition(b"~>")[0])
                else:
                    data = zlib.decompressobj().decompress(data, _LONGEST)
        except (ValueError, zlib.error):
            return b""
        return data

    def pages(self) -> Iterator[tuple[Ref, Any]]:
        """Each page, with the resources that it has or inherits."""
        stack, seen = [(self.dictionary(self._trailer["/Root"])["/Pages"], None)], set[Ref]()
        while stack:
            ref, inherited = stack.pop()
            node = self.dictionary(ref)
            resources = node.get("/Resources", inherited)
            if "/Kids" not in node:
                yield ref, resources
            elif ref not in seen:
                seen.add(ref)
                stack += ((kid, resources) for kid in reversed(self.array(node["/Kids"])))

    def put(self, ref: Ref, value: Dictionary) -> None:
        self._changed[ref.number] = _written(value).encode("latin-1")

    def add(self, value: Dictionary, stream: bytes | None = None) -> Ref:
        """A stream is packed here, unless `value` says how it already is."""
        ref, self._count = Ref(self._count), self._count + 1
        if stream is None:
            self.put(ref, value)
            return ref
        if "/Filter" not in value:
            value, stream = value | {"/Filter": "/FlateDecode"}, zlib.compress(stream)
        self.put(ref, value | {"/Length": len(stream)})
        self._changed[ref.number] += b"\nstream\n%b\nendstream" % stream
        return ref

    def saved(self) -> bytes:
        parts, rows, at = [self._data], [b"xref\n0 1\n0000000000 65535 f \n"], len(self._data)
        for number, body in sorted(self._changed.items()):
            rows.append(b"%d 1\n%010d 00000 n \n" % (number, at))
            parts.append(b"%d 0 obj\n%b\nendobj\n" % (number, body))
            at += len(parts[-1])
        trailer = _written(self._trailer | {"/Size": self._count, "/Prev": self._table})
        end = f"trailer\n{trailer}\nstartxref\n{at}\n%%EOF\n"
        return b"".join([*parts, *rows, end.encode("latin-1")])


def _written(value: Any) -> str:
    if isinstance(value, Ref):
        return f"{value.number} 0 R"
    if isinstance(value, dict):
        return f"<<{' '.join(f'{key} {_written(part)}' for key, part in value.items())}>>"
    return f"[{' '.join(map(_written, value))}]" if isinstance(value, list) else str(value)
