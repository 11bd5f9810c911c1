"""Runs inside Pyodide, on the site's own trimmed library and precompiled package."""

import importlib
import sys
from zipfile import ZipFile

sys.dont_write_bytecode = True
sys.path[:0] = "/folder/wordsearch.zip", "/folder/encodings.zip", "/folder/office.zip"
IN_A_BROWSER = {"__main__", "book", "browser", "marked", "pdf"}
for name in ZipFile("/folder/wordsearch.zip").namelist():
    parts = name.removesuffix(".pyc").removesuffix("/__init__").split("/")
    if parts[0] == "wordsearch" and IN_A_BROWSER.isdisjoint(parts):
        importlib.import_module(".".join(parts))

# Only now does pytest get the rest of the library.
library = "/checkout/node_modules/pyodide/python_stdlib.zip"
sys.path += [library, "/folder/test-tools"]
for package in "encodings", "importlib":
    sys.modules[package].__path__.append(f"{library}/{package}")
pytest = importlib.import_module("pytest")
options = ["-q", "--noconftest", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
if pytest.main([*options, "/checkout/tests/core"]):
    raise AssertionError("The core's tests failed in Pyodide.")
