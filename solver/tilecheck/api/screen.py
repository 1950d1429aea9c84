"""The report as one screen of text."""

from dataclasses import replace

from tilecheck.api import scenes
from tilecheck.api.drawing import MAX_SQUARES
from tilecheck.api.findings import Findings
from tilecheck.api.page import Page
from tilecheck.api.reasons import reason_for
from tilecheck.api.verifying import what_was_checked
from tilecheck.api.words import branches, tiles
from tilecheck.api.words.numbers import shortened
from tilecheck.board.grid import in_reading_order
from tilecheck.errors import plural

_MOST_CASES = 8
_CORNER = 12, 18  # rows and columns of a pattern that is shown in part
_REFUTED_BY = {
    "z3": "z3, which refuted the board with weights; the reason is a simpler proof",
    "matching": "maximum matching, which leaves cells over",
    "networkx": "networkx, whose maximum matching leaves cells over",
}
_FOUND_BY = {
    "z3": "z3",
    "matching": "maximum matching",
    "networkx": "networkx",
    "search": "exact-cover search",
    "stretching": "a search on a small rectangle, whose tiling was then stretched",
    "sampling": "tilings drawn at random",
    "proof": "the proof for all sizes, run for this one",
}


def screen(findings: Findings, page: Page) -> str:
    theorem, entry = findings.theorem, page.entry
    lines = page.heading(findings.board, findings.entries)
    if theorem is None:
        why = findings.why_unknown or "time ran out"
        mend = "" if findings.why_unknown else "; give it a longer --timeout"
        lines += entry("Verdict", f"unknown: {why}, so nothing is proved either way")
        return "\n".join(lines + entry("Engine", _FOUND_BY[findings.engine] + mend))
    lines += entry("Verdict", findings.verdict + " without a fault line" * findings.fault_free)
    if reason := reason_for(findings):
        lines += entry("Reason", reason.text)
    picture, walls = _picture(findings, page)
    lines += page.framed(picture, findings.board)
    lines += _cases(findings, page)
    if findings.tiling and findings.tiling.ranks:
        where = "the numbers above" if walls else "--json lists them"
        order = "of two neighbours the southern or western one is lower (Lemma 0)"
        lines += entry("Ranks", f"{where}; {order}")
    elif findings.tiling and findings.tiling.placements:
        ring = "some of its tiles each lie south or west of the next, in a ring"
        lines += entry("Ranks", f"none for this tiling: {ring} (Lemma 0 is about dominoes)")
    lines += entry("Count", _count(findings))
    lines += entry("Engine", _engine(findings))
    lines += entry("Kernel", f"checked that {what_was_checked(theorem)}")
    return "\n".join(lines)


def _engine(findings: Findings) -> str:
    obstacle = findings.obstacle
    if obstacle is None or obstacle.kind == "proof":
        return _FOUND_BY[findings.engine]
    if obstacle.kind == "fault-line":
        return "a search for the simplest reason"
    if tiles.noun(findings.entries) == "domino" and findings.engine != "search":
        return _REFUTED_BY[findings.engine]
    if obstacle.kind == "weights" and obstacle.tally is not None:
        return f"a search for weights, with {'flint' if obstacle.tally.modulus else 'z3'}"
    return "a search for the simplest reason"


def _cases(findings: Findings, page: Page) -> list[str]:
    shown = (
        branches.nearest_the_top(findings.branches, _MOST_CASES + 1) if findings.branches else []
    )
    lines: list[str] = []
    depth, numbers = {0: -1}, {branch.number for branch in shown}
    for branch in shown:
        if branch.parent is not None and branch.supposed is not None:
            depth[branch.number] = depth[branch.parent.number] + 1
            story = branches.story(branch, findings.board, findings.entries, briefly=True)
            if branch.leads_beyond(numbers):
                story = f"{story[:-1]} (not shown here)."
            lay = branches.supposition(branch.supposed, findings.entries, with_cells=True)
            text = f"{branch.number}. {lay}{story}"
            lines += page.entry("" if lines else "Cases", text, 2 * depth[branch.number])
    if len(findings.branches) > 1:
        rest = len(findings.branches) - len(shown)
        more = f"{plural(rest, 'more case')} in the certificate; " if rest else ""
        suggestion = "--picture FILE.svg draws the tree"
        has_tree = (page.saved or "").lower().endswith((".svg", ".dot", ".gv"))
        lines += page.entry("Tree", more + (page.pointer(suggestion) if has_tree else suggestion))
    return lines


def _count(findings: Findings) -> str:
    if findings.count is None:
        return findings.count_note
    number, ending = shortened(findings.count), "s" * (findings.count != 1)
    whole = "; --json or tilecheck count gives all the digits" * (not number.isdigit())
    sort = "fault-free " * findings.fault_free
    return f"{number} {sort}tiling{ending} ({findings.count_note}){whole}"


def _picture(findings: Findings, page: Page) -> tuple[list[str], bool]:
    """The whole board if that fits, or else the part that matters."""
    board, obstacle = findings.board, findings.obstacle
    if board.area and page.could_show(board.rows, board.columns):
        scene = scenes.scene_of(findings)
        for choice in (scene, replace(scene, numbers={}))[: 1 if scene.tints else 2]:
            if (drawn := page.picture(choice))[0]:
                return drawn
    if obstacle is None:
        return [], False
    windows = []
    cells = findings.branches[0].cells() if findings.branches else obstacle.cells
    if cells:
        around = scenes.window_around(board, [*cells, *obstacle.partners])
        windows.append(("the part around the obstacle", around))
    if obstacle.tally is not None or findings.branches:
        row, column = min(cells) if cells else next(in_reading_order(board))
        rows = range(max(1, row - 1), min(board.rows + 1, row + _CORNER[0]))
        columns = range(max(1, column - 1), min(board.columns + 1, column + _CORNER[1]))
        drawable = board.rows * board.columns <= MAX_SQUARES["svg"]
        rest = f"; {page.pointer('--picture FILE.svg draws all')}" * drawable
        windows.append((f"a part{rest}", (rows, columns)))
    for part, (rows, columns) in windows:
        if page.could_show(len(rows), len(columns)):
            picture, walls = page.picture(scenes.scene_of(findings, (rows, columns)))
            if picture:
                return [f"The board is too large to draw. This is {part}:", "", *picture], walls
    return [], False
