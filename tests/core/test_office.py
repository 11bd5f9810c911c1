"""Worksheets as teachers keep them, and files that are damaged or hostile."""

import random
import struct
from io import BytesIO
from zipfile import ZipFile

import pytest

from documents import (
    BESIDE,
    ROWS,
    WORDS,
    docx,
    one_of_each,
    open_cell,
    open_paragraphs,
    open_table,
    opendocument,
    paragraphs,
    pptx,
    run,
    table,
    workbook,
    xlsx,
    zipped,
)
from wordsearch import Grid, Puzzle, PuzzleError, read_file
from wordsearch.limits import MAX_ELEMENTS, MAX_UNPACKED
from wordsearch.sources.files import decode

PUZZLE = Puzzle(Grid(ROWS), WORDS)
TYPED = [" ".join(row) for row in ROWS]
NUMBERED = '<w:numPr><w:numId w:val="1"/></w:numPr><w:tabs><w:tab w:pos="9"/></w:tabs>'
BOX = f"<w:txbxContent>{paragraphs(WORDS)}</w:txbxContent>"
ANCHOR = (
    f"<w:p>{run(TYPED[2])}<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice>"
    f"<mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent></w:r></w:p>"
)
FRAME = f"<draw:frame><draw:text-box>{open_paragraphs(WORDS)}</draw:text-box></draw:frame>"
MERGED = open_cell(open_paragraphs(WORDS), 'table:number-rows-spanned="7"')
COVERED = "<table:covered-table-cell/>"
DOWN = [[MERGED, *ROWS[0]], *([COVERED, *row] for row in ROWS[1:])]
WIDE = 'table:number-columns-spanned="2"'
ACROSS = [[*row[:3], open_cell(open_paragraphs(row[3]), WIDE), COVERED, *row[4:]] for row in ROWS]


