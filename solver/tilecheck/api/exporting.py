"""The board's constraints and graph, for other tools."""

from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_dominoes, check_graph_size
from tilecheck.board.grid import in_reading_order

FORMATS = ("smtlib", "dimacs", "dot", "weights")


def export(board: BoardLike, format: str = "smtlib", *, tiles: str = "domino") -> str:
    """The board as text for another program.

    "smtlib" and "dimacs" are satisfiable exactly when the board is tileable. "weights" is
    SMT-LIB that is satisfiable exactly when it is not. "dot" is the graph of the cells.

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
    check_dominoes(tiles)
    board = as_board(board)
    check_graph_size(board, "export", "use a smaller board")
    if format == "dot":
        from tilecheck.pictures import dot

        return dot.draw(in_reading_order(board), encoding.possible_dominoes(board))
    if format == "dimacs":
        return encoding.tiling_dimacs(board)
    return encoding.tiling_smtlib(board) if format == "smtlib" else encoding.weights_smtlib(board)
