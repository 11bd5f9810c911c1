"""Set up a fresh clone, then serve the page or run the tests, the linters or a measurement.

python3 py/tools/dev.py COMMAND [ARGUMENTS]

The commands: serve, test, engines, soak, lint, catalogues, gallery, benchmark, trial, train.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
FONTS = {
    "fonts-dejavu-core": ("DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"),
    "fonts-liberation2": ("Liberation Sans", "Liberation Serif", "Liberation Mono"),
    "fonts-crosextra-carlito": ("Carlito",),
    "fonts-open-sans": ("Open Sans",),
    "fonts-comfortaa": ("Comfortaa",),
    "fonts-comic-neue": ("Comic Neue",),
    "fonts-noto-color-emoji": ("Noto Color Emoji",),
}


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
        run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    except subprocess.CalledProcessError:
        if not shutil.which("apt-get") or os.geteuid():
            sys.exit("Chromium could not be downloaded: install it, so that it is on PATH.")
        apt("chromium", "fonts-dejavu-core")


def apt(*packages: str) -> None:
    as_root = ["sudo"] * bool(os.geteuid())
    run(*as_root, "apt-get", "update", "-qq")
    run(*as_root, "apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def get_other_engines() -> None:
    """Firefox and WebKit with their drivers, on Debian or Ubuntu."""
    wanted = {
        "firefox": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "xvfb-run": "xvfb",
        "xauth": "xauth",
    }
    if packages := [package for program, package in wanted.items() if not shutil.which(program)]:
        apt(*packages)
    folder = ROOT / ".venv/gecko"
    os.environ["PATH"] += f"{os.pathsep}{folder / 'bin'}"
    if not shutil.which("geckodriver"):
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on PATH, or micromamba, which can install it.")
        run(
            "micromamba",
            "create",
            "-qy",
            "-p",
            folder,
            "-c",
            "conda-forge",
            "--no-deps",
            "geckodriver",
        )


def get_fonts() -> None:
    """Those that the trial's pages name, on Debian or Ubuntu."""
    if not (shutil.which("apt-get") and shutil.which("fc-list")):
        print(f"The figures are comparable only with the fonts of {', '.join(FONTS)}.")
        return
    present = subprocess.check_output(["fc-list", "--format", "%{family[0]}\n"], text=True)
    families = set(present.splitlines())
    if missing := [package for package, names in FONTS.items() if set(names) - families]:
        apt(*missing)


def main() -> None:
    match sys.argv[1:]:
        case ["serve", *arguments]:
            set_up("site")
            run(PYTHON, "-m", "wordsearch", "serve", *arguments)
        case ["test", *arguments]:
            set_up("dev")
            get_chromium()
            run(PYTHON, "-m", "pytest", *(arguments or ["--numprocesses", "2"]))
        case ["engines", *arguments]:
            set_up("dev")
            get_chromium()
            get_other_engines()
            run("xvfb-run", "--auto-servernum", PYTHON, "-m", "pytest", "tests/engines", *arguments)
        case ["soak"]:
            set_up("dev")
            get_chromium()
            get_other_engines()
            run("xvfb-run", "--auto-servernum", PYTHON, "-m", "tools.benchmark.soak")
        case ["train", *arguments]:
            set_up("train")
            for network in arguments or ("finder", "namer", "reader"):
                run(PYTHON, "-m", "tools.training", ROOT / ".training", network)
        case ["lint"]:
            set_up("dev")
            for check in "ruff check", "ruff format --check", "mypy":
                run(PYTHON, "-m", *check.split())
        case ["catalogues", *arguments]:
            set_up("site")
            run(PYTHON, "-m", "tools.catalogues", *arguments)
        case ["gallery", *arguments]:
            set_up("dev")
            get_chromium()
            run(PYTHON, "-m", "tools.gallery", *arguments)
        case ["benchmark", *arguments]:
            set_up("benchmark")
            get_chromium()
            get_fonts()
            run(PYTHON, "-m", "tools.benchmark", *arguments)
        case ["trial", *arguments]:
            set_up("dev")
            get_chromium()
            get_fonts()
            run(PYTHON, "-m", "tools.trial", *arguments)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
