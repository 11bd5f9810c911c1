import http.client
import re
import subprocess
import sys
import venv

import pytest

from samples import BATCH, BATCH_ANSWER
from tools import drawn
from wordsearch.language.store import CHECKOUT
from wordsearch.site import folder, runtime


def contents(root):
    paths = (path for path in root.rglob("*") if path.is_file() and path.name != folder.RECORD)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def test_build_replaces_its_own_files_and_no_others(tmp_path):
    folder.write({"index.html": b"1", "old/a": b"1", "old/edited": b"1", "gone/b": b"1"}, tmp_path)
    (tmp_path / "old/edited").write_bytes(b"mine")
    (tmp_path / "CNAME").write_bytes(b"mine")
    folder.write({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"2", "old/edited": b"mine", "CNAME": b"mine"}
    assert not (tmp_path / "gone").exists()


def test_build_does_not_overwrite_what_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(OSError, match="not from an earlier build"):
        folder.write({"a": b"1", "index.html": b"1"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_the_site_carries_its_notices(site):
    (notices,) = (data.decode() for name, data in site.items() if name.endswith("NOTICES.txt"))
    for name in (
        "MIT License",
        "Kevin Atkinson",
        "@pyscript/core",
        "pyodide",
        "Python Software",
        "wordfreq",
        "pdfium",
        "ONNX Runtime: LICENSE",
        "Copyright (c) Microsoft Corporation",
        "It is changed here",
        "beautifulsoup4",
        "defusedxml-",
        "openpyxl-",
        "libheif-js 1.",
        "GNU GENERAL PUBLIC LICENSE",
    ):
        assert name in notices


def test_the_site_has_no_file_that_common_hosts_serve_wrongly(site):
    assert [name for name in site if name.endswith((".mjs", ".gz"))] == []


def test_a_patch_that_does_not_apply_stops_the_build():
    with pytest.raises(OSError, match=r"no longer applies to core\.js"):
        runtime.patched({"core.js": b"new Cache()"}, re.compile(rb"new Store"), b"")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs a copy that was installed from a wheel, far from the checkout and without Node."""
    root = tmp_path_factory.mktemp("installed")
    venv.create(root)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.check_call([*pip, "--python", root / "bin/python", "install", CHECKOUT], cwd=root)

    def start(*arguments, **environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [root / "bin/wordsearch", *arguments]
        return subprocess.Popen(command, cwd=root, env=environment, **pipes)

    return start


def test_an_installed_copy_solves(installed):
    assert installed("solve").communicate(BATCH)[0] == BATCH_ANSWER


def test_an_installed_copy_reads_a_picture_and_leaves_nothing_behind(installed, browser, tmp_path):
    (sheet := tmp_path / "sheet.png").write_bytes(drawn.screenshot(browser))
    assert installed("solve", sheet, HOME=tmp_path).communicate()[0] == drawn.ANSWER
    assert list(tmp_path.iterdir()) == [sheet]


@pytest.mark.parametrize("absent", ["onnxruntime", "numpy"])
def test_without_the_picture_packages_text_is_solved_and_a_picture_explained(absent, browser):
    program = f"import sys; sys.modules['{absent}'] = None; import wordsearch.__main__"
    command = [sys.executable, "-c", program, "solve"]
    assert subprocess.check_output(command, input=BATCH, text=True) == BATCH_ANSWER
    run = subprocess.run(command, input=drawn.screenshot(browser), capture_output=True)
    assert (run.returncode, f"needs the package {absent}".encode() in run.stderr) == (1, True)


def test_an_installed_copy_builds_the_same_site(installed, site, tmp_path):
    assert installed("build", tmp_path).wait() == 0
    built = contents(tmp_path)
    assert [name for name in site if built.pop(name, None) != site[name]] + list(built) == []


def test_an_installed_copy_serves_the_site_alone(installed, site):
    def get(path):
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read()

    with installed("serve", "--port", "0") as server:
        try:
            host, port = server.stdout.readline().split("/")[2].split(":")
            connection = http.client.HTTPConnection(host, port)
            assert (host, get("/")) == ("127.0.0.1", (200, site["index.html"]))
            assert get("/pyvenv.cfg")[0] == get("/../pyvenv.cfg")[0] == 404
        finally:
            server.terminate()
