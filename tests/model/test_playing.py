"""Grids with no list in the page: the offer, Boggle, words that fill the grid, and themes."""

import pytest

from samples import BOGGLE, FILLWORD, FRUIT
from screen import caption, names, notes, pressed, texts
from wordsearch.page.views import paper

OTHER_BOARD = "R S C L\nD E I A\nG N T R\nI A E S\n"
ANIMALS = "T I G E R X\nQ Z H J K V\nM O U S E B\nW P F Y D L\n"


def verdict(tab):
    return tab["verdict", "textContent"]


def drawn(tab, layer):
    return tab[layer, "innerHTML"].count('<g class="hue')


def playing(tab, text):
    tab.paste(text)
    tab.do("play")
    return tab


def test_boggle_is_offered_and_lists_common_words_longest_first_under_one_count(tab):
    tab.paste(BOGGLE)
    assert "as in Boggle" in notes(tab)
    tab.do("play")
    tab.do("more")
    tiers = texts(tab["word-list", "innerHTML"], 'class="tier">(.*?)</li>')
    assert tiers[:4] == ["6 letters", "5 letters", "4 letters", "3 letters"]
    assert all(tier.endswith("rarer") for tier in tiers[4:])
    assert (verdict(tab), notes(tab)) == (f"{len(names(tab))} words found", "")
    assert {"surely", "eye"} <= set(names(tab)) <= set(tab["output", "parts"][0].split())
    tab.do("look-up", value="eye")
    assert tab["looked-up", "textContent"] == "“eye” is in the dictionary."
    tab.do("filter", "text", "ely")
    assert verdict(tab) == f"{len(names(tab))} words fit"


def test_bending_words_are_drawn_one_route_at_a_time(tab):
    playing(tab, BOGGLE)
    assert (drawn(tab, "outlines"), drawn(tab, "highlights")) == (0, 1)
    tab.do("pin", "surely")
    tab.do("pin", "ore")
    assert (pressed(tab), caption(tab)) == (
        ["ore"],
        "ore: starts at row 4, column 2",
    )
    tab.do("pin", "lye")
    first = tab["highlights", "innerHTML"]
    assert caption(tab) == "lye: route 1 of 2"
    tab.do("next-route")
    assert (drawn(tab, "highlights"), tab["highlights", "innerHTML"] == first) == (1, False)
    tab.do("next-route")
    assert tab["highlights", "innerHTML"] == first


def test_the_choice_holds_for_the_next_board_until_the_user_goes_back_to_straight(memory, tab):
    playing(tab, BOGGLE)
    other = memory.open_tab()
    other.paste(OTHER_BOARD)
    assert (other["games", "hidden"], other.session.state.document.game) == (
        False,
        ("bend", 3, False),
    )
    other.paste("TAEH\nRSNO\nIDLE\nMUTP")
    assert not other["games", "hidden"]
    other.paste(ANIMALS)
    assert other["games", "hidden"]
    other.paste(OTHER_BOARD.replace("R", "M"))
    other.do("game", "straight")
    assert "as in Boggle" in notes(other)
    other.paste(BOGGLE)
    assert other["games", "hidden"]


def test_undo_takes_back_a_habit_and_a_link_is_left_as_it_was_made(memory, tab):
    tab.paste(OTHER_BOARD)
    link = tab.fragment
    playing(tab, BOGGLE)
    assert memory.open_tab(link)["games", "hidden"]
    tab.paste(OTHER_BOARD.replace("R", "M"))
    tab.do("undo")
    assert tab["games", "hidden"]


@pytest.mark.parametrize("stored", ["[", "[]", '{"4x4": 1}', '{"4x4": ["up", 3, 0, ""]}'])
def test_damaged_habits_stop_nothing(memory, tab, stored):
    memory.habits = stored
    tab.paste(BOGGLE)
    assert "as in Boggle" in notes(tab)


def test_words_that_fill_the_grid_are_offered_as_a_guess_each_in_its_colour(tab):
    tab.paste(FILLWORD)
    assert "Words seem to fill this grid" in notes(tab)
    tab.do("play")
    assert (verdict(tab), sorted(names(tab))) == ("Best guess: 6 words", FRUIT)
    assert len(set(texts(tab["outlines", "innerHTML"], '<g class="(hue-.)'))) == 6


