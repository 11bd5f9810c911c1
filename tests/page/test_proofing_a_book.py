from playwright.sync_api import expect

from samples import UNFIT
from user import paste, press, reaches, unfold

SOUND = "Birds\n\nO W L X Q\nK Z J V B\nH E N P D\nT Q Y F M\n\nOWL\nHEN\n"


def test_the_check_is_offered_and_mends_a_worksheet(page):
    paste(page, UNFIT)
    assert not {"shit", "flaw", "flaws"} & set(page.inner_text("main").lower().split())
    unfold(page, "Check this puzzle")
    for left in 1, 0:
        page.click("#mend-0-grid")
        expect(page.locator("#flaws li")).to_have_count(left)
    expect(page.locator("#check-verdict")).to_have_text("No flaws were found.")


def test_several_files_give_one_report_that_leads_to_each_flaw(page):
    files = {"birds.txt": SOUND, "<b>.txt": "Dear all", "sky.txt": UNFIT}
    page.set_input_files(
        "#file",
        [
            {"name": n, "mimeType": "text/plain", "buffer": text.encode()}
            for n, text in files.items()
        ],
    )
    reaches(page, "solved")
    press(page, "1 of 2 needs attention, and <b>.txt could not be read")
    press(page, "sky.txt")
    expect(page.locator("#whence")).to_have_text("sky.txt")
    expect(page.locator("#flaws li")).to_have_count(2)
    expect(page.locator("#check-line")).to_be_focused()
    page.click("#report-line")
    page.locator("#report").get_by_label("right", exact=True).uncheck()
    expect(page.locator("#report-line")).to_contain_text("2 of 2 need attention")


def test_a_folder_can_be_dropped(page, tmp_path):
    (tmp_path / "term").mkdir()
    for name, text in {"term/10.txt": UNFIT, "term/9.txt": SOUND, ".DS_Store": "?"}.items():
        (tmp_path / name).write_text(text)
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 50, "y": 300, "data": data})
    expect(page.locator("#report-line")).to_have_text("1 of 2 needs attention")
    expect(page.locator("#whence")).to_have_text(f"{tmp_path.name}/term/9.txt")
