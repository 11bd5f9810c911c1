"""Runs inside Pyodide (in_pyodide.mjs): compile the page and as much of the library as it uses.

Pyodide ships its standard library as source and would compile it on every visit.
"""

import ast
import codecs
import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE = Path("/checkout/py/wordsearch")
WHEELS = Path("/folder/wheels")
FILES = "wordsearch.sources.files"
NATIVE = (
    "wordsearch/site/",
    "wordsearch/cli/",
    "wordsearch/sources/picture/native.py",
    "wordsearch/reading/glyphs/scanned.py",
    "wordsearch/locks.py",
    "wordsearch/drawing/files.py",
    "wordsearch/drawing/font/make.py",
    "wordsearch/drawing/photos.py",
    "wordsearch/drawing/svg.py",
    "wordsearch/drawing/target.py",
)
# Imported by PyScript, by `page.browser`, or by the library only once it is running.
ALSO = """gc asyncio base64 contextlib html inspect json pathlib pyodide.ffi.wrappers pyodide.code
pyodide.webloop traceback unicodedata warnings zlib encodings.ascii encodings.cp437
encodings.latin_1 encodings.utf_8_sig encodings.utf_16_le encodings.utf_32_le random struct zipfile
wordsearch.page.app wordsearch.page.views.paper wordsearch.sources.markup
wordsearch.reading.glyphs.looks""".split()  # noqa: SIM905
# Packages that are fetched when they are needed: their modules, and the files.
LATER = {
    "encodings": ("bs4", "bs4/**/*.py", "soupsieve/*.py", "typing_extensions.py"),
    "pdf": ("pypdfium2", "pypdfium2/**/*", "pypdfium2_raw/*", "pypdfium2_cfg/**/*"),
    "office": (
        "defusedxml.ElementTree openpyxl",
        "defusedxml/*.py",
        "et_xmlfile/*.py",
        "openpyxl/**/*.py",
    ),
    "drawing": ("wordsearch.drawing.marked", "pypdf/**/*.py"),
}
# Imported by the library if they are there, and of no use to the page.
OPTIONAL = {"_ssl", "bz2", "compression", "lzma", "ssl"}
# `traceback` imports its colours at once, which is a twentieth of the start. Make that lazy.
LAZY_COLOURS = b"def __getattr__(name): import _colours; return getattr(_colours, name)"


def compiled(name: str, source: bytes) -> bytes:
    """Bytecode with no docstrings, columns or functions' annotations, which nothing reads."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little") + bytes(8)  # no source to compare with
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def write(path: str, sources: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(sources.items()):
            entry = (f"{name}c", compiled(name, data)) if name.endswith(".py") else (name, data)
            archive.writestr(ZipInfo(entry[0]), entry[1], ZIP_DEFLATED, 9)


def library_for(names: Iterable[str]) -> dict[str, bytes]:
    """The source of each standard module that is loaded once `names` are, unless it is frozen."""
    for name in names:
        importlib.import_module(name)
    path = next(path for path in sys.path if path.endswith(".zip"))
    origins = {
        module.__spec__.origin
        for name, module in list(sys.modules.items())
        if module.__spec__ and name.partition(".")[0] not in OPTIONAL
    }
    with ZipFile(path) as library:
        return {n: library.read(n) for n in library.namelist() if f"{path}/{n}" in origins}


def within(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in root.glob(pattern) if path.is_file())
    return {str(path.relative_to(root)): path.read_bytes() for path in paths}


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path[:0] = str(PACKAGE.parent), str(WHEELS)
    for encoding in "UTF-16", "UTF-32BE", *importlib.import_module(FILES).ENCODINGS:
        codecs.lookup(encoding)
    library = library_for(ALSO)
    lazy = {"_colours.py": library["_colorize.py"], "_colorize.py": LAZY_COLOURS}
    unhurried = {"sitecustomize.py": b"import gc; gc.disable()"}  # until the page has started
    write("/folder/python_stdlib.zip", library | lazy | unhurried)

    sources = within(PACKAGE.parent, "wordsearch/**/*.py")
    sources = {name: data for name, data in sources.items() if not name.startswith(NATIVE)}
    sources |= {f"pyscript/{name}": text.encode() for name, text in globals()["PYSCRIPT"].items()}
    write("/folder/wordsearch.zip", sources)

    ours = {"drawing": within(PACKAGE / "drawing/font", "letters.*")}
    for name, (modules, *patterns) in LATER.items():
        used = library_for(modules.split())
        more = {path: data for path, data in used.items() if path not in library}
        write(f"/folder/{name}.zip", more | within(WHEELS, *patterns) | ours.get(name, {}))


if __name__ == "__main__":
    main()
