"""Serve the site from memory, to this computer alone."""

import os
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from . import Files

# Spelled out, because some systems' tables have the wrong type for scripts.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows that would share a port that is in use


def server(files: Files, port: int | None = None) -> ThreadingHTTPServer:
    """A server on `port`. With none, on 8000 or, if that is taken, on any free port."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self) -> bytes:
            name = urlsplit(self.path).path.removeprefix("/")
            name += "index.html" if name[-1:] in ("", "/") else ""
            data = files.get(name, b"Not found\n")
            self.send_response(200 if name in files else 404)
            kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self.send_header("Content-Type", kind if name in files else "text/plain")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            return data

        def do_GET(self) -> None:
            with suppress(ConnectionError):  # the browser has moved on
                self.wfile.write(self.do_HEAD())

        def log_message(self, format: str, *args: object) -> None:
            pass

    if port is None:
        with suppress(OSError):
            return _Server(("127.0.0.1", 8000), Handler)
    return _Server(("127.0.0.1", port or 0), Handler)
