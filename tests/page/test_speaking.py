"""The page in other languages. Czech and Portuguese are made up here, and there are no others."""

import pytest
from playwright.sync_api import expect

import pseudo
from pseudo import said
from samples import SQUARE, SQUARE_ANSWER
from user import holding_python, in_python, paste, reaches, visit
from wordsearch.language.store import CHECKOUT
from wordsearch.site import catalogues
from wordsearch.site.assemble import assemble

TITLE = "Word Search Solver"
CATALOGUES = "**/*.mo.zlib"


@pytest.fixture(scope="module")
def site():
    with pytest.MonkeyPatch.context() as patch:
        files = {f"{code}.mo.zlib": pseudo.packed(code) for code in ("cs", "pt")}
        patch.setattr(catalogues, "files", lambda _: files)
        return assemble(CHECKOUT)


def choose(page, code):
    """Wherever the control is, and even if that is closed."""
    page.select_option("#speech", code, force=True)


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page).to_have_title(TITLE if code == "en" else said(TITLE))
    expect(page.locator("#speech")).to_have_value(code)


def in_python_too(page):
    code = "import js; from wordsearch.translation import *; js.report(tr('Undo') + number(12345))"
    return in_python(page, code)


def test_it_follows_the_browser_before_python_and_with_no_flash_of_english(device, address):
    page, held = device().new_page(), []
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['ja', 'pt-BR', 'cs'] })"
    )
    release = holding_python(page)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.route(CATALOGUES, lambda route: held.append(route))
    with page.expect_request(CATALOGUES):
        visit(page, address, "loading")
    expect(page.locator("#puzzle")).to_be_hidden()
    held[0].continue_()
    speaks(page, "pt")
    expect(page.locator("#puzzle")).to_be_visible()
    page.clock.resume()
    texts = page.evaluate("""() => [...document.querySelectorAll("*:not(#speech *)")].flatMap(
      (one) => [
        ...["aria-label", "title", "placeholder", "alt"].map((name) => one.getAttribute(name)),
        ...[...one.childNodes].map((node) =>
          node instanceof Text && !one.closest("py-config, mpy-config, noscript, script, style")
          && one.translate && node.data),
      ]).filter(Boolean)""")
    assert pseudo.unmarked(texts) == set()
    release()
    reaches(page, "ready")
    assert in_python_too(page) == said("Undo") + "12.345"


def test_a_change_loses_nothing_is_remembered_and_works_offline(device, address):
    page, fetched = device(locale="en-GB").new_page(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    paste(visit(page, address), SQUARE)
    expect(page.locator("#offline")).not_to_be_empty()
    offline, verdict = page.text_content("#offline"), page.text_content("#verdict")
    assert [url for url in fetched if ".mo" in url] == []
    assert page.locator("#speech option").all_text_contents() == ["Čeština", "English", "Português"]

    choose(page, "cs")
    speaks(page, "cs")
    assert in_python_too(page) == said("Undo") + "12\xa0345"
    assert pseudo.unmarked([offline, page.text_content("#offline")]) == {offline}
    expect(page.locator("#output")).to_have_text(SQUARE_ANSWER)
    expect(page.locator("#verdict")).to_contain_text("5")
    choose(page, "en")
    speaks(page, "en")
    expect(page.locator("#verdict")).to_have_text(verdict)
    expect(page.locator("#puzzle")).to_have_value(SQUARE)

    choose(page, "cs")
    speaks(page, "cs")
    page.context.route("**", lambda route: route.abort())
    page.context.set_offline(True)
    speaks(visit(page.context.new_page(), page.url, "solved"), "cs")


def test_a_catalogue_that_cannot_be_had(device, address, hosted, errors):
    missing = {name: hosted.pop(name) for name in list(hosted) if name.endswith("cs.mo.zlib")}
    page = visit(device(locale="cs-CZ").new_page(), address)
    trouble = page.locator("#speech-trouble")
    speaks(page, "en")
    expect(trouble).to_contain_text("Čeština could not be loaded.")
    choose(page, "pt")
    speaks(page, "pt")
    expect(trouble).to_be_empty()
    choose(page, "cs")
    expect(trouble).to_contain_text("Čeština " + said("could not be loaded."))
    speaks(page, "pt")
    hosted |= missing
    choose(page, "cs")
    speaks(page, "cs")
    errors[:] = [error for error in errors if "404" not in error]


def test_a_failed_start_speaks_the_language(device, address, hosted, errors):
    del hosted[next(name for name in hosted if name.endswith("trigrams.txt"))]
    page = visit(device(locale="cs").new_page(), address, "error")
    expect(page.locator("#error")).to_contain_text(said("The solver could not load"))
    choose(page, "en")
    expect(page.locator("#error")).to_contain_text("The solver could not load trigrams.txt.")
    errors[:] = [error for error in errors if "404" not in error]
