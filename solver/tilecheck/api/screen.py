"""The report as one screen of text."""

import textwrap
from dataclasses import replace

from tilecheck.api.counting import digits
from tilecheck.api.drawing import MAX_SQUARES, scene_of
from tilecheck.api.findings import Findings
from tilecheck.api.reasons import extent, reason_for
from tilecheck.api.verifying import what_was_checked
from tilecheck.board.grid import Board
from tilecheck.board.topology import count_holes, count_pieces
from tilecheck.errors import plural
from tilecheck.pictures import terminal
from tilecheck.pictures.scene import Scene

_TALLEST = 42  # lines of picture
_TALLEST_WITH_WALLS = 34
_MOST_DIGITS = 200
_LABEL = 9
_AROUND = 3  # squares shown on each side of an obstacle
_REFUTED_BY = {
    "z3": "z3, which refuted the board with weights; the reason is a simpler proof",
    "matching": "maximum matching, which leaves cells over",
    "networkx": "networkx, whose maximum matching leaves cells over",
}
_FOUND_BY = {"z3": "z3", "matching": "maximum matching", "networkx": "networkx"}


def screen(findings: Findings, style: terminal.Style, width: int) -> str:
    def entry(label: str, text: str) -> list[str]:
        return textwrap.wrap(
            text,
            max(width, 40),
            initial_indent=f"{label}:".ljust(_LABEL),
            subsequent_indent=" " * _LABEL,
            break_on_hyphens=False,
        )

    theorem, obstacle = findings.theorem, findings.obstacle
    lines = entry("Board", _describe(findings.board))
    if theorem is None:
        lines += entry("Verdict", "unknown: time ran out, so nothing is proved either way")
        lines += entry("Engine", f"{_FOUND_BY[findings.engine]}; give it a longer --timeout")
        return "\n".join(lines)
    lines += entry("Verdict", findings.verdict)
    if obstacle is not None:
        lines += entry("Reason", reason_for(findings.board, obstacle).text)

    picture, walls = _picture(findings, style, width)
    if picture:
        lines += ["", *picture, ""]
    elif findings.board.area:
        drawable = findings.board.rows * findings.board.columns <= MAX_SQUARES["svg"]
        instead = " here; try --picture FILE.svg" if drawable else ""
        lines += entry("Picture", f"the board is too large to draw{instead}")
    if findings.tiling and findings.tiling.placements:
        where = "the numbers above" if walls else "--json lists them"
        order = "of two neighbours the southern or western one is lower (Lemma 0)"
        lines += entry("Ranks", f"{where}; {order}")
    lines += entry("Count", _count(findings))
    engine = (_FOUND_BY if obstacle is None else _REFUTED_BY)[findings.engine]
    lines += entry("Engine", engine)
    lines += entry("Kernel", f"checked that {what_was_checked(theorem)}")
    return "\n".join(lines)


def _describe(board: Board) -> str:
    parts = [f"{plural(board.rows, 'row')} x {plural(board.columns, 'column')}"]
    parts.append(plural(board.area, "cell"))
    missing = board.rows * board.columns - board.area
    if not missing:
        return ", ".join([*parts, "no holes"])
    holes, pieces = count_holes(board), count_pieces(board)
    parts.append(f"{plural(missing, 'square')} missing")
    parts.append(plural(holes, "hole") if holes else "no holes")
    return ", ".join(parts + ([f"{pieces:,} pieces"] if pieces > 1 else []))


def _count(findings: Findings) -> str:
    if findings.count is None:
        return findings.count_note
    number = digits(findings.count)
    if len(number) > _MOST_DIGITS:
        return (
            f"{number[:20]}...{number[-20:]} tilings ({findings.count_note}); "
            f"--json or tilecheck count gives all {len(number):,} digits"
        )
    return f"{number} tiling{'' if number == '1' else 's'} ({findings.count_note})"


def _picture(findings: Findings, style: terminal.Style, width: int) -> tuple[list[str], bool]:
    """The most detailed picture that fits, and whether it has walls and so ranks."""
    board, obstacle = findings.board, findings.obstacle

    def fits(scene: Scene, walls: bool = False) -> bool:
        lines, columns = terminal.size_of(scene, walls)
        return lines <= (_TALLEST_WITH_WALLS if walls else _TALLEST) and columns <= width

    def drawn(scene: Scene, walls: bool = False) -> tuple[list[str], bool]:
        key = terminal.legend(scene, style) if scene.marks else []
        return terminal.draw(scene, style, walls) + (["", *key] if key else []), walls

    if board.area and board.rows < _TALLEST and 2 * board.columns < width:
        scene = scene_of(findings)
        if scene.tiles and fits(scene, walls=True):
            return drawn(scene, walls=True)
        for choice in (scene, replace(scene, numbers={})):
            if fits(choice):
                return drawn(choice)
    if obstacle is not None and obstacle.cells:
        rows, columns = extent(obstacle.cells + obstacle.partners)
        rows, columns = _widened(rows, board.rows), _widened(columns, board.columns)
        window = replace(scene_of(findings), rows=rows, columns=columns)
        if fits(window):
            heading = "The board is too large to draw. This is the part around the obstacle:"
            return [heading, "", *drawn(window)[0]], False
    return [], False


def _widened(span: range, last: int) -> range:
    return range(max(1, span.start - _AROUND), min(last + 1, span.stop + _AROUND))
