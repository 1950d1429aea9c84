"""Judge "these cells have only so many neighbours", which is Hall's condition."""

from tilecheck.board.cells import Region, partners
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import Rejected, plural
from tilecheck.grading.language.statements import Neighbours
from tilecheck.grading.language.terms import Term, fill, has, number
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.cases import Casework
from tilecheck.grading.proofs.findings import Finding, Flaw, resting_on
from tilecheck.grading.proofs.tree import Node
from tilecheck.grading.proofs.values import value
from tilecheck.kernel import Weights
from tilecheck.kernel.position import Position
from tilecheck.kernel.weights import check_weights

_BY_NAME = ("at", "chess", "corner")


def count_neighbours(cases: Casework, said: Neighbours) -> Finding:
    """The count may be of the cells that are still bare, or of those on the whole board."""
    tree, canvas = cases.tree, cases.canvas
    canvas.these = cells = _meant(canvas, said.cells)
    named = None if said.named is None else _meant(canvas, said.named)
    uncounted = said.named is not None and not has(said.named, *_BY_NAME, "counted")
    node = tree.open if tree.position(tree.open).bare >= cells else tree.root
    for cell in sorted(cells):
        cases.check_bare(node, cell)
    here = partners(tree.site(node).region, cells)

    def is_right(near: Region) -> bool:
        counted = said.bound is None or value(fill(said.bound, number(len(near))))
        return counted and (named is None or (near <= named if uncounted else near == named))

    near = next(filter(is_right, (here, partners(canvas.region, cells))), None)
    if near is None:
        caption = "Your cells (crosses) and their neighbours (rings)"
        sketch = cases.sketch(node, caption, crosses=tuple(cells), rings=tuple(here - cells))
        raise Flaw(
            "false", f"These cells have {plural(len(here), 'neighbour')}.", "miscount", sketch
        )
    if uncounted:  # "they touch only white cells"
        if len(near) < len(cells):
            raise Flaw("not understood", "Say how many neighbours these cells have.")
        return resting_on(not node.astray)
    enough = map(number, range(max(len(cells), len(near) + 1), 4 * len(cells) + 1))
    if named or said.bound is None or not any(value(fill(said.bound, n)) for n in enough):
        if len(cells) == len(near) == 1 and cases.tiles == DOMINOES:
            return cases.force(tree.open, [*cells], (0, tuple(sorted(cells | near))))
        if len(near) < len(cells):
            _too_few(cases, node, cells, here)
    return resting_on(not node.astray)


def _meant(canvas: Canvas, which: Term) -> Region:
    """A description, such as "the black cells", leaves out the holes unless it means only those."""
    cells = canvas.cells(which)
    return cells if has(which, *_BY_NAME) else cells & canvas.region or cells


def _too_few(cases: Casework, node: Node, cells: Region, near: Region) -> None:
    weights = Weights(((-1, tuple(cells - near)), (1, tuple(near - cells))))
    try:
        check_weights(Position(*cases.tree.site(node)), weights)
    except Rejected:
        message = "Too few neighbours rule out dominoes, but these tiles can share a neighbour."
        raise Flaw("unjustified", message, "misapplied") from None
    cases.tree.uses[weights] = {"neighbours"}
    cases.tree.at = node
    cases.close(node, weights)
