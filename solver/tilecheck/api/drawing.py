"""Mark the findings on the board, and hand that to the right kind of picture."""

from dataclasses import replace

from tilecheck.api.findings import Findings
from tilecheck.api.options import check_choice
from tilecheck.board.cells import is_black
from tilecheck.board.grid import Board, count_colours, in_reading_order
from tilecheck.errors import TooLarge, plural
from tilecheck.pictures import terminal
from tilecheck.pictures.scene import Mark, Scene

# The most squares in a picture of each format. TeX runs out of memory long before the others.
MAX_SQUARES = {"svg": 250_000, "tex": 2_500, "tikz": 2_500, "text": 250_000}
MAX_TEX_SIDE = 200  # a cell of a longer board would be under 2 pt wide on the page


def check_drawable(board: Board, format: str) -> None:
    check_choice("--picture", format, tuple(MAX_SQUARES))
    squares, limit = max(board.rows, 1) * max(board.columns, 1), MAX_SQUARES[format]
    if squares > limit:
        cause = f"the board spans {squares:,} squares, and the limit for {format} is {limit:,}"
        mend = "use .svg" if squares <= MAX_SQUARES["svg"] else "use --json for the cells instead"
        raise TooLarge("--picture", cause, mend)
    side = max(board.rows, board.columns)
    if format in ("tex", "tikz") and side > MAX_TEX_SIDE:
        cause = f"the board is {side:,} squares long, and the limit for TikZ is {MAX_TEX_SIDE}"
        raise TooLarge("--picture", cause, "use .svg")


def draw(findings: Findings, format: str, style: terminal.Style) -> str:
    check_drawable(findings.board, format)
    scene = scene_of(findings)
    if format == "text":
        lines = terminal.draw(scene, style, bool(scene.tiles)) if scene.region else []
        return "\n".join([*lines, "", scene.title, *terminal.legend(scene, style), ""])
    from tilecheck.pictures import figure, svg, tikz

    writer = {"svg": svg.draw, "tikz": tikz.draw, "tex": tikz.document}[format]
    return writer(figure.figure_of(scene))


def scene_of(findings: Findings) -> Scene:
    board, tiling, obstacle = findings.board, findings.tiling, findings.obstacle
    bare = Scene(board.cells, range(1, board.rows + 1), range(1, board.columns + 1))
    if tiling is not None:
        return replace(
            bare,
            tiles=tiling.placements,
            ranks=tiling.ranks or (),
            title=f"A tiling by {plural(len(tiling.placements), 'domino')}",
            legend=[(None, "Ranks rise to the north and east.")] if tiling.placements else [],
        )
    if obstacle is None:
        return replace(bare, title="Undecided")
    marks: dict[tuple[int, int], Mark]
    if obstacle.kind == "area":
        numbers = {cell: n for n, cell in enumerate(obstacle.cells or in_reading_order(board), 1)}
        part = "a piece of " if obstacle.cells else ""
        legend = [(None, f"{part}{plural(len(numbers), 'cell')}, numbered".capitalize())]
        return replace(bare, numbers=numbers, title="No tiling: odd area", legend=legend)
    if obstacle.kind == "colouring":
        black, white = count_colours(board)
        marks = {cell: "black" if is_black(cell) else "white" for cell in in_reading_order(board)}
        return replace(
            bare,
            marks=marks,
            title="No tiling: unequal colours",
            legend=[("black", plural(black, "black cell")), ("white", plural(white, "white cell"))],
        )
    marks = dict.fromkeys(obstacle.cells, "cross")
    if obstacle.kind == "uncoverable":
        title = "No tiling: a cell alone"
        return replace(bare, marks=marks, title=title, legend=[("cross", "no domino can cover it")])
    marks.update(dict.fromkeys(obstacle.partners, "ring"))
    return replace(
        bare,
        marks=marks,
        title="No tiling: too few partners",
        legend=[
            ("cross", f"{len(obstacle.cells):,} cells that each need a partner"),
            ("ring", f"their {plural(len(obstacle.partners), 'neighbour')}"),
        ],
    )
