"""Write the site into a folder, touching only files that an earlier build wrote there."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from . import Files

RECORD = ".wordsearch-build.json"


def write(files: Files, folder: Path) -> None:
    ours = _unchanged_since_built(folder)
    for name, data in files.items():
        path = folder / name
        foreign = path.exists() and name not in ours and path.read_bytes() != data
        if foreign or path.is_symlink():
            raise OSError(
                f"{path} is not from an earlier build: move it, or choose another folder."
            )
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in ours - files.keys():
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it holds other files
                (folder / parent).rmdir()
    record = {name: sha256(data).hexdigest() for name, data in files.items()}
    (folder / RECORD).write_text(json.dumps(record, indent=2))


def _unchanged_since_built(folder: Path) -> set[str]:
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    return {
        name
        for name, digest in record.items()
        if (path := (folder / name).resolve()).is_relative_to(folder.resolve())
        and path.is_file()
        and sha256(path.read_bytes()).hexdigest() == digest
    }
