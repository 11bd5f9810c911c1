"""Make the site from a checkout.

All but the few files that need a fixed address go into a folder named by their hash. A page can
then only ever load files of its own release, whatever a cache or a host does.
"""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from . import Files, runtime

_PREFETCHED = (".wasm", ".zip", "dictionary.txt", "pyodide-lock.json", "pyscript.toml")


def assemble(root: Path) -> Files:
    files = runtime.files(root)
    sources = [root / "index.html", root / "pyscript.toml", root / "dictionary.txt"]
    for path in sources + sorted((root / "static").glob("[!.]*")):
        files[path.relative_to(root).as_posix()] = path.read_bytes()
    files["NOTICES.txt"] = runtime.notices(root).encode()
    release = sha256(repr(sorted(_hashes(files).items())).encode()).hexdigest()[:12]

    def linked(name: str) -> bytes:
        return files.pop(name).replace(b'"./', f'"./{release}/'.encode())

    files["pyscript.toml"] = linked("pyscript.toml")
    sizes = {name: len(data) for name, data in files.items() if name.endswith(_PREFETCHED)}
    modules = [name for name in files if name.startswith("py") and name.endswith("js")]
    boot = _filled(files["static/boot.js"], "SIZES", sizes)
    files["static/boot.js"] = _filled(boot, "MODULES", modules)
    worker = files.pop("static/service-worker.js")
    site = {"index.html": linked("index.html"), "manifest.json": linked("static/manifest.json")}
    site |= {f"{release}/{name}": data for name, data in files.items()}
    hashes = _hashes(site)
    hashes["./"] = hashes.pop("index.html")  # some hosts redirect from the file's own name
    worker = _filled(worker, "RELEASE", {"name": release, "hashes": hashes})
    return site | {"worker.js": worker, ".nojekyll": b""}


def _hashes(files: Files) -> dict[str, str]:
    return {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()
    }


def _filled(script: bytes, constant: str, value: object) -> bytes:
    """The script with `value` in place of what it assigns to `constant`."""
    before, declaration, rest = script.partition(f"const {constant} = ".encode())
    return before + declaration + json.dumps(value).encode() + rest[rest.index(b";") :]
