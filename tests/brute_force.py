"""The slow, obvious twin of the search."""

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def occurrences(rows, word):
    """Each (row, column, direction, length) where `word` lies, once for each set of cells."""
    cells = {
        (r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != " "
    }
    found = {}
    for row, col in cells:
        for direction, (down, across) in enumerate(STEPS):
            for length in range(1, len(word) + 1):
                path = [(row + n * down, col + n * across) for n in range(length)]
                if "".join(cells.get(cell, " ") for cell in path) == word:
                    found.setdefault(
                        frozenset(path), (row, col, direction if length > 1 else 4, length)
                    )
    return sorted(found.values())


def near_misses(rows, word):
    """Each (cell, letter) that would complete `word` if that cell were changed to that letter."""
    cells = {
        (r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != " "
    }
    found = set()
    for row, col in cells:
        for down, across in STEPS:
            path = [(row + n * down, col + n * across) for n in range(len(word))]
            wrong = [
                (at, letter)
                for at, letter in zip(path, word, strict=True)
                if cells.get(at) != letter
            ]
            if len(wrong) == 1 and wrong[0][0] in cells:
                found.add(wrong[0])
    return found
