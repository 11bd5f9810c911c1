import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from wordsearch.language.store import CHECKOUT

TEST_TOOLS = ("pytest", "_pytest", "iniconfig", "packaging", "pluggy", "pygments")


def test_the_core_passes_its_tests_in_the_runtime_that_ships(site, tmp_path):
    for name, data in site.items():
        if name.endswith((".zip", ".txt", ".bin")):
            (tmp_path / Path(name).name).write_bytes(data)
    for name in TEST_TOOLS:
        shutil.copytree(Path(find_spec(name).origin).parent, tmp_path / "test-tools" / name)
    shutil.copy(find_spec("py").origin, tmp_path / "test-tools")
    script = Path(__file__).with_name("run_core_tests.py")
    command = ["node", "py/wordsearch/site/in_pyodide.mjs", script, tmp_path]
    run = subprocess.run(
        [*command, tmp_path / "python_stdlib.zip"], cwd=CHECKOUT, capture_output=True, text=True
    )
    assert (run.returncode, " passed" in run.stdout) == (0, True), run.stdout + run.stderr
