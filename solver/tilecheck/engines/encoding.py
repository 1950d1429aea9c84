"""The question as constraints for SAT and SMT solvers: each cell lies under exactly one tile.

The constraints are text because z3 parses text much faster than its Python API builds terms.
"""

from collections.abc import Iterator, Sequence

from tilecheck.board.cells import Cell, Line, Placement, lines_through, spell
from tilecheck.board.grid import Board, in_reading_order
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.engines.clauses import Clauses
from tilecheck.engines.covering.sweep import Laid, Supply

MAX_ENTRIES = 5_000_000  # pairs of a possible tile and a cell under it


def possible_tiles(board: Board, tiles: Sequence[Tile]) -> list[Laid]:
    """In reading order of their first cells."""
    shapes = [
        (k, shape) for k, tile in enumerate(tiles) if tile.count != 0 for shape in tile.shapes
    ]
    return [
        (kind, placement)
        for row, column in in_reading_order(board)
        for kind, shape in shapes
        if board.cells.issuperset(placement := tuple([(row + y, column + x) for y, x in shape]))
    ]


def possible_dominoes(board: Board) -> list[Placement]:
    return [placement for _, placement in possible_tiles(board, DOMINOES)]


def most_entries(board: Board, tiles: Sequence[Tile]) -> int:
    """A bound on the pairs of a possible tile and a cell under it."""
    return board.area * sum(tile.size * len(tile.shapes) for tile in tiles if tile.count != 0)


def domino_variable(domino: Placement) -> str:
    (row, column), (other_row, _) = domino
    return f"{'h' if row == other_row else 'v'}_{row}_{column}"


def weight_variable(cell: Cell) -> str:
    return f"w_{cell[0]}_{cell[1]}"


def _demands(board: Board, possible: list[Laid], supply: Supply) -> Iterator[tuple[list[int], int]]:
    """Indexes into `possible`, and how many of them to use: for each cell and each counted kind.

    A cell that nothing covers keeps its empty list.
    """
    on: dict[Cell, list[int]] = {cell: [] for cell in in_reading_order(board)}
    of_kind: list[list[int]] = [[] for _ in supply]
    for index, (kind, placement) in enumerate(possible):
        of_kind[kind].append(index)
        for cell in placement:
            on[cell].append(index)
    yield from ((indexes, 1) for indexes in on.values())
    yield from ((indexes, n) for indexes, n in zip(of_kind, supply, strict=True) if n is not None)


def _counts(tiles: Sequence[Tile]) -> Supply:
    return tuple(tile.count for tile in tiles)


def _label(laid: Laid, tiles: Sequence[Tile]) -> str:
    kind, placement = laid
    return "-".join(map(spell, placement)) + f" of kind {kind}" * (len(tiles) > 1)


def sum_of(terms: list[str]) -> str:
    return f"(+ {' '.join(terms)})" if len(terms) > 1 else terms[0] if terms else "0"


def _script(comments: list[str], logic: str, body: list[str]) -> str:
    head = [f"; {comment}" for comment in comments]
    return "\n".join([*head, f"(set-logic {logic})", *body, "(check-sat)", ""])


def _who(tiles: Sequence[Tile]) -> str:
    return "dominoes" if tiles == DOMINOES else "these tiles"


def tiling_smtlib(board: Board, tiles: Sequence[Tile]) -> str:
    """Satisfiable exactly when the board is tileable.

    The variables are integers and not Booleans for the sake of speed. A bipartite graph's
    matching polytope has whole-number corners, so the simplex method settles dominoes without
    search, while a SAT solver needs exponential time on the mutilated chessboard.
    """
    possible = possible_tiles(board, tiles)
    if tiles == DOMINOES:
        names, notes = [domino_variable(domino) for _, domino in possible], [""] * len(possible)
        key = "h_R_C counts the dominoes on (R,C)-(R,C+1), and v_R_C those on (R,C)-(R+1,C)."
    else:
        names = [f"t_{number}" for number in range(1, len(possible) + 1)]
        notes = [f" ; {_label(laid, tiles)}" for laid in possible]
        key = "t_N counts the tiles on the cells named beside it. Cells are (row,column)."
    body = [
        f"(declare-const {name} Int) (assert (>= {name} 0)){note}"
        for name, note in zip(names, notes, strict=True)
    ]
    for indexes, number in _demands(board, possible, _counts(tiles)):
        body.append(f"(assert (= {sum_of([names[i] for i in indexes])} {number}))")
    claim = f"Satisfiable exactly when {_who(tiles)} tile the board: each cell is covered once."
    return _script([claim, key], "QF_LIA", body)


