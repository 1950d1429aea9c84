"""Find the turn or flip that "by symmetry" means, and write out the mirrored proof."""

from collections.abc import Callable, Mapping

from tilecheck.board.cells import Cell
from tilecheck.board.symmetry import symmetries
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.tree import MAX_STEPS, Fork, Move, Node, Proof, Tree
from tilecheck.kernel import Weights

Symmetry = Mapping[Cell, Cell]

_MOVES: list[tuple[str, Callable[[int, int], Cell]]] = [
    ("left-right", lambda r, c: (r, -c)),
    ("top-bottom", lambda r, c: (-r, c)),
    ("main diagonal", lambda r, c: (c, r)),
    ("other diagonal", lambda r, c: (-c, -r)),
    ("quarter turn", lambda r, c: (c, -r)),
    ("quarter turn", lambda r, c: (-c, r)),
    ("half turn", lambda r, c: (-r, -c)),
]


def moved(move: Move, symmetry: Symmetry) -> Move:
    return move[0], tuple(sorted(symmetry[cell] for cell in move[1]))


def names_of(symmetry: Symmetry) -> set[str]:
    """What it may be called. On a narrow board, one map can be both a turn and a flip."""
    found = set()
    for name, move in _MOVES:
        shifts = {
            (image[0] - move(*cell)[0], image[1] - move(*cell)[1])
            for cell, image in symmetry.items()
        }
        if len(shifts) == 1:
            found.add(name)
    return found


class Mirrors:
    def __init__(self, tree: Tree, spend: Callable[[int], None]) -> None:
        self.tree = tree
        self._spend = spend
        self.allowed: frozenset[str] | None = None  # if the sentence at hand says which it means
        self._known: dict[Node, list[dict[Cell, Cell]]] = {}

    def of(self, node: Node) -> list[dict[Cell, Cell]]:
        """The turns and flips that keep both the bare cells and the tiles."""
        if node not in self._known:
            site = self.tree.site(node)
            self._spend(50 * len(site.region))
            self._known[node] = symmetries(site.region, site.tiles)
        if self.allowed is None:
            return self._known[node]
        identity, others = self._known[node][:1], self._known[node][1:]
        return identity + [each for each in others if self.allowed & names_of(each)]

    def twin(self, node: Node) -> tuple[Node, Proof | None] | None:
        """A finished position whose image lies within this one, and the image of its proof."""
        above = dict.fromkeys(node.upwards())
        for other in sorted(self.tree.finished, key=lambda each: each.proof is None):
            self._spend(other.depth + node.depth)
            shared = [each for each in other.upwards() if each in above]
            if shared[0] in (node, other):
                continue
            for base in dict.fromkeys([shared[0], self.tree.root]):
                theirs, ours = other.moves(base), node.moves(base)
                for symmetry in self.of(base):
                    images = {moved(move, symmetry) for move in theirs}
                    if images <= ours or _same_ground(images, ours):
                        extra = ours - images if images <= ours else set()
                        return other, other.proof and self._image(other.proof, symmetry, extra)
        return None

    def _image(self, proof: Proof, symmetry: Symmetry, extra: set[Move]) -> Proof:
        """The proof, mirrored, for a position where the `extra` tiles have been laid too."""
        over = {cell: move for move in extra for cell in move[1]}
        top = Fork((0, 0))
        waiting: list[tuple[Fork, Move, Proof]] = [(top, (0, ()), proof)]
        for steps, (parent, move, part) in enumerate(waiting):  # it grows as it is walked
            if steps > MAX_STEPS:
                raise Beyond(f"Written out, the cases take more than {MAX_STEPS:,} steps.")
            if isinstance(part, Weights):
                self._spend(len(symmetry))
                parent.branches[move] = _weights(part, symmetry, over)
                continue
            cell = symmetry[part.cell]
            branches = {moved(each, symmetry): then for each, then in part.branches.items()}
            if cell in over:  # only one of its cases can be ours
                if over[cell] in branches:
                    waiting.append((parent, move, branches[over[cell]]))
                continue
            fork = parent.branches[move] = Fork(cell)
            waiting += [
                (fork, m, then) for m, then in branches.items() if over.keys().isdisjoint(m[1])
            ]
        image = top.branches.get((0, ()), top)
        self.tree.uses[image] = {"symmetry", *self.tree.uses.get(image, ())}
        return image


def _same_ground(ones: set[Move], others: set[Move]) -> bool:
    """Different tiles that leave the same cells and the same supply."""

    def ground(moves: set[Move]) -> object:
        return sorted(kind for kind, _ in moves), {cell for _, cells in moves for cell in cells}

    return ground(ones) == ground(others)


def _weights(weights: Weights, symmetry: Symmetry, over: Mapping[Cell, Move]) -> Weights:
    classes = [
        (weight, tuple(symmetry[c] for c in cells if symmetry[c] not in over))
        for weight, cells in weights.classes
    ]
    return Weights(tuple(classes), weights.modulus, weights.kinds)
