"""The slow, obvious twin of the search."""

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def occurrences(rows, word, directions=range(8)):
    """Each (row, column, direction, length) where `word` lies, once for each set of cells."""
    cells = {
        (r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != " "
    }
    found, counted = {}, set()
    for row, col in cells:
        for direction, (down, across) in enumerate(STEPS):
            for length in range(1, len(word) + 1):
                path = [(row + n * down, col + n * across) for n in range(length)]
                if "".join(cells.get(cell, " ") for cell in path) == word:
                    found.setdefault(
                        frozenset(path), (row, col, direction if length > 1 else 4, length)
                    )
                    if direction in directions:
                        counted.add(frozenset(path))
    return sorted(found[cells] for cells in counted)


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


def cell_sets(rows, word, paths):
    """The cells of each occurrence along that kind of path. A `?` is any one letter, at need."""
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != " "}
    steps = [step for step in STEPS if paths != "snake" or 0 in step]

    def from_here(trail, rest, ways):
        cell = cells.get(trail[-1])
        if cell and (cell == "?" or rest.startswith(cell)) and trail[-1] not in trail[:-1]:
            if not (rest := rest[len(cell) :]):
                yield frozenset(trail)
            for down, across in ways if rest else ():
                r, c = trail[-1][0] + down, trail[-1][1] + across
                to = (r % len(rows), c % len(rows[0])) if paths == "wrap" else (r, c)
                yield from from_here(
                    [*trail, to], rest, ways if paths in ("snake", "bend") else [(down, across)]
                )

    every = {found for start in cells for found in from_here([start], word, steps)}
    unknown = {cell for cell, letter in cells.items() if letter == "?"}
    whole = {found for found in every if not found & unknown}
    return whole or {found for found in every if found - unknown}
