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
WHEELS = Path("/folder/wheels")
NATIVE = (
    "wordsearch/site/",
    "wordsearch/cli/",
    "wordsearch/sources/picture/native.py",
    "wordsearch/reading/placed/whole.py",
)
# Imported by PyScript, by `page.browser`, or by the library only once it is running.
ALSO = """gc asyncio base64 contextlib html inspect json pathlib pyodide.ffi.wrappers pyodide.code
pyodide.webloop traceback unicodedata warnings zlib encodings.ascii encodings.cp437
encodings.latin_1 encodings.utf_8_sig encodings.utf_16_le encodings.utf_32_le random zipfile
encodings.utf_16 encodings.utf_16_be encodings.cp1250 encodings.cp1251 encodings.cp1252
encodings.cp1253 encodings.cp1254 encodings.cp1257 encodings.koi8_r encodings.mac_roman""".split()  # noqa: SIM905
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


def library_for(names: Iterable[str], taken: set[str]) -> dict[str, bytes]:
    """The source of the standard modules that importing `names` adds to those already `taken`."""
    for name in names:
        importlib.import_module(name)
    used = {name.partition(".")[0] for name in sys.modules} - {"encodings", *OPTIONAL}
    used |= {name.replace(".", "/") for name in sys.modules if name.startswith("encodings.")}
    used.add("encodings/__init__")
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        wanted = (name for name in library.namelist() if name.endswith(".py") and name not in taken)
        sources = {n: library.read(n) for n in wanted if {n[:-3], n.partition("/")[0]} & used}
    taken |= sources.keys()
    return sources


def within(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in root.glob(pattern) if path.is_file())
    return {str(path.relative_to(root)): path.read_bytes() for path in paths}


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path[:0] = str(PACKAGE.parent), str(WHEELS)
    for compiled in WHEELS.glob("charset_normalizer/*.so"):  # its Python twins are enough
        compiled.unlink()
    taken: set[str] = set()
    sources = library_for(
        [
            *ALSO,
            "wordsearch.page.views.paper",
            "wordsearch.page.records",
            "wordsearch.page.edits",
            "wordsearch.answer.checking",
            "wordsearch.sources.markup",
            "wordsearch.reading.placed",
        ],
        taken,
    )
    sources |= {"_colours.py": sources["_colorize.py"], "_colorize.py": LAZY_COLOURS}
    sources["sitecustomize.py"] = b"import gc; gc.disable()"  # until `page.app` has started
    write("/folder/python_stdlib.zip", sources.items())

    sources = within(PACKAGE.parent, "wordsearch/**/*.py")
    sources = {name: data for name, data in sources.items() if not name.startswith(NATIVE)}
    sources |= {f"pyscript/{name}": text.encode() for name, text in globals()["PYSCRIPT"].items()}
    write("/folder/wordsearch.zip", sources.items())

    sources = library_for(["charset_normalizer"], set(taken))
    write("/folder/encodings.zip", (sources | within(WHEELS, "charset_normalizer/*.py")).items())

    sources = library_for(["pypdfium2"], set(taken))
    write(
        "/folder/pdf.zip",
        (
            sources | within(WHEELS, "pypdfium2/**/*", "pypdfium2_raw/*", "pypdfium2_cfg/**/*")
        ).items(),
    )


if __name__ == "__main__":
    main()
