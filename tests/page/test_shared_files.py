"""What another app shares with the installed one. A form stands in for the system."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from samples import WORKSHEET
from tools import drawn
from tools.drawn import ANSWER
from user import FOLDER, drafts, native_answer, press, reaches, visit

REFUSAL = "What was shared could not be opened."
IN_THE_APP = """const real = matchMedia;
window.matchMedia = (query) => real(query.replace("standalone", "browser"))"""
NO_PYTHON = "window.WebAssembly = undefined"


@pytest.fixture
def picture(browser):
    return {"name": "mine.png", "mimeType": "image/png", "buffer": drawn.screenshot(browser)}


@pytest.fixture
def pdf(browser):
    return {"name": "mine.pdf", "mimeType": "application/pdf", "buffer": drawn.pdf(browser)}


@pytest.fixture
def profile(page):
    """One that has the site. The server would answer a POST with an error, which fails the test."""
    expect(page.locator("#offline")).to_contain_text("Works offline now")
    page.close()
    return page.context


@pytest.fixture
def app(profile):
    profile.add_init_script(IN_THE_APP)
    return profile


@pytest.fixture
def send(hosted, address):
    """Posts what the manifest asks for, from a blank page."""
    target = json.loads(hosted[FOLDER + "manifest.json"])["share_target"]
    action, fields = urljoin(address, target["action"]), target["params"]

    def post(page, files=(), text="", enctype=target["enctype"]):
        page.set_content(
            f"""<form action="{action}" method="{target["method"]}" enctype="{enctype}">
              <input type="file" name="{fields["files"][0]["name"] if files else ""}" multiple>
              <textarea name="{fields["text"]}">{text}</textarea><button>Send</button>
            </form>"""
        )
        if files:
            page.set_input_files("input", files)
        press(page, "Send")
        page.wait_for_url(f"{address}**")
        return page

    return post


def waiting(page):
    return [key for key in page.evaluate("host.drafts.keys()") if key.startswith("waiting ")]


def test_a_picture_opens_offline_and_a_reload_does_not_open_it_again(app, send, picture):
    app.route("**", lambda route: route.abort())
    app.set_offline(True)
    page = send(app.new_page(), [picture], "A caption")
    reaches(page, "solved")
    assert page.text_content("#output") == ANSWER
    while waiting(page):
        page.wait_for_timeout(25)
    page.reload()
    reaches(page, "solved")
    press(page, "New")
    expect(drafts(page)).to_have_count(1)


def test_several_files_open_as_they_do_from_open_files(app, send, picture, pdf):
    page = send(app.new_page(), [picture, pdf])
    expect(page.locator("#scope-count")).to_contain_text("2", timeout=120_000)
    reaches(page, "solved")
    shared = page.text_content("#output")
    press(page, "New")
    page.set_input_files("#file", [picture, pdf])
    expect(page.locator("#output")).to_have_text(shared)


def test_text_opens_as_if_pasted(app, send):
    page = send(app.new_page(), text=WORKSHEET)
    reaches(page, "solved")
    assert page.text_content("#output") == native_answer(WORKSHEET)


@pytest.mark.parametrize("count", [1, 2])
def test_a_share_outlives_a_page_that_ends_before_python(app, send, address, picture, pdf, count):
    page = app.new_page()
    page.add_init_script(NO_PYTHON)
    send(page, [picture, pdf][:count])
    while len(waiting(page)) < count:
        page.wait_for_timeout(25)
    page.close()
    page = visit(app.new_page(), address, "solved")
    while waiting(page):
        page.wait_for_timeout(25)
    reaches(page, "solved")
    press(page, "New")
    expect(drafts(page)).to_have_count(count)


def test_with_no_room_to_store_it_a_share_opens_and_the_page_says_so(app, send, picture):
    app.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    page = send(app.new_page(), [picture])
    reaches(page, "solved")
    assert page.text_content("#output") == ANSWER
    expect(page.locator("#unsaved")).to_be_visible()


def test_the_page_says_when_a_share_cannot_be_read(app, send):
    page = send(app.new_page(), text=WORKSHEET, enctype="text/plain")
    reaches(page, "ready")
    expect(page.get_by_text(REFUSAL)).to_be_visible()
    page.click("#puzzle")
    expect(page.get_by_text(REFUSAL)).to_be_hidden()


def test_a_form_posted_in_a_browser_tab_opens_and_stores_nothing(profile, send, picture):
    page = send(profile.new_page(), [picture], WORKSHEET)
    reaches(page, "ready")
    expect(page.get_by_text(REFUSAL)).to_be_visible()
    assert page.input_value("#puzzle") == ""
    assert page.evaluate("host.drafts.keys()") == []


def test_a_file_that_the_system_opens_with_the_app_opens_once(device, address, picture):
    page = device().new_page()
    page.add_init_script(
        f"""const file = new File([new Uint8Array({list(picture["buffer"])})], "mine.png");
        const files = [{{ getFile: async () => file }}];
        LaunchQueue.prototype.setConsumer = (take) => take({{ files }})"""
    )
    visit(page, address, "solved")
    assert page.text_content("#output") == ANSWER
    press(page, "New")
    page.reload()
    reaches(page, "ready")
    expect(drafts(page)).to_have_count(1)
