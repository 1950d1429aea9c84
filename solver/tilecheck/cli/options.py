"""The arguments that several commands share."""

from collections.abc import Iterable
from typing import Annotated

import typer

import tilecheck
from tilecheck.cli.streams import tell_notes
from tilecheck.errors import listed

BoardArgument = Annotated[
    str,
    typer.Argument(
        metavar="BOARD",
        help="A file, - for standard input, or a shorthand: 8x8 (rows by columns), aztec:4.",
        show_default=False,
    ),
]
Remove = Annotated[
    list[str] | None,
    typer.Option("--remove", metavar="CELLS", help="Cut cells out: a1,h8 or '(8,1),(1,8)'."),
]
CellMarks = Annotated[
    str | None,
    typer.Option("--cell", metavar="CHARS", help="Read exactly these characters as cells."),
]
Tiles = Annotated[
    str,
    typer.Option(
        "--tiles",
        metavar="TILES",
        help="A list of SHAPE[:COUNT][:rotate|:fixed], as in L3,O4:2 or '###/.#.'.",
    ),
]
Timeout = Annotated[
    float | None, typer.Option("--timeout", metavar="S", help="Give up after this many seconds.")
]
FaultFree = Annotated[
    bool, typer.Option("--fault-free", help="Only tilings in which a tile crosses each inner line.")
]
UpTo = Annotated[
    str | None,
    typer.Option("--up-to", metavar="GROUP", help="rotation, or symmetry to allow mirrors too."),
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Certificate = Annotated[
    str | None, typer.Option("--certificate", metavar="FILE", help="Write the proof here.")
]
Picture = Annotated[
    str | None,
    typer.Option(
        "--picture", metavar="FILE", help="Draw to .svg, .tex, .tikz, .dot, .txt or .ans."
    ),
]
Colour = Annotated[
    bool | None,
    typer.Option(
        "--color/--no-color",
        "--colour/--no-colour",
        help="Colour the report. The default: on a terminal.",
    ),
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII only.")]


def picture_flag(what: str, suffixes: Iterable[str]) -> object:
    return typer.Option(
        "--picture", metavar="FILE", help=f"Draw {what} to {listed(suffixes, 'or')}."
    )


def load(source: str, cell: str | None, remove: list[str] | None) -> tilecheck.Board:
    """Read the board, and pass on whatever the reader had to assume."""
    board = tilecheck.load_board(source, cell=cell, remove=";".join(remove or []))
    tell_notes(board.notes)
    return board


def load_assignment(source: str) -> tilecheck.Assignment:
    assignment = tilecheck.load_assignment(source)
    tell_notes(assignment.notes)
    return assignment