def test_words_are_kept_struck_and_typed_and_all_of_that_outlasts_a_link(memory, tab):
    playing(tab, FILLWORD)
    tab.do("keep", "apple")
    tab.do("strike", "lemon")
    tab.do("known", value="Rangé, zebra")
    tab.do("know")
    for one in tab, memory.open_tab(tab.fragment):
        assert "lemon" not in names(one)
        assert {"apple", "Rangé", "zebra"} <= set(names(one))
        assert one["word-list", "innerHTML"].count("word missing") == 1
        assert "lemon" in one["struck", "innerHTML"]
    for word in "lemon", "Rangé", "zebra":
        tab.do("unjudge", word)
    for word in FRUIT:
        tab.do("keep", word)
    assert verdict(tab) == "6 words fill the grid"
    tab.do("game", "straight")
    assert tab["edit-list", "textContent"] == "Add a word list"


def test_the_grid_is_filled_as_before_after_a_look_at_its_bending_words(tab):
    game = playing(tab, FILLWORD).session.state.document.game
    tab.do("game", "bend")
    tab.do("game", "cover")
    assert tab.session.state.document.game == game
    tab.do("known", value="a____")
    tab.do("know")
    assert tab["remark", "textContent"] == "Type a whole word first."


def test_pasted_words_that_bend_join_the_list(tab):
    playing(tab, BOGGLE).paste("surely\nerupts\nsulky\ntree")
    assert verdict(tab) == "4 of 4 found"


def test_hints_only_gives_the_words_that_fill_the_grid_one_at_a_time(tab):
    tab.do("hints", checked=True)
    playing(tab, FILLWORD)

    def told():
        page = " ".join(str(value) for (name, _), value in tab.drawn.items() if name != "output")
        return [word for word in FRUIT if word in page]

    assert (verdict(tab), told(), drawn(tab, "outlines")) == ("Best guess: 6 words", [], 0)
    tab.do("pin-at", "0")
    assert (names(tab)[0], told()) == ("a••••", [])
    tab.do("pin-at", "0")
    assert (told(), drawn(tab, "outlines")) == (["apple"], 1)


def test_only_likely_words_are_drawn_and_many_can_be_chosen_for_the_leftovers(tab):
    tab.paste(ANIMALS + "C O X A Q J\n")
    assert (drawn(tab, "outlines"), "coxa" in names(tab)) == (2, True)
    tab.do("pin-all", "likely")
    assert tab["leftover", "textContent"] == "XQZHJKVBWPFYDLCOXAQJ"
    tab.do("pin-all", "all")
    assert len(pressed(tab)) == len(names(tab))
    tab.do("pin-all")
    assert (pressed(tab), tab["leftovers", "hidden"]) == ([], True)


def test_no_word_of_the_user_s_dictionary_is_called_chance(tab):
    tab.paste(ANIMALS + "C O X A Q J\n")
    tab.open("cox\nqz\ntiger\n", "dictionary")
    assert "chance" not in tab["word-list", "innerHTML"]
    assert (len(names(tab)), drawn(tab, "outlines")) == (3, 3)


def test_a_long_themed_list_shows_its_hits_and_folds_the_rest(tab):
    absent = [f"{a}{b}ANT" for a in "BCDFG" for b in "AEIOU"]
    tab.paste(ANIMALS + "\n" + "\n".join([*absent, "TIGER", "MOUSY", "MOUSE"]))
    assert (verdict(tab), names(tab)) == ("2 of 28 found", ("TIGER", "MOUSE"))
    assert "Near miss" not in tab["notes", "innerHTML"]
    tab.do("filter", "absent", checked=True)
    assert names(tab) == ("TIGER", "MOUSE", *absent, "MOUSY")


def test_a_pattern_keeps_its_word_back_in_hints_and_on_the_printed_puzzle(tab):
    tab.paste(ANIMALS + "\nT____\nMOUSE")
    assert names(tab) == ("TIGER", "MOUSE")
    state = tab.session.state
    assert "TIGER</" not in paper.puzzle(state, state.answer).partition("</svg>")[2]
    tab.do("hints", checked=True)
    assert names(tab) == ("T____", "MOUSE")
