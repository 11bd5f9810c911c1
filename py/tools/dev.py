"""Set up a fresh clone, then serve the page, run the tests or run the benchmark.

python3 py/tools/dev.py serve|test|benchmark [ARGUMENTS]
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
    if code := subprocess.call(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(ROOT / "py")}
    ):
        sys.exit(code)


def set_up(extra: str) -> None:
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")
    if not (shutil.which("chromium") or shutil.which("chromium-browser")):
        run(PYTHON, "-m", "playwright", "install", "chromium")


def main() -> None:
    match sys.argv[1:]:
        case ["serve", *arguments]:
            run(sys.executable, "-m", "wordsearch", "serve", *arguments)
        case ["test", *arguments]:
            set_up("dev")
            run(PYTHON, "-m", "pytest", *arguments)
        case ["benchmark", *arguments]:
            set_up("benchmark")
            run(PYTHON, "-m", "tools.benchmark", *arguments)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
