"""An entry far longer than any word is kept whole, and shown in part."""

GRID = "O W L X\nK Z J V\nH E N P\nQ Z W J\n\n"


def test_only_the_start_of_a_very_long_entry_is_drawn(tab):
    entry = "abcde" * 2000
    tab.paste(f"{GRID}owl\nhen\n{entry}")
    assert tab.session.state.answer.solution.puzzle.words == ("owl", "hen", entry)
    for drawn in tab["word-list", "innerHTML"], tab["word-note", "textContent"]:
        assert f"{entry[:200]}…" in drawn
        assert entry[:201] not in drawn
