"""The board's constraints and graph, for other tools."""

from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_constraints
from tilecheck.board.grid import in_reading_order
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES

FORMATS = ("smtlib", "dimacs", "dot", "weights")


def export(board: BoardLike, format: str = "smtlib", *, tiles: str = "domino") -> str:
    """The board as text for another program.

    "smtlib" and "dimacs" are satisfiable exactly when the board is tileable. "weights" is
    SMT-LIB that is satisfiable only if it is not, and for dominoes exactly then. "dot" is the
    graph of the cells and the possible tiles.

    >>> print(export("1x2", "dimacs"))
    c Satisfiable exactly when dominoes tile the board. Cells are (row,column).
    c 1 = (1,1)-(1,2)
    p cnf 1 2
    1 0
    1 0
    <BLANKLINE>
    """
    from tilecheck.engines import encoding

    check_choice("--format", format, FORMATS)
    kinds = read_tiles(tiles)
    board = as_board(board)
    check_constraints(board, kinds, "export", "use a smaller board")
    if format == "dot":
        from tilecheck.pictures import dot

        possible = [placement for _, placement in encoding.possible_tiles(board, kinds)]
        return dot.draw(in_reading_order(board), possible, as_edges=kinds == DOMINOES)
    writers = {
        "smtlib": encoding.tiling_smtlib,
        "dimacs": encoding.tiling_dimacs,
        "weights": encoding.weights_smtlib,
    }
    return writers[format](board, kinds)
