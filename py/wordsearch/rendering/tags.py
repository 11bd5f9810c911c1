"""Build HTML in which text stays text."""

from collections.abc import Iterable


class Html(str):
    """Markup. Any other string is escaped wherever it is put."""


def escape(text: str) -> str:
    if isinstance(text, Html):
        return text
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


def join(parts: Iterable[str]) -> Html:
    return Html("".join(map(escape, parts)))


def tag(name: str, /, *children: str, **attributes: str | int | bool) -> Html:
    """An element. In an attribute's name `_` stands for `-`, and `cls` is `class`."""
    start = f"<{name}"
    for key, value in attributes.items():
        if value is not False:
            start += f' {"class" if key == "cls" else key.replace("_", "-")}="{escape(str(value))}"'
    end = "" if name == "input" else f"{''.join(map(escape, children))}</{name}>"
    return Html(f"{start}>{end}")
