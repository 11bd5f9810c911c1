import platform
import sys

from . import browser, native

PARTS = {"native": native.main, "browser": browser.main}

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
