"""The files and packages that are fetched only when something needs them."""

import asyncio
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from ...limits import TransientError
from ...translation import later, sentences, tr
from .dom import JsException, host
from .slices import pause

_PACKAGES = {
    "drawing": ["pypdf"],
    "encodings": ["soupsieve", "bs4.dammit"],
    "office": ["defusedxml.ElementTree"],
    "pdf": ["ctypes.util", "pypdfium2_raw", "pypdfium2"],
}
_CAUSES = {
    "drawing.zip": later("The solver could not load its PDF writer."),
    "encodings.zip": later("The solver could not load its reader of text files."),
    "office.zip": later("The solver could not load its reader of Office files."),
    "pdf.zip": later("The solver could not load its PDF reader."),
}
_NO_DICTIONARY = later("The solver could not load its dictionary.")
_FOLDER = "packages"  # one for all, since two may each bring a part of `xml`
_unpacked: set[str] = set()
_fetched: dict[str, "asyncio.Future[None]"] = {}


async def fetch(name: str) -> None:
    """Put one of the site's files into the working folder, once."""

    async def get() -> None:
        try:
            content = await host.fetchFile(name)
            Path(name).write_bytes((await content.arrayBuffer()).to_bytes())
        except JsException:
            del _fetched[name]
            cause = tr(_CAUSES.get(name, _NO_DICTIONARY))
            advice = tr("Check your connection and try again.")
            raise TransientError(sentences(cause, advice)) from None

    if name not in _fetched:
        _fetched[name] = asyncio.ensure_future(get())
    await asyncio.shield(_fetched[name])


async def package(name: str) -> None:
    """Load a package that the first answer does not need, a module at a time."""
    await fetch(f"{name}.zip")
    if name not in _unpacked:
        with ZipFile(f"{name}.zip") as archive:
            archive.extractall(_FOLDER)
        _unpacked.add(name)
        if _FOLDER not in sys.path:
            sys.path.append(_FOLDER)
        sys.path_importer_cache.clear()
    for module in _PACKAGES[name]:
        await pause(always=False)
        import_module(module)
