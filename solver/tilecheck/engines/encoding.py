"""The board as a graph, and the graph as constraints for SAT and SMT solvers.

Cells are the nodes and possible dominoes the edges, so a tiling is a perfect matching. The
constraints are text because z3 parses text much faster than its Python API builds terms.
"""

from collections.abc import Iterator
from itertools import combinations

from tilecheck.board.cells import Cell, Placement, spell
from tilecheck.board.grid import Board, in_reading_order


def possible_dominoes(board: Board) -> list[Placement]:
    return [
        ((row, column), near)
        for row, column in in_reading_order(board)
        for near in ((row, column + 1), (row + 1, column))
        if near in board.cells
    ]


def domino_variable(domino: Placement) -> str:
    (row, column), (other_row, _) = domino
    return f"{'h' if row == other_row else 'v'}_{row}_{column}"


def weight_variable(cell: Cell) -> str:
    return f"w_{cell[0]}_{cell[1]}"


def _covering(board: Board, dominoes: list[Placement]) -> Iterator[list[int]]:
    """For each cell, the indexes of the dominoes on it. An isolated cell keeps its empty list."""
    on: dict[Cell, list[int]] = {cell: [] for cell in in_reading_order(board)}
    for index, domino in enumerate(dominoes):
        for cell in domino:
            on[cell].append(index)
    return iter(on.values())


def _sum(terms: list[str]) -> str:
    return f"(+ {' '.join(terms)})" if len(terms) > 1 else terms[0] if terms else "0"


def _script(comments: list[str], logic: str, body: list[str]) -> str:
    head = [f"; {comment}" for comment in comments]
    return "\n".join([*head, f"(set-logic {logic})", *body, "(check-sat)", ""])


def tiling_smtlib(board: Board) -> str:
    """Satisfiable exactly when the board is tileable.

    The variables are integers and not Booleans for the sake of speed. A bipartite graph's
    matching polytope has whole-number corners, so the simplex method settles these constraints
    without search, while a SAT solver needs exponential time on the mutilated chessboard.
    """
    dominoes = possible_dominoes(board)
    names = [domino_variable(domino) for domino in dominoes]
    body = [f"(declare-const {name} Int) (assert (>= {name} 0))" for name in names]
    body += [f"(assert (= {_sum([names[i] for i in on])} 1))" for on in _covering(board, dominoes)]
    comments = [
        "Satisfiable exactly when dominoes tile the board: each cell is covered once.",
        "h_R_C counts the dominoes on (R,C)-(R,C+1), and v_R_C those on (R,C)-(R+1,C).",
    ]
    return _script(comments, "QF_LIA", body)


def weights_smtlib(board: Board) -> str:
    """Satisfiable exactly when the board is not tileable, by Farkas' lemma."""
    names = {cell: weight_variable(cell) for cell in in_reading_order(board)}
    body = [f"(declare-const {name} Real)" for name in names.values()]
    body += [f"(assert (>= (+ {names[a]} {names[b]}) 0))" for a, b in possible_dominoes(board)]
    body.append(f"(assert (<= {_sum(list(names.values()))} (- 1)))")
    comments = [
        "Satisfiable exactly when dominoes do NOT tile the board.",
        "w_R_C is the weight of (R,C). Every domino weighs at least 0, and the board less.",
    ]
    return _script(comments, "QF_LRA", body)


def tiling_dimacs(board: Board) -> str:
    """The same question as `tiling_smtlib`, with one Boolean for each possible domino."""
    dominoes = possible_dominoes(board)
    comments = [f"c {number} = {spell(*domino)}" for number, domino in enumerate(dominoes, 1)]
    variables = len(dominoes)
    clauses = []
    for on in _covering(board, dominoes):
        if not on:  # some solvers misread an empty clause, so say "false" with a fresh variable
            variables += 1
            clauses += [f"{variables} 0", f"-{variables} 0"]
            comments.append(f"c {variables} stands for a cell that no domino can cover")
            continue
        clauses.append(" ".join(str(index + 1) for index in on) + " 0")
        clauses += [f"-{a + 1} -{b + 1} 0" for a, b in combinations(on, 2)]
    title = "c Satisfiable exactly when dominoes tile the board. Cells are (row,column)."
    return "\n".join([title, *comments, f"p cnf {variables} {len(clauses)}", *clauses, ""])
