"""The words that head the parts of a puzzle."""

import re

from .letters import plain

LIST_HEADING = re.compile(
    r"\b(words?|(word ?)?list|word ?bank|find|circle|look for|vocabulary|clues|palabras|mots"
    r"|worter|parole|palavras|woorden|slova|slowa|ord|sanat|kelimeler|слова|λεξεισ)\b"
)
KEY_HEADING = re.compile(
    r"\b(answers?|key|solutions?|solved|solucion|respuestas|losung|soluzione|solucao|oplossing"
    r"|reseni|rozwiazanie|ответы)\b"
)
OTHER_HEADING = re.compile(
    r"\b(name|date|class|page|title|puzzles?|(word ?)?search|grid|copyright|nombre|fecha|pagina"
    r"|nom|nome|naam|datum|seite|sopa de letras|woordzoeker)\b"
)
HEADING = re.compile("|".join(kind.pattern for kind in (LIST_HEADING, KEY_HEADING, OTHER_HEADING)))
NUMBERED = re.compile(r"(?i)\W*(?:puzzle|grid|(?:word ?)?search)\W{1,3}\d")
PAGE = re.compile(r"(?i)\b(?:page|p[aá]gina|seite) \d|\d of \d")


def says(heading: re.Pattern[str], text: str) -> int:
    """How many words of that kind of heading `text` has."""
    return len(heading.findall(" ".join(map(plain, re.findall(r"[^\W_]+", text[:200])))))