def tiling_booleans(
    board: Board, possible: list[Laid], supply: Supply, fault_free: bool = False
) -> str:
    """For z3 alone, which has counting constraints of its own. `tN` stands for `possible[N]`."""
    body = [f"(declare-const t{index} Bool)" for index in range(len(possible))]
    for indexes, number in _demands(board, possible, supply):
        names = " ".join(f"t{index}" for index in indexes)
        if not names:
            body += ["(assert false)"] * (number > 0)
        elif number == 1:
            body.append(f"(assert (or {names})) (assert ((_ at-most 1) {names}))")
        else:
            body.append(f"(assert ((_ pbeq {number}{' 1' * len(indexes)}) {names}))")
    if fault_free:
        across: dict[Line, list[str]] = {line: [] for line in lines_through(board.cells)}
        for index, (_, placement) in enumerate(possible):
            for line in lines_through(placement):
                across[line].append(f"t{index}")
        body += [f"(assert (or false {' '.join(names)}))" for names in across.values()]
    return "\n".join(body)


def weights_smtlib(board: Board, tiles: Sequence[Tile]) -> str:
    """Satisfiable only if the board is not tileable. For dominoes, Farkas' lemma adds "if"."""
    names = {cell: weight_variable(cell) for cell in in_reading_order(board)}
    counted = {kind: f"k_{kind}" for kind, tile in enumerate(tiles) if tile.count}
    body = [f"(declare-const {name} Real)" for name in (*names.values(), *counted.values())]
    for kind, placement in possible_tiles(board, tiles):
        terms = [names[cell] for cell in placement] + ([counted[kind]] if kind in counted else [])
        body.append(f"(assert (>= {sum_of(terms)} 0))")
    total = [*names.values(), *(f"(* {tiles[k].count} {name})" for k, name in counted.items())]
    body.append(f"(assert (<= {sum_of(total)} (- 1)))")
    comments = [
        "Satisfiable exactly when dominoes do NOT tile the board.",
        "w_R_C is the weight of (R,C). Every domino weighs at least 0, and the board less.",
    ]
    if tiles != DOMINOES:
        comments = [
            "If this is satisfiable, these tiles do NOT tile the board. If not, nothing follows.",
            "w_R_C is the weight of (R,C), and k_N that of a counted tile of kind N.",
            "Every tile weighs at least 0, and the board with the counted tiles less.",
        ]
    return _script(comments, "QF_LRA", body)


def tiling_dimacs(board: Board, tiles: Sequence[Tile]) -> str:
    """One Boolean for each possible tile. The models are the tilings, one for one."""
    possible = possible_tiles(board, tiles)
    clauses = Clauses(len(possible))
    for indexes, number in _demands(board, possible, _counts(tiles)):
        clauses.require([index + 1 for index in indexes], number)
    lines = [f"c Satisfiable exactly when {_who(tiles)} tile the board. Cells are (row,column)."]
    lines += [f"c {number} = {_label(laid, tiles)}" for number, laid in enumerate(possible, 1)]
    if clauses.variables > len(possible):
        lines.append(f"c Variables from {len(possible) + 1} on serve to count, and are no tiles.")
    lines.append(f"p cnf {clauses.variables} {len(clauses.lines)}")
    return "\n".join([*lines, *clauses.lines, ""])
