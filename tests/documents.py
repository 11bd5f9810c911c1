"""Office and OpenDocument files, with the XML that their programs write."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

ROWS = ["PLANETQKC", "XMOONZJBO", "VRKWSUNDM", "EBGJQHZYE", "NIFROCKET", "UTWZJVQKA", "STARSXGBH"]
WORDS = ("PLANET", "MOON", "SUN", "STARS", "COMET", "ROCKET")
BESIDE = [[*row, "", word] for row, word in zip(ROWS, [*WORDS, ""], strict=True)]
_OFFICE = " ".join(
    f'xmlns:{prefix}="http://schemas.openxmlformats.org/{path}"'
    for prefix, path in {
        "w": "wordprocessingml/2006/main",
        "mc": "markup-compatibility/2006",
        "a": "drawingml/2006/main",
        "p": "presentationml/2006/main",
    }.items()
)
_OPEN = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
    for prefix in ("office", "text", "table", "style", "draw")
)


def zipped(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx(body, prolog=""):
    document = f"{prolog}<w:document {_OFFICE}><w:body>{body}</w:body></w:document>"
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})


def pptx(*slides):
    parts = {
        f"ppt/slides/slide{number}.xml": f"<p:sld {_OFFICE}><p:sp>{slide}</p:sp></p:sld>"
        for number, slide in enumerate(slides, 1)
    }
    return zipped({"[Content_Types].xml": "<Types/>"} | parts)


def opendocument(kind, body, styles=""):
    content = (
        f"<office:document-content {_OPEN}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
        "</office:document-content>"
    )
    with ZipFile(file := BytesIO(zipped({"content.xml": content})), "a") as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
    return file.getvalue()


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([cell if cell != "" else None for cell in row])
    return book


def xlsx(book):
    book.save(file := BytesIO())
    return file.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraphs(texts, properties=""):
    return "".join(f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>" for text in texts)


def table(rows):
    """A cell is a text, or else XML."""

    def cell(content):
        return f"<w:tc>{content if '<' in content else paragraphs([content])}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, r)) + '</w:tr>' for r in rows)}</w:tbl>"


def open_paragraphs(texts):
    return "".join(f"<text:p>{text}</text:p>" for text in texts)


def open_cell(content, attributes=""):
    return f"<table:table-cell {attributes}>{content}</table:table-cell>"


def open_table(rows, attributes="", end=""):
    """A cell is a text, or else its whole XML."""
    lines = (
        "".join(cell if "<" in cell else open_cell(open_paragraphs([cell])) for cell in row)
        for row in rows
    )
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    return f"<table:table {attributes}>{body}{end}</table:table>"


def one_of_each():
    typed = paragraphs([*map(" ".join, ROWS), "", *WORDS])
    return {
        "docx": docx(table(ROWS) + paragraphs(WORDS)),
        "xlsx": xlsx(workbook(BESIDE)),
        "pptx": pptx(typed.replace("w:", "a:")),
        "odt": opendocument("text", open_table(ROWS) + open_paragraphs(WORDS)),
        "ods": opendocument("spreadsheet", open_table(BESIDE)),
    }
