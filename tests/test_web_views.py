"""The workbench's four views, end to end in Chromium.

Each view has one test by keyboard and by touch, which starts at a laptop's width and ends at a
tablet's. The other tests use a mouse.
"""

import re

import pytest

import tilecheck
from browsing import TABLET, Finger, Keyboard

EXPLORE, PROVE = "#v=1&view=explore", "#v=1&view=prove"
MARKUP = "<img src=x onerror=alert(1)>"
PROOF = """Colour the board like a chessboard, with (1,1) black.
Every domino covers 1 cell of each colour.
So the tiles cover as many black cells as white cells.
But the board has 16 black cells and 18 white cells.
So there is no tiling."""

by_each_hand = pytest.mark.parametrize("hand", [Keyboard, Finger])


def write(visitor, text):
    visitor.page.get_by_label("Your answer").fill(text)
    visitor.wait()


def written(visitor):
    return visitor.page.get_by_label("Your answer").input_value()


def signs(visitor):
    return "".join(visitor.page.locator(".sign").all_text_contents())


def word(visitor):
    return "".join(visitor.page.locator(".word .letter").all_text_contents())


def fits_both_widths(visitor):
    """This leaves the page at a tablet's."""
    fitted = visitor.fits()
    visitor.resize(TABLET)
    return fitted and visitor.fits()


@by_each_hand
def test_explore(visit, hand):
    visitor = visit(f"{EXPLORE}&board=3x4", hand)
    visitor.cells((1, 1))
    assert visitor.text("explore-verdict") == "✗ Untileable"
    visitor.drag((1, 2), (1, 3), (1, 4))
    assert visitor.text("explore-count") == "5 tilings"
    assert fits_both_widths(visitor)
    visitor.press("Lay tiles")
    visitor.cells((2, 1), (3, 2))
    visitor.press("Can the rest be finished?")
    assert visitor.text("explore-verdict") == "✗ It cannot be finished"
    assert visitor.fragment.endswith("&tool=lay&laid=0:2.1-2.2,0:3.2-3.3&ask=1")
    visitor.cells((3, 2), (3, 1))
    visitor.press("Turn")
    visitor.cells((2, 3), (2, 4))
    assert visitor.text("explore-verdict") == "✓ You have tiled it"


def test_explore_shows_the_reason_and_the_address_holds_each_edit(visit):
    visitor = visit()
    assert "30 black cells and 32 white" in visitor.text("explore-reason")
    assert visitor.spoken(1, 3) == "black."
    visitor.cells((1, 1), (8, 8))
    assert visitor.text("explore-count") == "12,988,816 tilings"
    visitor.drag(*((8, column) for column in range(1, 9)))
    visitor.press("Fewer columns", "Fewer columns", "Undo")
    visitor.reload()
    assert visitor.text("explore-reason").startswith("The board has 49 cells")
    visitor.choose("explore-example", "Equal colours are not enough")
    assert visitor.spoken(1, 1) == "crossed."
    files = (f"Download the {file}" for file in ("board", "picture", "certificate"))
    board, picture, proof = map(visitor.download, files)
    assert board == ("board.txt", "###..###\n########\n###..###\n")
    assert picture[1].startswith("<svg")
    assert tilecheck.verify(tilecheck.read_board(board[1]), proof[1]).verdict == "untileable"


def test_explore_takes_pasted_boards_and_drawn_tiles(visit):
    visitor = visit()
    visitor.press("Paste a board…")
    visitor.page.locator("#paste-text").fill("#?#\n###\n" + MARKUP)
    visitor.press("Use this board")
    assert visitor.sees("paste-fault", "board:1:2")
    assert visitor.page.locator("#paste-text").input_value().endswith(MARKUP)
    visitor.upload("Open a file…", "board.txt", "###\r\n###\r\n".encode("utf-16"))
    assert visitor.sees("explore-count", "3 tilings")
    visitor.press("Choose tiles…", "domino")
    visitor.press("Row 2, column 2", "Row 3, column 2", "Row 3, column 3", "Use these tiles")
    assert visitor.sees("explore-count", "2 tilings")
    assert visitor.text("explore-kinds") == "L3"


