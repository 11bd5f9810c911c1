"""The static site: assembled from a checkout, carried in the wheel, written or served."""

from importlib.util import find_spec
from zipfile import ZipFile

from ..language.store import CHECKOUT, DATA

Files = dict[str, bytes]
"""The content at each path."""


def site_files() -> Files:
    if (DATA / "site.zip").exists():
        with ZipFile(DATA / "site.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    if not find_spec("babel"):
        raise OSError("Building the site from source needs Babel: pip install babel.")
    from .assemble import assemble

    return assemble(CHECKOUT)
