"""The line of a sheet that gives a clue to its hidden message, or room to write it."""

import re
from typing import NamedTuple

from .letters import plain

_MESSAGE = (
    r"(?:hidden|secret|mystery) (?:message|word|phrase|sentence)|(?:leftover|unused) letters"
    r"|(?:mensaje|mensagem|messaggio|frase|palabra|palavra|parola)"
    r" (?:ocult|secret|segret|escondid|nascost|misterios)[oa]"
    r"|(?:palabra|palavra)[ -](?:clave|chave)"
    r"|(?:mot|phrase|message)[ -](?:mystere|cachee?|secrete?|restant)|mot de \d+ lettres"
    r"|l(?:o|oe)sungs(?:wort|satz|spruch)|geheim(?:wort|botschaft)|(?:geheime|versteckte) botschaft"
    r"|oplos(?:sings)?(?:woord|zin)|(?:verborgen|geheime?) (?:boodschap|woord|zin)"
    r"|(?:vylustete |najdete |doplnte )?tajenk[ayu]"
    r"|parola chiave|puzzelwoord|(?:ukryte|tajne) haslo|haslo koncowe"
    r"|(?:ключевое|секретное|скрытое|загаданное) (?:слово|послание)|ключевая фраза"
)
"""Names that are seldom anything else."""
_ANSWER = (
    r"solution|answer|message|solucion|mensaje|respuesta|clave|reponse|l(?:o|oe)sung|chiave"
    r"|soluzione|solucao|mensagem|resposta|oplossing|antwoord|reseni|haslo|rozwiazanie"
    r"|hint|clue|pista|indice|hinweis|indizio|dica|omschrijving|aanwijzing|napoveda|citat|podpowiedz"
    r"|подсказка|ответ|отгадка|решение|пароль"
)
"""Names that are ordinary words too, and so need a mark after them."""
_MARK = r"\s*(?:[:：=_…]|\.{3}|[-–—]\s|\(\d+[,\-+ ]|\(\d+\)\s*:|\d+ \w)"
_CLUE = re.compile(
    r"(?:^[\W_]*|(?<=\t)|(?<=\s\s)|(?<=\w[.!] ))(?:(?:the|el|la|le|il|[ao]|das|die|de|het) )?"
    rf"(?:(?P<sure>{_MESSAGE})\b|(?P<loose>{_ANSWER})(?={_MARK}))"
    r"(?P<body>[\s:]*(?:(?!\t|\s{3}\w).)*)"
)
_WIDEST = 300  # characters


class Clue(NamedTuple):
    name: str
    body: str
    """What follows the name, as far as the next column."""
    rest: str
    """The line without it."""
    is_sure: bool


def clue_in(line: str) -> Clue | None:
    if len(line) > _WIDEST:
        return None
    folded = line.lower() if line.isascii() else "".join(plain(c)[:1] or c for c in line)
    if not (found := _CLUE.search(folded)):
        return None
    name, body = found["sure"] or found["loose"], line[slice(*found.span("body"))]
    rest = line[: found.start()].rstrip(". ").ljust(found.end()) + line[found.end() :]
    return Clue(name, body, rest, is_sure=bool(found["sure"]))