def test_explore_shows_each_case_and_a_hard_board_does_not_hold_it_up(visit):
    visitor = visit(f"{EXPLORE}&board=4x10&tiles=T4&case=1")
    assert "Case 1." in visitor.page.locator("#explore .board").get_attribute("aria-label")
    visitor.page.evaluate("() => (location.hash = 'board=aztec:31&tiles=S4')")
    visitor.page.get_by_text("Working…").wait_for()
    visitor.choose("explore-example", "A strip, for Fibonacci's numbers")
    assert visitor.text("explore-count") == "89 tilings"


def test_a_damaged_address_is_explained(visit):
    visitor = visit(f"{EXPLORE}&board=1x3&tiles=monomino:1,domino&tool=lay&laid=1:1.1-1.3")
    assert "not an allowed shape" in visitor.text("explore-fault")
    visitor.press("Lift all")
    assert visitor.text("explore-fault") == ""
    visitor.cells((1, 1), (1, 2))  # the domino comes to hand once the monomino is used
    assert visitor.text("explore-verdict") == "✓ You have tiled it"
    visitor.page.evaluate("() => (location.hash = 'v=2')")
    assert visitor.sees("fault", "later tilecheck")


@by_each_hand
def test_lemma(visit, hand):
    visitor = visit("#v=1&view=lemma&board=2x4", hand)
    visitor.press("Swap places 2 and 4, to lay (2,1)-(2,2)")
    assert word(visitor) == "seesee"
    assert visitor.page.locator(".path").get_attribute("d") == "M0 0L0 1L1 1L2 1L2 2L3 2L4 2"
    assert re.findall(r"\d of \d", visitor.text("lemma-sorts")) == ["0 of 2", "1 of 2"]
    assert fits_both_widths(visitor)
    visitor.press("Undo")
    assert (word(visitor), visitor.fragment.endswith("&swaps=2&step=0")) == ("sseeee", True)
    visitor.press("Step", re.compile("^Swap places 1 "))
    visitor.cells((2, 3), (2, 4))
    assert (word(visitor), visitor.text("lemma-status")) == ("eeeess", "✓ Both sorts are done")


def test_lemma_replays_a_tiling_from_explore(visit):
    visitor = visit(f"{EXPLORE}&board=2x2&tool=lay&laid=0:1.1-1.2&ask=1")
    visitor.press("Replay this tiling in Lemma 0")
    assert visitor.sees("lemma-checked", "their ranks obey Lemma 0")
    assert visitor.spoken(1, 2) == "tile 1 on (1,1)-(1,2)."
    visitor.page.go_back()
    visitor.page.locator("#explore").wait_for()
    assert visitor.sees("explore-count", "1 way to finish")
    visitor.press("Draw cells")
    visitor.choose("explore-example", "A courtyard")
    visitor.press("Replay this tiling in Lemma 0")
    assert "row 3 has a gap" in visitor.text("explore-fault")


@by_each_hand
def test_prove(visit, hand):
    visitor = visit(PROVE, hand)
    visitor.press("Paint")
    visitor.drag((1, 2), (2, 2))
    assert visitor.fits()
    visitor.press("Insert as a colouring")
    assert written(visitor).startswith("Colour the board as follows:\n. B W W W W\nW B W")
    assert fits_both_widths(visitor)
    visitor.type("Your answer", "There are 2 black cells.\nsuppose th")
    visitor.press("Suppose there is a tiling.")
    visitor.type("Your answer", "\nCell")
    visitor.cells((2, 1))
    visitor.type("Your answer", " is black.")
    assert signs(visitor) == "✓" * 9 + "✗"
    _, file = visitor.download("Download to hand in")
    assert file.endswith("\nSuppose there is a tiling.\nCell (2,1) is black.\n")


