"""The terms of the score that chooses a reading, in natural log-odds against "just some text"."""

# A line as a row
ROW = 2.0  # it is as long as the other rows; more for each six letters past the first six
SPACED = 1.0  # for each letter that stands alone
TITLE = 4.0  # the most that spacing gains if it reads as words:  W O R D  S E A R C H
REPAIR = 2.0  # for each stray or lost space, cell of several letters, or word up against it
UNLIKE_ROW = 4.0  # its case or its spacing differs from that of the other rows
DAMAGED = 2.0  # for each letter that it lost or gained; within a grid, for one at most

# Some rows as a grid
GRID = 4.5  # for each grid but the first
SMALLER = 6.0  # times the log of how much smaller than the best it is
BESIDE = 12.0  # times the share of its rows that have other words on their lines
GAP = 6.0  # for a break in it: half at a page's end, double if text or a change of holes marks it
SQUARE = 1.5  # it is square
SIZED = 6.0  # it has the size that stands above it
ASPECT = 3.0  # times the log of how far from square it is
THIN = 4.0  # times the log of how much text there is, if it has only two rows, not neatly spaced
HOLE = 0.15  # for each hole
GUTTER = 2.0  # for each letter beside a column that is empty
SHAPE = 5.0  # its holes are shown only by where the letters stand
RAGGED = 1.5  # for each row, if they are shown only by where the rows end
UNWRAPPED = 6.0  # it has lost its line breaks
FOUND = 10.0  # the most that a word nearby adds by being in it
CHANCE = 4.0  # what the best must score, times the log of how much more text there is than grid
CLOSE_GRID = 5.0  # how near a grid with more rows must come to be offered

# A glyph of a picture or a PDF as a cell, and a line of them as part of the list
ALIGNED = 2.0  # it stands just where its neighbours say; as much is lost if it is far from there
ASTRAY = 0.12  # how far from there it gains nothing, in cells
UNSURE = 8.0  # times the chance that it is not what it seems
NO_CELL = 6.0  # it is a label, a border, or the end of a word beside the grid
OUTLINE = 12.0  # the lattice is no rectangle
UNCLEAR = 15.0  # times the square of the chance that a line's letters are not what they seem
SAME_SIZE = 0.2  # the log of how much the sizes of two listed words may differ
OTHER_SIZE = 3.0  # for each time that it differs by as much from those that are in the grid
ALONE = 3.0  # it stands apart from any list

# A line as part of the word list
LISTED = 3.0  # the most that an entry adds by being in the grid
LINE = 1.0  # what any line costs
FOLLOWS = 1.5  # it follows the list, its heading or the grid
SERIES = 1.0  # for each plain word past the second, if it has nothing else
UNLIKE_LIST = 0.8  # nothing on it is found, and it is written unlike the lines that are
PROSE = 4.0  # for each sign of a heading, a sentence, an answer key or code
ABOVE = 2.5  # it opens a list above the grid, where titles stand
SPLIT = 0.5  # for each entry but the first, in choosing how the lines are cut
CLOSE_LIST = 1.0  # how near the other choice must come to be offered

# How far the proposers look
LONGEST_CELL = 3  # in letters
STRAYS = 2  # lines in a row that may fail to fit before a stack ends
PARTS = 3  # paragraphs that one grid may span
NEARBY = 60  # lines above and below a grid in which its words are looked for
LONGEST_PHRASE = 4  # in words, where only spaces part the entries
SURE_PHRASE = 7  # letters; two listed words seldom lie end to end for as long by chance
LONGEST_ENTRY = 4  # in words, for one that is not found
