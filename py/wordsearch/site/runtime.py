"""The parts of the site that come from npm, or are compiled by Pyodide under Node."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from . import Files

_HERE = Path(__file__).parent
# PyScript's entry point, and the pieces that it loads with the plugins off.
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-V4Savzlc.js")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _run(root: Path, program: str, *arguments: str | Path) -> None:
    if not (path := shutil.which(program)):
        raise OSError(
            f"Building the site from source needs Node 20 or later: {program} is missing."
        )
    if subprocess.run([path, *arguments], cwd=root, stdout=2, check=False).returncode:
        raise OSError(f"{program} failed while building the site.")


def install(root: Path) -> Path:
    """The folder of npm packages, brought up to date with the lock file."""
    modules, lock = root / "node_modules", root / "package-lock.json"
    installed = modules / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        _run(root, "npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")
    return modules


def files(root: Path) -> Files:
    modules = install(root)
    pyscript, pyodide = modules / "@pyscript/core/dist", modules / "pyodide"
    found = {
        f"pyscript/{p.name}": p.read_bytes() for g in _PYSCRIPT for p in sorted(pyscript.glob(g))
    }
    found |= {f"pyodide/{name}": (pyodide / name).read_bytes() for name in _PYODIDE}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    found["pyodide/pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    with tempfile.TemporaryDirectory() as folder:
        _run(root, "node", _HERE / "in_pyodide.mjs", _HERE / "precompile.py", folder)
        found["pyodide/python_stdlib.zip"] = (Path(folder) / "python_stdlib.zip").read_bytes()
        found["wordsearch.zip"] = (Path(folder) / "wordsearch.zip").read_bytes()
    return found


def notices(root: Path) -> str:
    """Our licence, and those of everything that the site carries."""
    texts = [
        root / "LICENSE",
        _HERE / "NOTICES.txt",
        _HERE.parent / "language/data/SCOWL-LICENSE.txt",
    ]
    sections = [path.read_text("utf-8") for path in texts]
    packages = json.loads((root / "package-lock.json").read_bytes())["packages"]
    for folder, package in packages.items():
        if folder and not package.get("dev"):
            name = f"{folder.rpartition('node_modules/')[2]} {package['version']}"
            licences = [path.read_text("utf-8") for path in (root / folder).glob("LICENSE*")]
            sections.append("\n\n".join([f"{name} ({package['license']})", *licences]))
    return f"\n\n{'=' * 80}\n\n".join(section.strip() for section in sections) + "\n"
