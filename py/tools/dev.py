"""Set up a fresh clone, then serve the page or run the tests, the linters or the benchmark.

python3 py/tools/dev.py serve|test|lint|benchmark [ARGUMENTS]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path) -> None:
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    subprocess.run(command, cwd=ROOT, env=environment, check=True)


def set_up(extra: str) -> None:
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")


def get_chromium() -> None:
    """Playwright's own build or, where that is out of reach and we are root, Debian's."""
    if shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    try:
        run(PYTHON, "-m", "playwright", "install", "chromium")
    except subprocess.CalledProcessError:
        if not shutil.which("apt-get") or os.geteuid():
            sys.exit("Chromium could not be downloaded: install it, so that it is on PATH.")
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium")


def main() -> None:
    match sys.argv[1:]:
        case ["serve", *arguments]:
            run(sys.executable, "-m", "wordsearch", "serve", *arguments)
        case ["test", *arguments]:
            set_up("dev")
            get_chromium()
            run(PYTHON, "-m", "pytest", *arguments)
        case ["lint"]:
            set_up("dev")
            for check in "ruff check", "ruff format --check", "mypy":
                run(PYTHON, "-m", *check.split())
        case ["benchmark", *arguments]:
            set_up("benchmark")
            get_chromium()
            run(PYTHON, "-m", "tools.benchmark", *arguments)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
