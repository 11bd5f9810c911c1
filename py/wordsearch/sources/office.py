"""Office and OpenDocument files, as the text that copying gives: a table has tabs."""

import re
from io import BytesIO
from warnings import filterwarnings
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import parse

from ..limits import MAX_LINES, PuzzleError, check_archive, check_unpacked
from ..translation import tr

_PARTS = r"(content|word/document\d*|ppt/slides/slide\d+|xl/drawings/drawing\d+)\.xml"
_SIGNS = {"br": "\n", "cr": "\n", "line-break": "\n", "tab": "\t", "s": " ", "noBreakHyphen": "-"}
_ROLES = [  # what the elements at each path are taken as, in turn
    ("unseen", "vanish[@val='0'] vanish[@val='false'] r/rPr/vanish/../.. trPr/del/../.."),
    ("span", "pPr/rPr/del/../../.. pPr/rPr/vanish/../../.."),  # paragraphs that lost their end
    ("unseen", "del moveFrom pPr fld Fallback tracked-changes annotation note notes"),
    ("unseen", "*[@display='none'] *[@display='false'] text//covered-table-cell"),
    ("box", "txbxContent text-box custom-shape sp text//*[@number-rows-spanned!='1']"),
    ("tc", "table-cell covered-table-cell"),
]
_WIDEST_GAP = 100  # cells or rows; OpenDocument fills a sheet to its edges with empty ones
filterwarnings("ignore", module="openpyxl", append=True)  # of formatting that it leaves out


class _Layout:
    def __init__(self, name: str) -> None:
        self.name, self.size = name, 0
        self.boxes: list[str] = []  # put off until a table ends, so that they split no grid

    def repeated(self, text: str, count: int = 1) -> str:
        count = count if text.strip() else min(count, _WIDEST_GAP)
        self.size += len(text) * max(count, 1)
        check_unpacked(self.size, self.name)
        return text * count

    def closed(self, tag: str, text: str) -> str:
        if tag == "box" or (tag == "tc" and re.search("[\t\n]", text.strip())):
            self.boxes.append(text)
            text = ""
        if tag in ("tbl", "table", "page"):
            text, self.boxes = "\n\n".join(["", text, *self.boxes, ""]), []
        if tag in ("p", "h", "tr", "table-row"):
            return text + "\n"
        return text.strip() + "\t" if tag == "tc" else text

    def element(self, node: Element, hidden: set[str]) -> str:
        def words(text: str | None) -> str:
            is_worded = node.tag in ("t", "p", "h", "span", "a")
            return text if is_worded and text and not (text.isspace() and "\n" in text) else ""

        if node.tag == "unseen" or node.get("style-name") in hidden:
            return ""
        inner = "".join([self.element(child, hidden) + words(child.tail) for child in node])
        text = self.closed(node.tag, _SIGNS.get(node.tag, "") + words(node.text) + inner)
        count = node.get("number-columns-repeated") or node.get("number-rows-repeated")
        return self.repeated(text, int(count)) if (count := count or node.get("c")) else text

    def part(self, root: Element) -> str:
        for node in root.iter():  # the formats' names do not clash, even without their namespaces
            node.tag = node.tag.rpartition("}")[2]
            node.attrib = {key.rpartition("}")[2]: value for key, value in node.items()}
        for role, paths in _ROLES:
            for node in (node for path in paths.split() for node in root.findall(f".//{path}")):
                node.tag = role
        hidden = {style.get("name", "") for style in root.findall(".//style[unseen]")}
        return self.closed("page", self.element(root, hidden))

    def cell(self, value: object) -> str:
        text = f"{value:.15g}" if isinstance(value, float) else str(value)
        return self.closed("tc", self.repeated(text))

    def workbook(self, data: bytes) -> str:
        from openpyxl import load_workbook  # slow to import, and only Excel needs it

        text = ""
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # which a file may give wrongly
                rows = sheet.iter_rows(max_row=MAX_LINES, values_only=True)
                lines = ("".join(["\t" if v is None else self.cell(v) for v in r]) for r in rows)
                text += self.closed("table", "".join(self.repeated(f"{line}\n") for line in lines))
        return text


def shown_text(data: bytes, name: str) -> str:
    layout = _Layout(name)
    try:
        check_archive(archive := ZipFile(BytesIO(data)), name)
        text = layout.workbook(data) if "xl/workbook.xml" in archive.namelist() else ""
        parts = {part for part in archive.namelist() if re.fullmatch(_PARTS, part)}
        for part in sorted(parts, key=lambda part: (len(part), part)):
            text += layout.part(parse(archive.open(part)).getroot())
    except (PuzzleError, ImportError):
        raise
    except Exception:  # the libraries have no one error for a bad file
        raise PuzzleError(tr("{name} is damaged, or locked with a password.", name=name)) from None
    if not text.strip():
        raise PuzzleError(
            tr("{name} has no text that can be read: try saving it as PDF.", name=name)
        )
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?<!\t)\t+\n", "\n", text)).strip("\n")
