"""Unknown cells and dominoes, and what the theorems say about them."""

import z3

from proofs.logic import Term
from spec.cells import Cell, Domino, lies_on, same_cell


def any_cell(name: str) -> Cell:
    return z3.Int(f"{name}_row"), z3.Int(f"{name}_column")


def any_pair(name: str) -> Domino:
    """Two cells. That they form a domino is a separate hypothesis."""
    return any_cell(f"{name}_first"), any_cell(f"{name}_second")


def same_domino(one: Domino, other: Domino) -> Term:
    return z3.And(same_cell(one[0], other[0]), same_cell(one[1], other[1]))


def disjoint(one: Domino, other: Domino) -> Term:
    return z3.Not(z3.Or(lies_on(one, other[0]), lies_on(one, other[1])))


def in_rectangle(cell: Cell, rows: Term, columns: Term) -> Term:
    row, column = cell
    return z3.And(row >= 1, row <= rows, column >= 1, column <= columns)
