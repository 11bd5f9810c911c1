"""Put the dictionary and the whole built site into the wheel, so that it needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = Path(tempfile.mkdtemp())
        if version == "editable":  # a checkout assembles its site afresh each time
            return
        root = Path(self.root)
        sys.path.insert(0, str(root / "py"))
        from wordsearch.site.assemble import assemble

        with ZipFile(self._folder / "site.zip", "w") as archive:
            for name, data in assemble(root).items():
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        for path in self._folder / "site.zip", root / "dictionary.txt":
            build_data["force_include"][str(path)] = f"wordsearch/language/data/{path.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
