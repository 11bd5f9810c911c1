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
    written = "".join(
        f' {"class" if key == "cls" else key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not False
    )
    return Html(f"<{name}{written}>" + ("" if name == "input" else f"{join(children)}</{name}>"))
