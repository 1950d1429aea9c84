"""The positions that a proof by cases has reached, and the proof of each that is finished."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tilecheck.board.cells import Cell, Placement, Region
from tilecheck.board.tiles import Tile
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.measures import Site
from tilecheck.kernel import Case, Cases, Refutation, Step, Weights
from tilecheck.kernel.position import Position

MAX_STEPS = 50_000  # in the certificate, once every use of symmetry is written out

Move = tuple[int, Placement]  # a kind of tile, and where it lies


@dataclass(eq=False)
class Fork:
    cell: Cell
    branches: "dict[Move, Proof]" = field(default_factory=dict)


Proof = Fork | Weights


@dataclass(eq=False)
class Node:
    """A position. It is `closed` once the student is done with it, and has a `proof` if rightly so.

    `forced` says that the student takes its move for the only one, and `astray` that it or one
    before it was not.
    """

    parent: "Node | None" = None
    move: Move = (0, ())
    depth: int = 0
    forced: bool = False
    astray: bool = False
    closed: bool = False
    proof: Proof | None = None
    children: "dict[Move, Node]" = field(default_factory=dict)
    cell: Cell | None = None  # the one whose cases are being taken here
    listed: tuple[Move, ...] = ()
    by_symmetry: bool = False
    apart: frozenset[Move] = frozenset()  # cases that are listed as different, even up to symmetry

    def upwards(self) -> "Iterator[Node]":
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def moves(self, below: "Node | None" = None) -> set[Move]:
        depth = below.depth if below else 0
        return {node.move for node in self.upwards() if node.depth > depth}

    def child(self, move: Move) -> "Node":
        if move not in self.children:
            self.children[move] = Node(self, move, self.depth + 1, astray=self.astray)
        return self.children[move]


class Tree:
    """`at` is where the proof has got to. It stays on a closed position until the next step."""

    def __init__(self, region: Region, tiles: tuple[Tile, ...]) -> None:
        self.root = self.at = self._shown = Node()
        self.finished: list[Node] = []
        self.uses: dict[Proof, set[str]] = {}  # the methods behind each count or mirror image
        self._position = Position(region, tiles)

    @property
    def open(self) -> Node:
        """The position that the proof has yet to refute, or else the start."""
        return next((node for node in self.at.upwards() if not node.closed), self.root)

    def position(self, node: Node) -> Position:
        """Valid until the next call."""
        ahead, target = [], node
        while self._shown is not target:
            if self._shown.depth >= target.depth and self._shown.parent:
                self._position.lift(*self._shown.move)
                self._shown = self._shown.parent
            elif target.parent:
                ahead.append(target)
                target = target.parent
        for step in reversed(ahead):
            self._position.lay(*step.move)
        self._shown = node
        return self._position

    def site(self, node: Node) -> Site:
        position = self.position(node)
        if node is self.root:  # spares a copy of the board
            return Site(position.region, tuple(position.tiles))
        left = [replace(t, count=n) for t, n in zip(position.tiles, position.supply, strict=True)]
        return Site(frozenset(position.bare), tuple(left))

    def moves(self, node: Node, cell: Cell) -> list[Move]:
        position = self.position(node)
        kinds = range(len(position.tiles))
        return sorted((k, laid) for k in kinds for laid in position.placements(k, [cell]))

    def live(self, node: Node, cell: Cell) -> list[Move]:
        """The ways to cover the cell that the proof has not dealt with."""
        done = {move for move, child in node.children.items() if child.closed}
        return [move for move in self.moves(node, cell) if move not in done]

    def fork(self, node: Node, cell: Cell) -> Fork | None:
        """The proof by cases on this cell, if every case has one."""
        fork = Fork(cell)
        for move in self.moves(node, cell):
            proof = node.children[move].proof if move in node.children else None
            if proof is None:
                return None
            fork.branches[move] = proof
        return fork

    def methods(self) -> set[str]:
        """Those that the root's proof is made of, so that padding names none."""
        found, waiting = set[str](), [self.root.proof]
        for proof in waiting:  # the list grows as it is walked
            found |= self.uses.get(proof, set()) if proof else set()
            if isinstance(proof, Fork):
                found.add("cases" if len(proof.branches) > 1 else "forced")
                waiting += proof.branches.values()
        return found

    def refutation(self) -> Refutation:
        """The root's proof in the kernel's form. Cases that cannot arise are left out."""
        steps: list[Step | None] = [None]
        walk = Tree(self._position.region, tuple(self._position.tiles))
        waiting = [(0, walk.root, self.root.proof)]
        while waiting:
            number, node, proof = waiting.pop()
            if not isinstance(proof, Fork):
                steps[number] = proof
                continue
            cases = []
            for move in walk.moves(node, proof.cell):
                if move in proof.branches:
                    cases.append(Case(move[1], len(steps), move[0]))
                    waiting.append((len(steps), node.child(move), proof.branches[move]))
                    steps.append(None)
            steps[number] = Cases(proof.cell, tuple(cases))
            if len(steps) > MAX_STEPS:
                raise Beyond(f"Written out, the cases take more than {MAX_STEPS:,} steps.")
        return Refutation(tuple(step for step in steps if step is not None))
