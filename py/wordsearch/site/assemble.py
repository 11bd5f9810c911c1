"""Make the site from a checkout.

All but the few files that need a fixed address go into a folder named by their hash. A page can
then only ever load files of its own release, whatever a cache or a host does.
"""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from . import Files, catalogues, runtime

_PREFETCHED = (
    ".wasm",
    "stdlib.zip",
    "wordsearch.zip",
    "trigrams.txt",
    "pyodide-lock.json",
    "pyscript.toml",
)
_OF_PICTURES = re.compile(r"^ort\b|\.onnx$")
# Not even fetched in the background.
_ON_DEMAND = ("drawing.zip", "libheif-bundle.js", "office.zip")


def assemble(root: Path) -> Files:
    files, optional = runtime.files(root)
    readers = [name for name in optional if name not in _ON_DEMAND]
    data = root / "py/wordsearch/language/data"
    sources = [
        root / "index.html",
        root / "pyscript.toml",
        *sorted((root / "static").glob("[!.]*")),
    ]
    files |= {path.relative_to(root).as_posix(): path.read_bytes() for path in sources}
    files |= {
        path.name: path.read_bytes()
        for path in (root / "dictionary.txt", *sorted(data.glob("[a-z]*.txt")))
    }
    optional |= {path.name: path.read_bytes() for path in sorted(data.glob("*.bin"))}
    optional |= (spoken := catalogues.files(root))
    by_language = {name.partition(".")[0]: name for name in spoken}
    files["static/speech.js"] = _filled(files["static/speech.js"], "CATALOGUES", by_language)
    files["NOTICES.txt"] = runtime.notices(root).encode()
    # An optional file is named by its own hash, so that a new release need not fetch it again.
    homes = {
        name: f"optional/{_digest({name: content})}/{name}" for name, content in optional.items()
    }
    release = _digest(files | optional)

    def linked(name: str) -> bytes:
        return files.pop(name).replace(b'"./', f'"./{release}/'.encode())

    files["pyscript.toml"] = linked("pyscript.toml")
    first = [name for name in files if name.endswith(_PREFETCHED)]
    later = [name for name in files if "/" not in name and name not in first]
    scripts = [name for name in files if name.startswith("py") and name.endswith("js")]
    addresses = {name: name for name in later} | {name: f"../{homes[name]}" for name in optional}
    lengths = {name: len(optional.get(name) or files[name]) for name in (*first, *addresses)}
    for script, constant, value in (
        ("boot", "MODULES", scripts),
        ("boot", "READERS", readers),
        ("downloads", "FILES", addresses),
        ("downloads", "LENGTHS", lengths),
        ("downloads", "PYTHON", first),
        ("downloads", "PICTURES", [name for name in readers if _OF_PICTURES.search(name)]),
    ):
        files[f"static/{script}.js"] = _filled(files[f"static/{script}.js"], constant, value)
    worker, page = files.pop("static/service-worker.js"), linked("index.html")
    site = {
        "manifest.json": linked("static/manifest.json"),
        "rescue.js": files.pop("static/rescue.js"),
    }
    site |= {f"{release}/{name}": content for name, content in files.items()}
    contents = {"name": release, "hashes": _hashes(site), "optional": list(homes.values())}
    site |= {homes[name]: content for name, content in optional.items()}
    return site | {
        "index.html": page,
        "worker.js": _filled(worker, "RELEASE", contents),
        ".nojekyll": b"",
    }


def _digest(files: Files) -> str:
    return sha256(repr(sorted(_hashes(files).items())).encode()).hexdigest()[:12]


def _hashes(files: Files) -> dict[str, str]:
    return {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()
    }


def _filled(script: bytes, constant: str, value: object) -> bytes:
    """The script with `value` in place of what it assigns to `constant`."""
    before, declaration, rest = script.partition(f"const {constant} = ".encode())
    return before + declaration + json.dumps(value).encode() + rest[rest.index(b";") :]
