"""The arguments that several commands share."""

from typing import Annotated

import typer

import tilecheck
from tilecheck.cli.streams import tell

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
    typer.Option("--tiles", metavar="TILES", help="The tiles. Only verify takes any but domino."),
]
Timeout = Annotated[
    float | None, typer.Option("--timeout", metavar="S", help="Give up after this many seconds.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def load(source: str, cell: str | None, remove: list[str] | None) -> tilecheck.Board:
    """Read the board, and pass on whatever the reader had to assume."""
    board = tilecheck.load_board(source, cell=cell, remove=";".join(remove or []))
    for note in board.notes:
        tell(f"note: {note}")
    return board
