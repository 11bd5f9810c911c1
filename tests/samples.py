"""Puzzles that several tests use."""

import random
import string

BATCH = "2\n4 4\nsyrt\ngtrp\nfaaq\npmrc\n5 6\nswingh\nabcdef\nrettel\nayzgfd\ncmtydh\n"
BATCH_ANSWER = "Words Found Grid #1:\ncats\npart\ntrap\nWords Found Grid #2:\nletter\nswing\nwing\n"

SQUARE = (
    "T A E D Q Q \nZ H P N I U \nC K E W D I \nV U X O F C \nB P I R G K \nN R T B R B \n"
    "EXIT\nTHE\nQUICK\nBROWN\nFOX\n"
)
SQUARE_ANSWER = (
    "T         Q \n  H   N   U \n    E W   I \n    X O F C \n    I R   K \n    T B     \n"
)

# PLANET is one letter off, SUN occurs twice and COMET is nowhere.
WORKSHEET = """Space

P L A N F T
M O O N H I
S U N T H E
U R E M A R
N S T A R S

Words to find:
PLANET, MOON, SUN, STARS, COMET
"""

SPANISH = "VENTANAXQK\nZCABALLOWJ\nMARIPOSAKX\nQWESCUELAZ\nNARANJAKYW\nKCORAZONWX\n"
# The filler spells a rude word in its last row, and SUN is there twice.
UNFIT = "S U N Q Z J\nK X V W Y B\nM O O N Q Z\nJ K S U N X\nV S H I T W\n\nSUN\nMOON\n"


def random_batch(grids, side, seed=1):
    pick = random.Random(seed).choices
    lines = [str(grids)]
    for _ in range(grids):
        lines.append(f"{side} {side}")
        lines += ("".join(pick(string.ascii_lowercase, k=side)) for _ in range(side))
    return "\n".join([*lines, ""])


SOUND = "Birds\n\nO W L X Q\nK Z J V B\nH E N P D\nT Q Y F M\n\nOWL\nHEN\n"
BOGGLE = "D G H I\nK L P S\nY E U T\nE O R N\n"
FILLWORD = "A P P L E C\nN A B R E H\nA N A R Y O\nM E L N A R\nO N E G S E\nP O T A T O\n"
FRUIT = ["apple", "banana", "cherry", "lemon", "orange", "potatoes"]
