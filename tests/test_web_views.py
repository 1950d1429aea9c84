"""The workbench's four views, end to end in Chromium."""

import re

import tilecheck
from browsing import TABLET

EXPLORE, PROVE = "#v=1&view=explore", "#v=1&view=prove"
MARKUP = "<img src=x onerror=alert(1)>"
PROOF = """Colour the board like a chessboard, with (1,1) black.
Every domino covers 1 cell of each colour.
So the tiles cover as many black cells as white cells.
But the board has 16 black cells and 18 white cells.
So there is no tiling."""


def write(visitor, text):
    visitor.page.get_by_label("Your answer").fill(text)
    visitor.wait()


def written(visitor):
    return visitor.page.get_by_label("Your answer").input_value()


def signs(visitor):
    return "".join(visitor.page.locator(".sign").all_text_contents())


def word(visitor):
    return "".join(visitor.page.locator(".word .letter").all_text_contents())


def test_explore_follows_each_edit_and_the_address_holds_it(visit):
    visitor = visit()
    assert visitor.text("explore-verdict") == "✗ Untileable"
    assert "30 black cells and 32 white" in visitor.text("explore-reason")
    assert visitor.spoken(1, 3) == "black."
    visitor.cells((1, 1), (8, 8))
    assert visitor.text("explore-count") == "12,988,816 tilings"
    visitor.drag((8, 1), *((8, column) for column in range(2, 9)))
    visitor.press("Fewer columns", "Fewer columns", "Undo")
    assert visitor.text("explore-reason").startswith("The board has 49 cells")
    shared = visit("#" + visitor.page.url.partition("#")[2])
    assert shared.text("explore-reason") == visitor.text("explore-reason")


def test_explore_takes_pasted_boards_and_drawn_tiles(visit):
    visitor = visit()
    visitor.press("Paste a board…")
    visitor.page.locator("#paste-text").fill("#?#\n###\n" + MARKUP)
    visitor.press("Use this board")
    assert visitor.sees("paste-fault", "board:")
    assert visitor.page.locator("#paste-text").input_value().endswith(MARKUP)
    visitor.upload("Open a file…", "board.txt", "###\r\n###\r\n".encode("utf-16"))
    assert visitor.sees("explore-count", "3 tilings")
    visitor.press("Choose tiles…", "domino")
    visitor.press("Row 2, column 2", "Row 3, column 2", "Row 3, column 3", "Use these tiles")
    assert visitor.sees("explore-count", "2 tilings")
    assert visitor.text("explore-kinds") == "L3"


def test_explore_downloads_what_verify_accepts(visit):
    visitor = visit()
    visitor.choose("explore-example", "Equal colours are not enough")
    board, picture, proof = map(visitor.download, ["Board", "Picture", "Certificate"])
    assert board == ("board.txt", "###..###\n########\n###..###\n")
    assert picture[1].startswith("<svg")
    assert tilecheck.verify(tilecheck.read_board(board[1]), proof[1]).verdict == "untileable"


def test_explore_shows_each_case(visit):
    visitor = visit(f"{EXPLORE}&board=4x10&tiles=T4")
    visitor.press(re.compile(r"^Case 1\. "))
    assert visitor.page.url.endswith("&case=1")
    assert "Case 1." in visitor.page.locator("#explore .board").get_attribute("aria-label")


def test_laying_tiles_by_keyboard(visit):
    visitor = visit(f"{EXPLORE}&board=2x4")
    visitor.tab_to("#explore-lay")
    visitor.keys("Enter")
    visitor.tab_to(".board")
    visitor.keys("Enter", "ArrowDown", "ArrowRight", "Enter")
    assert visitor.page.url.endswith("&tool=lay&laid=0:1.1-1.2,0:2.2-2.3")
    visitor.tab_to("#explore-ask")
    visitor.keys("Enter")
    assert visitor.text("explore-verdict") == "✗ It cannot be finished"
    assert visitor.spoken(2, 1) == "crossed."
    visitor.keys("ArrowRight", "Enter", "ArrowLeft", "Enter", "r", "ArrowRight", "ArrowRight")
    visitor.keys("Enter", "ArrowRight", "Enter")
    assert visitor.text("explore-verdict") == "✓ You have tiled it"


def test_a_hard_board_does_not_hold_up_the_page(visit):
    visitor = visit()
    visitor.page.goto(visitor.page.url.partition("#")[0] + f"{EXPLORE}&board=aztec:31&tiles=S4")
    visitor.page.get_by_text("Working…").wait_for()
    visitor.choose("explore-example", "A strip, for Fibonacci's numbers")
    assert visitor.text("explore-count") == "89 tilings"


def test_a_damaged_address_is_explained(visit):
    visitor = visit(f"{EXPLORE}&board=2x2&tool=lay&laid=0:1.1-2.2")
    assert "not an allowed shape" in visitor.text("explore-fault")
    visitor.press("Lift all")
    assert visitor.text("explore-fault") == ""
    assert visitor.text("explore-verdict") == "4 cells to cover"
    assert "later tilecheck" in visit("#v=2").text("fault")


def test_lemma_swaps_undoes_and_remembers(visit):
    visitor = visit("#v=1&view=lemma&board=2x4")
    visitor.press("Swap places 2 and 4, to lay (2,1)-(2,2)")
    assert (word(visitor), visitor.spoken(2, 1)) == ("seesee", "tile 0 on (2,1)-(2,2).")
    assert visitor.page.locator(".path").get_attribute("d") == "M0 0L0 1L1 1L2 1L2 2L3 2L4 2"
    assert re.findall(r"\d of \d", visitor.text("lemma-sorts")) == ["0 of 2", "1 of 2"]
    visitor.press("Undo")
    visitor.reload()
    assert word(visitor) == "sseeee"
    visitor.press("Step")
    assert word(visitor) == "seesee"
    visitor.tab_to(".swap")
    visitor.keys("Enter", "Enter", "Enter")
    assert (word(visitor), visitor.text("lemma-status")) == ("eeeess", "✓ Both sorts are done")