def test_prove_marks_each_line_and_keeps_the_draft(visit):
    visitor = visit(PROVE)
    write(visitor, PROOF.replace("1 cell of each colour", "2 black cells"))
    assert signs(visitor)[:2] == "✓✗"
    visitor.use(visitor.page.locator(".line").nth(1))
    assert visitor.sees("prove-line", "Line 2: False")
    assert "outlined" in visitor.spoken(1, 2)
    write(visitor, PROOF)
    visitor.press("Question 2")
    write(visitor, "Suppose there is a tiling.\nCell (1,1) can only be covered by")
    visitor.drag((1, 1), (1, 2))
    assert "can also be covered by (1,1)-(2,1)" in visitor.text("prove-line")
    second = written(visitor)
    visitor.reload()
    assert (written(visitor), visitor.text("prove-total")) == (second, "In all: 1 of 5 points")
    visitor.press("Question 1, Accepted")
    assert (written(visitor), signs(visitor)) == (PROOF, "✓" * 5)
    expected = f"Question 1\n{PROOF}\n\nQuestion 2\n{second}\n"
    assert visitor.download("Download to hand in") == ("answers.txt", expected)


def test_prove_opens_a_file_that_varies_and_keeps_its_text_as_text(visit):
    visitor = visit(PROVE)
    visitor.upload("Open an assignment…", "set.toml", b'board = "board.txt"')
    assert visitor.sees("prove-fault", "set.toml:1: this seems to name another file")
    text = f'text = "{MARKUP}"\r\nfeedback = "verdicts"\r\nvary = ["3x3", "3x5"]'
    visitor.upload("Open an assignment…", "set.toml", text.encode("utf-8-sig"))
    assert visitor.sees("prove-notice", "Give the identifier")
    visitor.type("Your identifier", "s17")
    visitor.press("Get my paper")
    write(visitor, f"Look at {MARKUP} here.\nThe board has 2 cells.")
    assert (visitor.text("prove-task"), signs(visitor)) == (MARKUP, "?✗")
    assert visitor.page.locator("img[src=x]").count() == 0
    assert visitor.download("Download to hand in")[0] == "s17.txt"


@by_each_hand
def test_domineering(visit, hand):
    visitor = visit("#v=1&view=domineering&board=3x3", hand)
    visitor.press("Hint")
    assert visitor.text("domineering-advice") == "(1,2)-(2,2) wins."
    visitor.cells((1, 1))
    assert "Your move 1, (1,1)-(2,1), threw the game away" in visitor.text("domineering-story")
    assert fits_both_widths(visitor)
    visitor.press("Undo")
    visitor.cells((1, 2))
    visitor.reload()
    assert "&moves=1.2-2.2,3." in visitor.fragment
    visitor.cells((1, 1))
    assert visitor.text("domineering-status") == "You win"


def test_a_new_game_of_domineering(visit):
    visitor = visit("#v=1&view=domineering&moves=1.1-1.2")
    assert "move 1: (1,1)-(1,2) is not a vertical domino" in visitor.text("domineering-fault")
    visitor.choose("domineering-first", "The program starts")
    assert visitor.text("domineering-story") == "Horizontal plays (2,1)-(2,2)."
    assert visitor.text("domineering-fault") == ""


@by_each_hand
def test_kingdomino(visit, hand):
    visitor = visit("#v=1&view=kingdomino&seed=1", hand)
    visitor.choose("kingdomino-box", "48: field/mountain3")
    visitor.cells((5, 6))
    assert "mountain with 3 crowns" in visitor.text("kingdomino-prompt")
    visitor.cells((5, 7))
    assert visitor.text("kingdomino-score") == "3 points"
    assert fits_both_widths(visitor)
    visitor.choose("kingdomino-box", "46: swamp/mountain2")
    visitor.cells((4, 6), (4, 7))
    assert visitor.text("kingdomino-working") == "mountain: 2 squares x 5 crowns = 10"
    visitor.use(visitor.page.get_by_label("Middle Kingdom"))
    visitor.press("Undo")
    assert visitor.text("kingdomino-score") == "13 points"
    assert visitor.fragment.endswith("&moves=48:5.6-5.7&bonuses=middle")
