"""Hand a scene to the right kind of picture."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from tilecheck.api import scenes
from tilecheck.api.findings import Findings
from tilecheck.api.options import check_choice
from tilecheck.api.reasons import reason_for
from tilecheck.api.words import branches
from tilecheck.board.grid import Board
from tilecheck.errors import TooLarge
from tilecheck.pictures import terminal
from tilecheck.pictures.scene import Scene

if TYPE_CHECKING:
    from tilecheck.pictures.figure import Figure
    from tilecheck.pictures.tree import Node

# The most squares in a picture of each format. TeX runs out of memory long before the others.
MAX_SQUARES = {"svg": 250_000, "tex": 2_500, "tikz": 2_500, "text": 250_000, "dot": 250_000}
MAX_TEX_SIDE = 200  # a cell of a longer board would be under 2 pt wide on the page
GET_GRAPHVIZ = "apt install graphviz, brew install graphviz, or winget install graphviz"
MAX_CASES = 40  # in the picture of a tree
_LARGEST_IN_A_TREE = 900  # squares of a board; a larger one is shown only in part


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


def draw_scene(scene: Scene, format: str, style: terminal.Style) -> str:
    if format == "text":
        lines = terminal.draw(scene, style, scene.has_walls) if scene.region else []
        insets = terminal.insets(scene, style, 80)
        key = [*terminal.legend(scene, style), *[""] * bool(insets), *insets]
        return "\n".join([*lines, "", scene.title, *key, ""])
    if format == "dot":
        from tilecheck.pictures import tree

        key = [f"{text[0].upper()}{text[1:].rstrip('.')}." for _, text in scene.legend]
        return tree.draw([tree.Node(0, None, scene.title, scene, " ".join(key))])
    from tilecheck.pictures.figure import figure_of

    return draw_figure(figure_of(scene), format)


def draw_scenes(scenes: Sequence[Scene], format: str, style: terminal.Style) -> str:
    """Side by side, or in text one below the other."""
    from tilecheck.pictures.figure import figure_of, side_by_side

    if format == "text":
        return "\n".join(draw_scene(scene, format, style) for scene in scenes)
    return draw_figure(side_by_side([figure_of(scene) for scene in scenes]), format)


def draw_figure(figure: "Figure", format: str) -> str:
    from tilecheck.pictures import svg, tikz

    if format == "tikz":
        return tikz.draw(figure)
    return svg.draw(figure) if format == "svg" else tikz.document(figure)


def draw(findings: Findings, format: str, style: terminal.Style) -> str:
    """A case tree goes through Graphviz. Without that, its picture is that of the first split."""
    check_drawable(findings.board, format)
    if len(findings.branches) > 1 and (drawn := draw_graph(lambda: _tree(findings), format)):
        return drawn
    scene = scenes.scene_of(findings)
    if format != "text":
        scene = scenes.with_first_cases(scene, findings)
    return draw_scene(scene, format, style)


def draw_graph(source: Callable[[], str], format: str) -> str | None:
    """None if this format is not Graphviz's to draw, or if its program is missing."""
    if format != "svg":
        return source() if format == "dot" else None
    from tilecheck.pictures import tree

    return tree.render(source())


def lacks_graphviz() -> bool:
    from tilecheck.pictures import tree

    return tree.render("digraph {}") is None


def _tree(findings: Findings) -> str:
    from tilecheck.pictures import tree

    return tree.draw(_nodes(findings))


def _nodes(findings: Findings) -> Iterator["Node"]:
    from tilecheck.pictures.tree import Node

    board, entries = findings.board, findings.entries
    shown = branches.nearest_the_top(findings.branches, MAX_CASES + 1)
    numbers = {branch.number for branch in shown}
    for branch in shown:
        text = branches.story(branch, board, entries)
        if branch.supposed is not None:
            text = branches.supposition(branch.supposed, entries, with_cells=False) + text
        if branch.leads_beyond(numbers):
            text += " That is not drawn, but is in the certificate."
        if branch.parent is None and (reason := reason_for(findings)):
            text = f"{reason.text} A case's own tile has a star; forced ones are numbered."
        window = None
        if board.rows * board.columns > _LARGEST_IN_A_TREE:
            window = scenes.window_around(board, branch.cells())
        fits = window is None or len(window[0]) * len(window[1]) <= _LARGEST_IN_A_TREE
        bare = scenes.bare_scene(board, window)
        yield Node(
            branch.number,
            branch.parent.number if branch.parent else None,
            f"Case {branch.number}" if branch.parent else "No tiling",
            scenes.branch_scene(bare, branch, entries) if fits else None,
            text,
            branch.same_as.number if branch.same_as and not branch.leads_beyond(numbers) else None,
        )
