"""A tree of small boards, drawn by Graphviz."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

import graphviz

from tilecheck.board.cells import Cell, neighbours
from tilecheck.pictures.figure import COLOURS
from tilecheck.pictures.scene import Scene, middle_cell

HEADING = "A picture by tilecheck. To draw it, run: dot -Tsvg FILE.dot -o FILE.svg"
_SYMBOLS = {"cross": "x", "ring": "o", "query": "?"}
_SIDE = 18  # points
_SIZE = f'WIDTH="{_SIDE}" HEIGHT="{_SIDE}" FIXEDSIZE="TRUE"'


@dataclass(frozen=True)
class Node:
    """A box with a heading, a board and some text. `parent` and `same_as` are nodes' numbers."""

    number: int
    parent: int | None
    heading: str
    scene: Scene | None
    text: str
    same_as: int | None = None


def draw(nodes: Iterable[Node]) -> str:
    """The DOT source."""
    graph = graphviz.Digraph(
        "cases",
        comment=HEADING,
        graph_attr={"ordering": "out", "ranksep": "0.4"},
        node_attr={"shape": "box", "style": "rounded", "fontname": "Helvetica", "fontsize": "10"},
    )
    for node in nodes:
        graph.node(str(node.number), _label(node))
        if node.parent is not None:
            graph.edge(str(node.parent), str(node.number))
        if node.same_as is not None:
            graph.edge(str(node.number), str(node.same_as), style="dashed", constraint="false")
    return str(graph.source)


def render(source: str) -> str | None:
    """The SVG, or None if Graphviz's `dot` program is missing or does not work."""
    try:
        svg = str(graphviz.Source(source).pipe(format="svg", encoding="utf-8", quiet=True))
    except (graphviz.ExecutableNotFound, graphviz.CalledProcessError, OSError):
        return None
    return svg[svg.index("<svg") :] if "<svg" in svg else None


def _label(node: Node) -> str:
    width = max(30, 3 * len(node.scene.columns) if node.scene else 0)
    rows = [f"<B>{escape(node.heading)}</B>"]
    rows += [_board(node.scene)] if node.scene and node.scene.region else []
    rows += ["<BR/>".join(map(escape, textwrap.wrap(node.text, width)))] if node.text else []
    cells = "".join(f"<TR><TD>{row}</TD></TR>" for row in rows)
    return f'<<TABLE BORDER="0" CELLSPACING="2">{cells}</TABLE>>'


def _board(scene: Scene) -> str:
    """Tiles are told apart by their borders, so that the picture survives black and white."""
    owner = {cell: index for index, tile in enumerate(scene.tiles) for cell in tile}
    labels = {middle_cell(tile): label for tile, _, label in scene.labelled()}

    def square(cell: Cell) -> str:
        if cell not in scene.region:
            return f'<TD {_SIZE} BORDER="0"></TD>'
        mark, number = scene.marks.get(cell), scene.numbers.get(cell)
        walls = list(zip("TLRB", neighbours(cell), strict=True))
        if cell in owner:
            fill, text, pen = scene.fills[owner[cell]], labels.get(cell, ""), "ink"
            sides = "".join(side for side, near in walls if owner.get(near) != owner[cell])
        else:
            fill = mark or ("cell" if number is None else scene.tints.get(number, "cell"))
            text, pen = "" if number is None else str(number), "grid"
            sides = "".join(side for side, near in walls if near not in owner)
        text = _SYMBOLS.get(mark or "", text)
        border = f'BORDER="1" SIDES="{sides}" COLOR="#{COLOURS[pen]}"' if sides else 'BORDER="0"'
        ink = COLOURS["paper" if fill == "cross" else "ink"]
        points = 10 if len(text) < 3 else 7
        font = f'<FONT COLOR="#{ink}" POINT-SIZE="{points}">{escape(text)}</FONT>' if text else ""
        return f'<TD {_SIZE} {border} BGCOLOR="#{COLOURS[fill]}">{font}</TD>'

    def axis(number: int | str) -> str:
        font = f'<FONT COLOR="#{COLOURS["grey"]}" POINT-SIZE="7">{number}</FONT>' if number else ""
        return f'<TD {_SIZE} BORDER="0">{font}</TD>'

    rows = [[axis(""), *map(axis, scene.columns)]]
    rows += [[axis(r), *(square((r, c)) for c in scene.columns)] for r in scene.rows]
    body = "".join(f"<TR>{''.join(row)}</TR>" for row in rows)
    size = f'WIDTH="{_SIDE * len(rows[0])}" HEIGHT="{_SIDE * len(rows)}" FIXEDSIZE="TRUE"'
    return f'<TABLE {size} BORDER="0" CELLSPACING="0" CELLPADDING="0">{body}</TABLE>'