def repeated(rows, columns, content=""):
    cell = open_cell(content, f'table:number-columns-repeated="{columns}"')
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def edited(data, old, new):
    with ZipFile(BytesIO(data)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


LAYOUTS = one_of_each() | {
    "typed and numbered": docx(paragraphs([*TYPED, ""]) + paragraphs(WORDS, NUMBERED)),
    "beside": docx(table(BESIDE)),
    "nested": docx(table([[table(ROWS) + "<w:p/>", paragraphs(WORDS)]])),
    "merged": docx(table([[paragraphs(WORDS), *ROWS[0]], *(["", *row] for row in ROWS[1:])])),
    "columns": docx(table(ROWS) + table([[paragraphs(WORDS[:3]), paragraphs(WORDS[3:])]])),
    "text box": docx(paragraphs(TYPED[:2]) + ANCHOR + paragraphs(TYPED[3:])),
    "frame": opendocument("text", open_paragraphs([TYPED[0] + FRAME, *TYPED[1:]])),
    "odt merged down": opendocument("text", open_table(DOWN)),
    "odt merged across": opendocument("text", open_table(ACROSS) + open_paragraphs(WORDS)),
    "ods merged down": opendocument("spreadsheet", open_table(DOWN)),
    "filled to the edges": opendocument(
        "spreadsheet", open_table(BESIDE, end=repeated(1048569, 16384))
    ),
    "two sheets": xlsx(workbook(ROWS, [[word] for word in WORDS])),
    "list in a cell": xlsx(workbook([[*ROWS[0], "\n".join(WORDS)], *ROWS[1:]])),
    "wrong dimensions": edited(xlsx(workbook(BESIDE)), b"A1:K7", b"A1"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_worksheet_is_read(layout):
    assert read_file(LAYOUTS[layout]).puzzles == (PUZZLE,)


def test_what_word_does_not_show_is_left_out():
    runs = [
        run("O"),
        run("hidden", "<w:vanish/>"),
        run("W", '<w:vanish w:val="0"/>'),
        f"<w:moveFrom>{run('moved')}</w:moveFrom>",
        "<w:del><w:r><w:tab/><w:delText>deleted</w:delText></w:r></w:del>",
        "<w:r><w:instrText>PAGE</w:instrText></w:r>",
        f"<w:ins>{run('L')}</w:ins>",
    ]
    line = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr></w:p>"
    rows = table(["AB", "CD"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>", 1)
    body = "<w:p>\n  " + "\n  ".join(runs) + f"</w:p>{line}{paragraphs(['HEN'])}{rows}"
    assert decode(docx(body)).text == "OWL\nHEN\n\nC\tD"


def test_what_opendocument_does_not_show_is_left_out():
    styles = (
        '<style:style style:name="T"><style:text-properties text:display="none"/></style:style>'
        '<style:style style:name="S"><style:table-properties table:display="false"/></style:style>'
    )
    unseen = open_paragraphs(["unseen"])
    body = (
        f"<text:tracked-changes><text:deletion>{unseen}</text:deletion></text:tracked-changes>"
        '<text:p>O<text:span text:style-name="T">hidden</text:span>W<text:s text:c="2"/>'
        f"<office:annotation>{unseen}</office:annotation>L<text:tab/>X</text:p>"
    ) + open_table(["KEY"], 'table:style-name="S"')
    assert decode(opendocument("text", body, styles)).text == "OW  L\tX"


def test_numbers_are_cells_and_a_hidden_sheet_is_left_out():
    book = workbook([[1, 0, 7], [2.5, "", 3]], ["KEY"])
    book.worksheets[-1].sheet_state = "hidden"
    assert decode(edited(xlsx(book), b"<v>7<", b"<v>7.0<")).text == "1\t0\t7\n2.5\t\t3"


def test_repeated_cells_are_spelled_out():
    sheet = open_table([], end=repeated(2, 3, open_paragraphs("A")))
    assert decode(opendocument("spreadsheet", sheet)).text == "A\tA\tA\nA\tA\tA"


def test_slides_keep_their_order():
    slides = (f"<a:p><a:t>{number}</a:t></a:p>" for number in range(12))
    assert decode(pptx(*slides)).text.split() == [str(number) for number in range(12)]


def test_a_cell_in_the_far_corner_is_one_more_line():
    book = workbook(BESIDE)
    book.worksheets[-1]["XFD1048576"] = "."
    assert read_file(xlsx(book)).puzzles == (PUZZLE,)


def bomb():
    return docx(" " * MAX_UNPACKED)


def false_size():
    data = bytearray(bomb())
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 1000)
    return bytes(data)


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return docx(paragraphs(["&e9;"]), f'<!DOCTYPE d [<!ENTITY e0 "ha">{entities}]>')


def endless(rows, columns):
    sheet = open_table([], end=repeated(rows, columns, open_paragraphs("A")))
    return opendocument("spreadsheet", sheet)


def far_cells():
    book = workbook()
    for row in range(1, 2000):
        book.active[f"XFD{row}"] = "A"
    return xlsx(book)


REFUSED = {
    "bomb": (bomb, "the limit is 25 MB"),
    "false size": (false_size, "is damaged"),
    "entities": (laughs, "is damaged"),
    "repeated cells": (lambda: endless(1, 10**12), "the limit is 25 MB"),
    "repeated rows": (lambda: endless(1048576, 16384), "the limit is 25 MB"),
    "far cells": (far_cells, "the limit is 25 MB"),
    "deep": (lambda: docx("<w:p>" * 5000 + "</w:p>" * 5000), "200 deep"),
    "many elements": (lambda: docx("<w:p/>" * MAX_ELEMENTS), "1,000,000 XML elements"),
    "cut short": (lambda: LAYOUTS["docx"][:-99], "is damaged"),
    "encrypted": (lambda: opendocument("text", "\x01\x02"), "locked with a password"),
    "only a picture": (lambda: docx("<w:p><w:drawing/></w:p>"), "has no text"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused(case):
    make, message = REFUSED[case]
    with pytest.raises(PuzzleError, match=message):
        read_file(make())


@pytest.mark.parametrize("kind", one_of_each())
def test_a_changed_byte_gives_text_or_a_refusal(kind):
    chance = random.Random(kind)
    for _ in range(40):
        data = bytearray(LAYOUTS[kind])
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert decode(bytes(data)).text
        except PuzzleError as error:
            assert str(error).startswith("The input ")
