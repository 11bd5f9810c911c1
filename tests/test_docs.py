import doctest
import json
import re

from wordsearch import read, solve, to_json
from wordsearch.language.store import CHECKOUT


def examples(page, language):
    text = (CHECKOUT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_api_examples():
    text = "\n".join(examples("api.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples)) != (0, 0)


def test_the_json_example():
    printed = to_json(map(solve, read("PLANFT\nSUN.HI\n\nSUN, PLANET").puzzles))
    assert json.loads(examples("command-line.md", "json")[0]) == json.loads(printed)