def test_lemma_replays_a_tiling_from_explore(visit):
    visitor = visit(f"{EXPLORE}&board=2x3&tool=lay&laid=0:1.2-1.3&ask=1")
    visitor.press("Replay this tiling in Lemma 0")
    assert visitor.sees("lemma-checked", "their ranks obey Lemma 0")
    assert visitor.spoken(1, 2) == "tile 2 on (1,2)-(1,3)."
    visitor.page.go_back()
    visitor.page.locator("#explore").wait_for()
    assert visitor.sees("explore-count", "1 way to finish")


def test_prove_marks_each_line_and_keeps_the_draft(visit, tmp_path):
    visitor = visit(PROVE)
    write(visitor, PROOF.replace("1 cell of each colour", "2 black cells"))
    assert signs(visitor)[:2] == "✓✗"
    visitor.keys("Control+Home", "ArrowDown", "End")
    visitor.keys(*["ArrowDown"] * ("Line 1" in visitor.text("prove-line")))  # it may have wrapped
    assert visitor.sees("prove-line", "Line 2: False")
    assert "outlined" in visitor.spoken(1, 2)
    write(visitor, PROOF)
    visitor.press("Question 5")
    write(visitor, "Answer: 8")
    visitor.reload()
    assert (written(visitor), visitor.text("prove-total")) == ("Answer: 8", "In all: 2 of 5 points")
    visitor.press("Question 1, Accepted")
    assert (written(visitor), signs(visitor)) == (PROOF, "✓" * 5)
    expected = f"Question 1\n{PROOF}\n\nQuestion 5\nAnswer: 8\n"
    assert visitor.download("Download to hand in") == ("answers.txt", expected)


def test_prove_names_cells_and_suggests_sentences(visit):
    visitor = visit(f"{PROVE}&assignment=First+proofs&question=2")
    write(visitor, "suppose th")
    visitor.press("Suppose there is a tiling.")
    visitor.keys("Enter")
    visitor.page.keyboard.type("Cell")
    visitor.cells((1, 1))
    visitor.page.keyboard.type(" can only be covered by")
    visitor.drag((1, 1), (1, 2))
    line = "Cell (1,1) can only be covered by (1,1)-(1,2)"
    assert written(visitor) == f"Suppose there is a tiling.\n{line}"
    assert "can also be covered by (1,1)-(2,1)" in visitor.text("prove-line")
    write(visitor, "Cells (1,1) and (3,1) have only 3 neighbours.\n")
    assert visitor.spoken(2, 4) == "bare."
    visitor.keys("Enter")
    assert written(visitor).endswith("\n(2,4)")
    assert visitor.spoken(2, 4) == "ringed."


def test_prove_opens_a_file_that_varies_and_keeps_its_text_as_text(visit):
    visitor = visit(PROVE)
    visitor.upload("Open an assignment…", "set.toml", b'board = "board.txt"')
    assert visitor.sees("prove-fault", "set.toml:1: this seems to name another file")
    text = f'text = "{MARKUP}"\r\nfeedback = "verdicts"\r\nvary = ["3x3", "3x5"]'
    visitor.upload("Open an assignment…", "set.toml", text.encode("utf-8-sig"))
    assert visitor.sees("prove-notice", "Give the identifier")
    visitor.page.get_by_label("Your identifier").fill("s17")
    visitor.press("Get my paper")
    write(visitor, f"Look at {MARKUP} here.\nThe board has 2 cells.")
    visitor.reload()
    assert (visitor.text("prove-task"), signs(visitor)) == (MARKUP, "?✗")
    assert visitor.page.locator("img[src=x]").count() == 0
    assert visitor.download("Download to hand in")[0] == "s17.txt"


def test_kingdomino_is_scored_as_it_is_built(visit):
    visitor = visit("#v=1&view=kingdomino&seed=1")
    visitor.choose("kingdomino-box", "48: field/mountain3")
    visitor.cells((5, 6))
    assert "mountain with 3 crowns" in visitor.text("kingdomino-prompt")
    visitor.cells((5, 7))
    assert visitor.text("kingdomino-score") == "3 points"
    visitor.choose("kingdomino-box", "46: swamp/mountain2")
    assert visitor.spoken(4, 6) == "bare. The domino may start here."
    visitor.keys("Enter", "ArrowRight", "Enter")
    visitor.reload()
    assert visitor.text("kingdomino-working") == "mountain: 2 squares x 5 crowns = 10"
    visitor.page.get_by_label("Middle Kingdom").check()
    visitor.press("Undo")
    assert visitor.text("kingdomino-score") == "13 points"


def test_every_view_by_touch_on_a_tablet(visit):
    visitor = visit(f"{EXPLORE}&board=4x4", TABLET)
    visitor.cells((1, 1), (4, 4))
    assert (visitor.text("explore-verdict"), visitor.fits()) == ("✗ Untileable", True)
    visitor.press("Lemma 0", re.compile("^Swap places 3 and 5"))
    assert (word(visitor), visitor.fits()) == ("ssesseeeee", True)
    visitor.press("Prove", "Paint")
    visitor.cells((1, 2), (2, 2))
    visitor.press("Insert as a colouring")
    assert written(visitor).startswith("Colour the board as follows:\n. B W W W W\nW B W")
    visitor.page.keyboard.type("There are 2 black cells.")
    visitor.wait()
    assert (signs(visitor), visitor.fits()) == ("✓" * 8, True)
