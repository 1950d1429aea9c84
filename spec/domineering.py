"""Domineering, and the rules of `domineering.md`. In the bound, P plays across and Q down."""

from collections.abc import Iterable, Sequence
from functools import cache

from spec.cells import Cell, Domino, Region

Numbers = dict[str, int]  # by the letters of `domineering.md`

_STEP = {"V": (1, 0), "H": (0, 1)}
OTHER = {"V": "H", "H": "V"}


def moves(free: Region, player: str) -> list[Domino]:
    down, along = _STEP[player]
    pairs = (((row, column), (row + down, column + along)) for row, column in sorted(free))
    return [pair for pair in pairs if pair[1] in free]


@cache
def mover_wins(free: Region, player: str) -> bool:
    """Minimax: some move leaves the other player lost."""
    return any(not mover_wins(free - set(move), OTHER[player]) for move in moves(free, player))


def _above_and_below(cells: Iterable[Cell]) -> set[Cell]:
    return {(row + step, column) for row, column in cells for step in (-1, 1)}


def _cut(cells: Iterable[Cell], player: str) -> list[Domino]:
    """Each run cut into dominoes from its start."""
    taken: list[Domino] = []
    for move in moves(frozenset(cells), player):
        if not set(move) & _cells(taken):
            taken.append(move)
    return taken


def _cells(pieces: Iterable[Iterable[Cell]]) -> set[Cell]:
    return {cell for piece in pieces for cell in piece}


def numbers(free: Region) -> Numbers:
    areas: list[set[Cell]] = []
    for row, column in sorted(free):
        above, top, bottom, below = (
            {(row + n, column), (row + n, column + 1)} for n in (-1, 0, 1, 2)
        )
        block, taken = top | bottom, _cells(areas)
        walled = not above & free or not below & free
        if block <= free and walled and not block & (taken | _above_and_below(taken)):
            areas.append(block)
    protected = free - _above_and_below(free)
    safe = _cut(protected, "H")
    others = _cut(free - _cells(areas) - _cells(safe), "H")
    stacked = [domino for domino in others if _above_and_below(domino) & _cells([*others, *areas])]
    return {
        "s": len(safe),
        "a": len(areas),
        "l": len(others) - len(stacked),
        "t": len(stacked),
        "f": len(free),
        "r": len(_cut(free, "V")),
        "x": len(protected & _cells(others) - _cells(stacked)),
        "y": len(protected & _cells(stacked)),
        "u": len(protected - _cells(safe + others)),
    }


def _enough(n: Numbers) -> bool:
    odd = n["a"] % 2
    a, t = n["a"] - odd, n["t"] + 2 * odd
    k = n["l"] // 2 + t // 3 + min(n["l"] % 2, t % 3)
    j = (n["l"] - n["x"]) // 2 + (t - n["y"]) // 3
    least, bare = n["s"] + a + k, n["u"] + max(0, n["x"] + n["y"] - (k - j))
    return least >= min((n["f"] - 2 * least - bare) // 2, n["r"] - a)


def _spending(n: Numbers, letter: str) -> Numbers:
    after = n | {"f": n["f"] - 2, letter: n[letter] - 1}
    if letter == "a":
        after |= {"s": n["s"] + 1, "r": n["r"] - 2}
    return after | {"x": min(n["x"], after["l"]), "y": min(n["y"], after["t"])}


def settled(free: Region, winner: str, mover: str) -> bool:
    """Whether the bound shows that `winner` wins, with `mover` to move."""
    n = numbers(free if winner == "H" else frozenset((column, row) for row, column in free))
    if mover != winner:
        return _enough(n)
    return any(n[letter] > 0 and _enough(_spending(n, letter)) for letter in "atls")


def strategy_holds(board: Region, starter: str, winner: str, pictures: Sequence[str]) -> bool:
    rows, columns = (
        range(min(axis), max(axis) + 1) for axis in zip(*board or [(1, 1)], strict=True)
    )

    def marked(lines: Sequence[str], marks: str) -> Region:
        squares = ((r, c, mark) for r, line in enumerate(lines) for c, mark in enumerate(line))
        return frozenset((rows[r], columns[c]) for r, c, mark in squares if mark in marks)

    table, reached = set(), []
    for picture in pictures:
        lines = picture.split("/")
        if [len(line) for line in lines] != [len(columns)] * len(rows) or set(picture) - set(
            "#o./"
        ):
            return False
        if tuple(sorted(marked(lines, "o"))) not in moves(marked(lines, "#o"), winner):
            return False
        for flipped in (lines, [line[::-1] for line in lines]):
            table |= {marked(flipped, "#o"), marked(flipped[::-1], "#o")}
        reached.append(marked(lines, "#"))

    def covered(free: Region) -> bool:
        return free in table or settled(free, winner, winner)

    def answered(free: Region) -> bool:
        loser = OTHER[winner]
        after = (free - set(move) for move in moves(free, loser))
        return settled(free, winner, loser) or all(map(covered, after))

    return (covered if starter == winner else answered)(board) and all(map(answered, reached))
