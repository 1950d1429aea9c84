"""The states of a strip's transfer matrix, as a graph for Graphviz."""

from collections.abc import Container, Iterable, Sequence
from html import escape

import graphviz

from tilecheck.board.cells import Cell
from tilecheck.pictures.figure import COLOURS
from tilecheck.pictures.scene import Scene
from tilecheck.pictures.tree import HEADING


def draw(
    states: Sequence[Scene], final: int, steps: Iterable[tuple[int, int, int]], caption: str
) -> str:
    """Each state's region is the cells already covered. State 0 is the start."""
    font = {"fontname": "Helvetica", "fontsize": "11"}
    graph = graphviz.Digraph(
        "states",
        comment=HEADING,
        graph_attr={"rankdir": "LR", "label": graphviz.escape(caption), "labelloc": "t", **font},
        node_attr={"shape": "box", "style": "rounded", "margin": "0.06", **font},
        edge_attr=font,
    )
    for number, state in enumerate(states):
        role = " and ".join(["start"] * (number == 0) + ["end"] * (number == final))
        words = [f"<B>{role}</B>"] * bool(role) + list(map(escape, state.title.splitlines()))
        rows = [_squares(state.region, state.rows, state.columns), *words]
        body = "".join(f"<TR><TD>{row}</TD></TR>" for row in rows)
        graph.node(str(number), f'<<TABLE BORDER="0">{body}</TABLE>>', penwidth="12"[bool(role)])
    for one, other, ways in steps:
        graph.edge(str(one), str(other), f" {ways} " if ways > 1 else None)
    return str(graph.source)


def _squares(covered: Container[Cell], rows: range, columns: range) -> str:
    def square(cell: Cell) -> str:
        fill = COLOURS["black" if cell in covered else "paper"]
        return f'<TD WIDTH="14" HEIGHT="14" FIXEDSIZE="TRUE" BGCOLOR="#{fill}"></TD>'

    body = "".join(f"<TR>{''.join(square((r, c)) for c in columns)}</TR>" for r in rows)
    size = f'WIDTH="{14 * len(columns)}" HEIGHT="{14 * len(rows)}" FIXEDSIZE="TRUE"'
    return f'<TABLE {size} BORDER="0" CELLBORDER="1" CELLSPACING="0" CELLPADDING="0">{body}</TABLE>'
