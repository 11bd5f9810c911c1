"""Runs inside Pyodide (in_pyodide.mjs): compile the page and as much of the library as it uses.

Pyodide ships its standard library as source and would compile it on every visit.
"""

import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE = Path("/checkout/py/wordsearch")
# Imported by PyScript, by `page.browser`, or by the library only once it is running.
ALSO = """gc asyncio base64 contextlib html inspect json pathlib pyodide.ffi.wrappers pyodide.code
pyodide.webloop traceback unicodedata warnings zlib encodings.ascii encodings.cp437
encodings.latin_1 encodings.utf_8_sig encodings.utf_16_le encodings.utf_32_le""".split()  # noqa: SIM905
# Imported by the library if they are there, and of no use to the page.
OPTIONAL = {"_ssl", "bz2", "compression", "lzma", "ssl"}
# `traceback` imports its colours at once, which is a twentieth of the start. Make that lazy.
LAZY_COLOURS = b"def __getattr__(name): import _colours; return getattr(_colours, name)"


def write(path: str, sources: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(sources):
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                unchecked = (1).to_bytes(4, "little") + bytes(8)  # no source to compare with
                name, data = (
                    f"{name}c",
                    importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code),
                )
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGE.parent))
    for name in [*ALSO, "wordsearch.answer.checking", "wordsearch.page.panels"]:
        importlib.import_module(name)
    used = {name.partition(".")[0] for name in sys.modules} - {"encodings", *OPTIONAL}
    used |= {name.replace(".", "/") for name in sys.modules if name.startswith("encodings.")}
    used.add("encodings/__init__")

    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        names = [name for name in library.namelist() if name.endswith(".py")]
        kept = [name for name in names if {name[:-3], name.partition("/")[0]} & used]
        sources = {name: library.read(name) for name in kept}
    sources |= {"_colours.py": sources["_colorize.py"], "_colorize.py": LAZY_COLOURS}
    sources["sitecustomize.py"] = b"import gc; gc.disable()"  # until `page.app` has started
    write("/folder/python_stdlib.zip", sources.items())

    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.glob("language/data/[a-z]*.txt")]
    paths = [path for path in paths if path.parent.name != "site" and path.name != "cli.py"]
    sources = {str(path.relative_to(PACKAGE.parent)): path.read_bytes() for path in paths}
    sources |= {f"pyscript/{name}": text.encode() for name, text in globals()["PYSCRIPT"].items()}
    write("/folder/wordsearch.zip", sources.items())


if __name__ == "__main__":
    main()
