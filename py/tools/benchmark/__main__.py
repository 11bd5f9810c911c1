import platform
import sys

from . import books, browser, covers, features, games, hard, memory, native, slow, untidy

PARTS = {
    "native": native.main,
    "hard": hard.main,
    "untidy": untidy.main,
    "browser": browser.main,
    "slow": slow.main,
    "features": features.main,
    "games": games.main,
    "covers": covers.main,
    "books": books.main,
    "memory": memory.main,
}

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
