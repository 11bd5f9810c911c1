"""Only a puzzle in another language fetches that language's words, to read its message."""

import re

from playwright.sync_api import expect

from user import paste

CZECH = (
    "K O Č K A B E Z\nS L E P I C E P\nR Á K R Á V A C\nE N E J K O Z A\nS O U K O L Á Č\n"
    "K A CH N A E X Q\n\nKOČKA\nSLEPICE\nKRÁVA\nKOZA\nKACHNA\nTajenka: české přísloví\n"
)


def test_the_words_are_fetched_when_they_are_needed(page):
    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"\w+\.bin", request.url)))
    paste(page, "PLANET\nWELLDO\nNEFRIE\nNDMOON\n\nPLANET, MOON\n")
    expect(page.locator("#message-text")).to_have_text("WELL DONE FRIEND")
    assert fetched == set()
    paste(page, CZECH)
    expect(page.locator("#message-text")).to_have_text("BEZ PRÁCE NEJSOU KOLÁČE")
    assert fetched == {"prose_cs.bin"}
