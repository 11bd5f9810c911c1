"""The parts of the site that come from npm, or are compiled by Pyodide under Node."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from . import Files

_HERE = Path(__file__).parent
# PyScript's entry point, and the pieces that it loads with the plugins off.
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-V4Savzlc.js")
# PyScript waits for its cache of packages, which is unused here and never opens without site data.
_CACHE = re.compile(rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)")
_IN_MEMORY = b"Object.assign(new Map,{sync(){},close(){}})"
_ONNX = ("ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm")
_WHEELS = (
    "beautifulsoup4==4.15.0",
    "defusedxml==0.7.1",
    "et_xmlfile==2.0.0",
    "openpyxl==3.1.5",
    "pypdf==7.4.2",
    "pypdfium2==5.16.1",
    "soupsieve==4.1.6",
    "typing_extensions==4.16.0",
)
_HEIC = "libheif-js/libheif-wasm/libheif-bundle.mjs"
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# Stock nginx has no type for .mjs, and a browser runs no module that comes without one.
_PYODIDE_IMPORT = re.compile(rb"pyodide\.asm\.mjs")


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


def _unpacked(root: Path, platform: str, *packages: str) -> Path:
    """A folder with these Python packages, as built for a platform."""
    folder = install(root) / ".wheels" / "+".join(packages)
    if not folder.exists():
        command = "-m pip install --quiet --no-deps --no-compile --only-binary=:all:"
        target = "--python-version", "3.14", "--platform", platform, "--target", folder
        _run(root, sys.executable, *command.split(), *target, *packages)
    return folder


def wheels(root: Path) -> Path:
    """The folder of the Python packages that the page uses."""
    return _unpacked(root, "pyemscripten_2026_0_wasm32", *_WHEELS)


def patched(scripts: Files, pattern: re.Pattern[bytes], replacement: bytes) -> Files:
    if not any(map(pattern.search, scripts.values())):
        raise OSError(
            f"The patch of {pattern.pattern!r} no longer applies to {', '.join(scripts)}."
        )
    return {name: pattern.sub(replacement, script) for name, script in scripts.items()}


def _contents(paths: Iterable[Path], folder: str = "") -> Files:
    return {folder + path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}


def files(root: Path) -> tuple[Files, Files]:
    """Those that every visitor gets, and those that only some kinds of file need."""
    modules = install(root)
    pyscript, pyodide = modules / "@pyscript/core/dist", modules / "pyodide"
    scripts = (path for pattern in _PYSCRIPT for path in sorted(pyscript.glob(pattern)))
    found = patched(_contents(scripts, "pyscript/"), _CACHE, _IN_MEMORY)
    loader, *rest = (pyodide / name for name in _PYODIDE)
    found |= patched(_contents([loader], "pyodide/"), _PYODIDE_IMPORT, b"pyodide.asm.js")
    found |= _contents(rest, "pyodide/")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    found["pyodide/pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    found["static/idb.js"] = (modules / "idb/build/umd.js").read_bytes()
    optional = _contents(modules / "onnxruntime-web/dist" / name for name in _ONNX)
    optional |= _contents([modules / _HEIC])
    optional |= _contents(sorted(root.glob("py/wordsearch/**/*.onnx")))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(wheels(root), folder / "wheels")
        _run(root, "node", _HERE / "in_pyodide.mjs", _HERE / "precompile.py", folder)
        found["pyodide/python_stdlib.zip"] = (folder / "python_stdlib.zip").read_bytes()
        found |= {
            name: (folder / name).read_bytes() for name in ("wordsearch.zip", "encodings.zip")
        }
        optional |= _contents(folder / f"{name}.zip" for name in ("drawing", "office", "pdf"))
    return found, optional


def notices(root: Path) -> str:
    """Our licence, and those of everything that the site carries."""
    texts = [
        root / "LICENSE",
        _HERE / "NOTICES.txt",
        *sorted(_HERE.parent.glob("language/data/[A-Z]*")),
    ]
    sections = [path.read_text("utf-8") for path in texts]
    packages = json.loads((root / "package-lock.json").read_bytes())["packages"]
    for folder, package in packages.items():
        if folder and not package.get("dev"):
            name = f"{folder.rpartition('node_modules/')[2]} {package['version']}"
            paths = *(root / folder).glob("LICENSE*"), *(root / folder).glob("*-wasm/LICENSE")
            licences = [path.read_text("utf-8") for path in paths]
            sections.append("\n\n".join([f"{name} ({package['license']})", *licences]))
    # ONNX Runtime's npm package has no licence text. Its Python package of that version has.
    onnx = f"onnxruntime=={packages['node_modules/onnxruntime-web']['version']}"
    for name in "LICENSE", "ThirdPartyNotices.txt":
        path = _unpacked(root, "manylinux_2_28_x86_64", onnx) / "onnxruntime" / name
        sections.append(f"ONNX Runtime: {name}\n\n{path.read_text('utf-8')}")
    patterns = "*.dist-info/licenses/**/*", "*.dist-info/LICEN[CS]E*"
    for path in sorted(path for pattern in patterns for path in wheels(root).glob(pattern)):
        if path.is_file():
            sections.append(
                f"{path.relative_to(wheels(root))}\n\n{path.read_text('utf-8', 'replace')}"
            )
    return f"\n\n{'=' * 80}\n\n".join(section.strip() for section in sections) + "\n"
