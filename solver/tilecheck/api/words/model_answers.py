"""Write a certificate as a proof that a student could have written."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle
from string import ascii_lowercase

from tilecheck.api.findings import Findings
from tilecheck.api.words.model_counts import Count, grid
from tilecheck.board.cells import Cell, Placement, Region, neighbours, spell
from tilecheck.engines.obstacles import Obstacle
from tilecheck.errors import plural
from tilecheck.grading.answers import MAX_LINES
from tilecheck.grading.proofs.crossings import cells_before
from tilecheck.grading.proofs.tree import Node, Tree
from tilecheck.kernel import Cases, Same, Weights


def proof(found: Findings) -> list[str]:
    if found.obstacle is not None:
        lines = zip(range(MAX_LINES + 1), _refutation(found, found.obstacle), strict=False)
        return [*[line for _, line in lines], "So there is no tiling."]
    placements = found.tiling.placements if found.tiling else ()
    if not placements:
        return ["The board has 0 cells.", "So the board can be tiled."]
    drawing = grid(_lettered(placements), found.board.rows, found.board.columns)
    return ["Here is a tiling:", *drawing, "So the board can be tiled."]


def _lettered(placements: Sequence[Placement]) -> dict[Cell, str]:
    """Letters come round again, but never on tiles that touch."""
    at: dict[Cell, str] = {}
    letters = cycle(ascii_lowercase)
    for placement in placements:
        near = {at.get(each) for cell in placement for each in neighbours(cell)}
        spare = (f"{letter}{n}" for n in count(2) for letter in ascii_lowercase)
        names = (next(letters) for _ in ascii_lowercase) if len(near) < 26 else spare
        at |= dict.fromkeys(placement, next(name for name in names if name not in near))
    return at


def _tile(placement: Placement) -> str:
    return "-".join(map(spell, placement)) if placement[1:] else f"{{{spell(*placement)}}}"


def _refutation(found: Findings, obstacle: Obstacle) -> Iterator[str]:
    steps = obstacle.proof.steps
    tree = Tree(found.board.cells, tuple(entry.tile for entry in found.entries))
    written: set[int] = set()
    if isinstance(steps[0], Cases):
        yield "Suppose there is a tiling."
    waiting: list[str | tuple[int, Node, str]] = [(0, tree.root, "")]
    while waiting:
        task = waiting.pop()
        if isinstance(task, str):
            yield task
            continue
        number, node, indent = task
        step = steps[number]
        if isinstance(step, Same):
            number = step.step
            step = steps[number]
        cell = "Then cell" if node.forced else "Cell"
        if number in written:
            yield f"{indent}This is the same position as in an earlier case."
        elif isinstance(step, Weights):
            ending = obstacle.endings.get(number, obstacle)
            counted = Count(found.board, found.entries, tree.site(node), node is tree.root)
            yield from (indent + line for line in counted.lines(ending, step))
        elif isinstance(step, Cases) and not step.cases:
            yield f"{indent}{cell} {spell(step.cell)} cannot be covered."
        elif isinstance(step, Cases) and not step.cases[1:]:
            case = step.cases[0]
            tile = _tile(case.placement)
            yield f"{indent}{cell} {spell(step.cell)} can only be covered by {tile}."
            child = node.child((case.kind, case.placement))
            child.forced = True
            waiting.append((case.then, child, indent))
        elif isinstance(step, Cases):
            yield f"{indent}Consider the tile covering {spell(step.cell)}."
            waiting.append(f"{indent}End of cases.")
            for case in reversed(step.cases):
                waiting.append((case.then, node.child((case.kind, case.placement)), indent + "  "))
                waiting.append(f"{indent}Case {_tile(case.placement)}:")
        written.add(number)


def fault_line(region: Region) -> list[str] | None:
    """None if the count does not succeed."""
    ways = list(zip(("horizontal ", "vertical "), cells_before(region), strict=True))
    even = [way for way, lines in ways if all(cells % 2 == 0 for cells in lines.values())]
    needed = sum(len(lines) * (1 + (way in even)) for way, lines in ways)
    if len(region) % 2 or 2 * needed <= len(region):
        return None
    counts = [plural(len(lines), f"{way}line") for way, lines in ways]
    if len(even) != 1:
        counts = [plural(sum(len(lines) for _, lines in ways), "inner line")]
    which = even[0] if len(even) == 1 else ""
    parity = [
        f"Each {which}line has an even number of cells on each side.",
        f"So each {which}line is crossed by an even number of dominoes, and so by at least 2.",
    ]
    return [
        "Suppose a tiling has no fault line.",
        f"The board has {' and '.join(counts)}.",
        *(parity if even else []),
        "Each domino crosses at most 1 line.",
        f"So there are at least {plural(needed, 'domino')}.",
        f"But the board has {len(region):,} cells.",
        f"So there are only {plural(len(region) // 2, 'domino')}, a contradiction.",
        "So every tiling has a fault line.",
    ]
