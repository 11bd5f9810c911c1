"""The words that head the parts of a puzzle."""

import re

from .letters import plain

LIST_HEADING = re.compile(
    r"\b(word ?bank|words?|(word ?)?list|find|circle|look for|vocabulary|clues|palabras|mots"
    r"|worter|parole|palavras|woorden|slova|slowa|ord|sanat|kelimeler|слова|λεξεισ)\b"
)
KEY_HEADING = re.compile(
    r"\b(answers?|key|solutions?|solved|solucion(es|ario)?|respuestas|reponses|corriges?"
    r"|(auf)?losung(en)?|antworten|soluzion[ei]|risposte|soluc(ao|oes)|respostas|gabarito"
    r"|oplossing(en)?|antwoorden|reseni|odpovedi|rozwiazani[ea]|odpowiedzi|ответы?|решени[ея])\b"
)
OTHER_HEADING = re.compile(
    r"\b(name|date|class|page|title|puzzles?|(word ?)?search|grid|copyright|nombre|fecha|pagina"
    r"|nom|nome|naam|datum|seite|sopa de letras|woordzoeker|wordfind|note|hint"
    r"|instructions|directions|difficulty|created|thanks)\b"
)
HEADING = re.compile("|".join(kind.pattern for kind in (LIST_HEADING, KEY_HEADING, OTHER_HEADING)))
GENERIC = re.compile(
    r"\b(word ?(search(es)?|find)|find a word|puzzles?|sopas? de letras|mots (meles|caches)"
    r"|suchsel|wortsuche|buchstabensalat|wortgitter|cerca le parole|crucipuzzle|parole intrecciate"
    r"|caca ?palavras|woordzoeker|osmismerka|wykreslanka|наиди слова|филворд)\b"
)
"""What any word search may be called."""
FIELD = re.compile(
    r"\b((first|last|full|student) name|name|date|class|period|score|teacher|student|difficulty"
    r"|nombre|apellidos?|fecha|clase|curso|(pre)?nom|classe|vorname|datum|klasse|(cog)?nome|data"
    r"|turma|naam|klas|groep|jmeno|prijmeni|trida|imie|nazwisko|klasa|имя|фамилия|дата|класс)\b"
)
"""What a pupil fills in."""
COMMAND = re.compile(
    r"\b(find|circle|look|search|locate|highlight|cross|mark|solve|use|try|(can|see if) you"
    r"|encuentr[ae]|busca|(re)?trouve[rz]?|entourez?|cherchez?|finden?|suche|markiere|trova(re)?"
    r"|cerca|encontr[ea]r?|procure|zoek|vind|najdi|najdete|znajdz|wykresl|наиди(те)?)\b"
)
RULES = re.compile(
    r"\b(hidden|below|these|following|grid|letters|(back|for)wards?|across|directions?"
    r"|(diagon|horizont|vertic|verste[ck]|escondid|verborgen|nascost|ukryt|спрятан)\w*)\b"
)
"""Words that tell how a word search is done."""
ASIDE = re.compile(
    r"^((instructions?|directions|instrucciones|consignes?|anleitung|istruzioni|instrucoes)\b"
    r"|((created|made|generated|printed) (by|with|on|at|using)|copyright|good luck|have fun)\b)"
    r"|\ball rights reserved|\b(page|pagina|pag|seite|strana|strona|страница|стр|p) \d"
)
"""The marks of a remark, a credit or a page's number."""
GRAMMAR = re.compile(
    r"\b(the|an?|of|to|in|on|at|by|for|from|with|and|or|is|are|be|it|this|that|you|your|my|we"
    r"|el|la|las|los|de|del|en|le|les|des|du|et|der|die|das|und|il|di|het|een|van)\b"
)
"""The small words that hold a sentence together."""
PLACE = re.compile(r"(?i)\b[a-z]?\d+\W{0,4}(?:\W|(?:col[a-z]*|to|[a-z])\W{0,2})\d+\b(?!\.\s)")
"""A row and a column, or two cells: `(3, 4)`, `row 3, column 4`, `R3C4`, `A3-D3`."""
WHERE = re.compile(
    r"(?i)(?<=\W)(?:(?:[a-z]?\d+)+|[ns]?[ew]|[ns]|[xy]|rows?|col(?:umn)?s?|at|from|to|found|going"
    r"|start(?:s|ing)?|ends?|direction|up|down|left|right|across|(?:for|back)wards?|reversed?"
    r"|(?:horizont|vertic|diagon)al(?:ly)?|(?:north|south)?(?:east|west)|north|south)\b"
)
"""The parts of an answer that say where its word lies."""
NUMBERED = re.compile(r"(?i)\W*(?:puzzle|grid|(?:word ?)?search)\W{1,3}\d")
PAGE = re.compile(r"(?i)\b(?:page|p[aá]gina|seite) \d|\d of \d")
_SERIES = " ".join(
    [
        "qwertyuiop asdfghjkl zxcvbnm qwertzuiopu asdfghjkloa yxcvbnm azertyuiop qsdfghjklmu",
        "ицукенгшщзхъ фывапролджэ ячсмитьбю sumotuwethfrsasu smtwtfss sunmontuewedthufrisatsun",
        "".join(map(str, range(1, 101))),
        "".join(f"{day:02}" for day in range(1, 32)),
    ]
)
_WORD = re.compile(r"[^\W_]+")
_SHORTEST_SERIES, _WIDEST_SERIES = 7, 80  # in letters, and in characters


def is_series(text: str) -> bool:
    """Whether a line has a row of a keyboard or a calendar."""
    parts = map(plain, text.split("    ")) if len(text) <= _WIDEST_SERIES else ()
    return any(len(part) >= _SHORTEST_SERIES and part in _SERIES for part in parts)


def wording(text: str) -> str:
    """Its first words, in the form that the patterns here have them."""
    words = _WORD.findall(start := text[:200])
    return " ".join(words).lower() if start.isascii() else " ".join(map(plain, words))


def says(heading: re.Pattern[str], text: str) -> int:
    """How many words of that kind of heading `text` has."""
    return len(heading.findall(wording(text))) if text else 0


def says_only(text: str, heading: re.Pattern[str], *also: re.Pattern[str]) -> bool:
    """Whether it is such a heading, with no more than small words, numbers and those of `also`."""
    rest, count = heading.subn("", wording(text))
    for kind in (*also, GRAMMAR) if count else ():
        rest = kind.sub("", rest)
    return count > 0 and not re.search(r"[^\W\d]{2}", rest)
