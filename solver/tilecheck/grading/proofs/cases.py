"""Judge forced tiles, dead ends, cases and symmetry."""

from typing import Any

from tilecheck.board.cells import Cell, spell
from tilecheck.errors import plural
from tilecheck.grading.language.statements import Lay, Mirror, Split, Stuck
from tilecheck.grading.language.terms import THESE
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import CORRECT, Beyond, Finding, Flaw, resting_on
from tilecheck.grading.proofs.mirrors import Mirrors, moved
from tilecheck.grading.proofs.tree import Move, Node, Proof, Tree
from tilecheck.grading.proofs.ways import move_of

MAX_DEPTH = 2_000  # tiles laid one after another, in forced steps and cases together


class Casework:
    def __init__(self, tree: Tree, canvas: Canvas) -> None:
        self.tree = tree
        self.canvas = canvas
        self.mirrors = Mirrors(tree, canvas.spend)
        self.tiles = tree.site(tree.root).tiles

    def close(self, node: Node, proof: Proof | None) -> None:
        """Finish this position, and each one above that has no other case left."""
        tree = self.tree
        if node.closed and (node.proof or not proof):
            return
        while True:
            node.closed, node.proof = True, proof
            tree.finished.append(node)
            parent = node.parent
            if parent is None or parent.proof:
                return
            if parent.by_symmetry and parent.cell:
                self._mirror_the_rest(parent, parent.cell, parent.apart)
            done = [cell for cell in node.move[1] if not tree.live(parent, cell)]
            if not node.forced:  # a tile that was merely tried is not known to be the only one
                done = [c for c in done if c == parent.cell or tree.moves(parent, c)[1:]]
            if not (done or node.forced):
                return
            node, proof = parent, next(filter(None, (tree.fork(parent, c) for c in done)), None)

    def sketch(self, node: Node, caption: str, **marks: Any) -> Sketch:
        laid = tuple(sorted(cells for _, cells in node.moves()))
        return Sketch(self.canvas.region, caption, laid=laid, **marks)

    def missed(
        self, node: Node, cell: Cell, move: Move, mistake: str, verdict: Any = "false"
    ) -> Flaw:
        sketch = self.sketch(
            node, f"Another way to cover {spell(cell)}", shown=(move[1],), rings=(cell,)
        )
        message = f"{spell(cell)} can also be covered by {spell(*move[1])}."
        return Flaw(verdict, message, mistake, sketch)

    def unfinished(self) -> Flaw | None:
        """What is still open, if the proof has begun on cases."""
        node = self.tree.open
        if not node.children:
            if node is self.tree.root:
                return None
            message = f"After {spell(*node.move[1])}, no contradiction has been reached."
            return Flaw("unjustified", message, "stops-early", self.sketch(node, "Still open"))
        cells = [node.cell] if node.cell else [c for move in node.children for c in move[1]]
        cell = max(
            cells,
            key=lambda c: (sum(c in m[1] for m in node.children), -len(self.tree.live(node, c))),
        )
        for move in self.tree.live(node, cell):
            if move not in node.children:
                return self.missed(node, cell, move, "missed-case", "unjustified")
        move = min(node.children, key=lambda each: node.children[each].closed)
        if node.children[move].closed:
            message = f"Say why {spell(*move[1])} is the only tile to try."
            return Flaw(
                "unjustified",
                message,
                "not-forced",
                self.sketch(node, "This tile", shown=(move[1],)),
            )
        message = f"The case {spell(*move[1])} reaches no contradiction."
        return Flaw(
            "unjustified", message, "stops-early", self.sketch(node.children[move], "Still open")
        )

    def split(self, said: Split) -> Finding:
        node = self.tree.open
        if said.cell is not None:
            self.canvas.these = cells = self.canvas.cells(said.cell)
            if len(cells) > 1 and not said.ways and said.count is None:
                return CORRECT  # it only points at some cells
            node.cell = self.canvas.cell(said.cell)
            if (
                not said.ways
                and said.count is None
                and node.cell not in self.tree.position(node).bare
            ):
                node.cell = None
                return CORRECT
            self.check_bare(node, node.cell)
        listed = tuple(
            move_of(self.canvas, self.tiles, way, node.cell, node)[0] for way in said.ways
        )
        if node.cell is None and listed:
            node.cell = min(set(listed[0][1]).intersection(*[m[1] for m in listed]), default=None)
        if node.cell is None:
            if said.ways or said.by_symmetry:
                raise Flaw("unjustified", "Say which cell these cases are about.")
            return CORRECT
        node.listed = listed or node.listed
        live = self.tree.live(node, node.cell)
        if said.by_symmetry:
            if said.count not in (None, len(listed) or 1):
                raise Flaw("not understood", "List that many ways, each by its cells.")
            return self._up_to_symmetry(node, node.cell, listed or tuple(live[:1]))
        for move in live:
            if listed and move not in listed:
                raise self.missed(node, node.cell, move, "missed-case")
        if said.count not in (None, len(listed or live)) and (live or not node.children):
            message = f"{spell(node.cell)} can be covered in {plural(len(live), 'way')}."
            raise Flaw("false", message, "missed-case" if (said.count or 0) < len(live) else "")
        return resting_on(not node.astray)

    def _up_to_symmetry(self, node: Node, cell: Cell, listed: tuple[Move, ...]) -> Finding:
        fitting = [move for move in listed if move in self.tree.moves(node, cell)]
        images = {moved(move, each) for move in fitting for each in self.mirrors.of(node)}
        for move in self.tree.live(node, cell):
            if move not in images:
                flaw = self.missed(node, cell, move, "misapplied").finding
                message = f"{flaw.message} No symmetry of this position turns that into your case."
                raise Flaw("false", message, "misapplied", flaw.sketches[0])
        node.cell, node.by_symmetry = cell, True
        node.apart = frozenset(listed if len(set(listed)) > 1 else ())
        return resting_on(not node.astray)

    def lay(self, said: Lay) -> Finding:
        node = self.tree.open if not self.tree.root.closed else self.tree.at
        if node.depth >= MAX_DEPTH:
            raise Beyond(f"The limit is {MAX_DEPTH:,} tiles in one line of reasoning.")
        vague = said.cell == THESE and len(said.way.cells) > 1
        cell = None if vague or said.cell is None else self.canvas.cell(said.cell)
        announced = (
            node.cell and cell in (None, node.cell) and len(self.tree.live(node, node.cell)) > 1
        )
        one_case = not announced or (node.by_symmetry and not node.apart)
        if said.why == "forced" or (said.why == "stated" and one_case):
            move, cell = move_of(self.canvas, self.tiles, said.way, cell, node)
            return self.force(node, [cell] if cell else list(move[1]), move)
        split = next((each for each in node.upwards() if each.cell and not each.closed), node)
        if said.way.ordinal == -1 and not split.listed and split.cell:
            split.listed = tuple(self.tree.moves(split, split.cell))
        move, cell = move_of(self.canvas, self.tiles, said.way, cell, split)
        if said.why == "symmetry":
            cells = [cell] if cell else [c for c in move[1] if c == node.cell] or move[1]
            return self._assume(node, cells, move)
        for base in node.upwards():
            if base.move == move and not base.closed:
                self.tree.at = base
                return CORRECT
            if move in self.tree.moves(base, move[1][0]):
                break
        else:
            raise self._misfit(self.tree.root, move)
        if node.cell in move[1] and base.cell and base.cell not in move[1]:
            raise self._misfit(node, move)  # a case of the split at hand, but blocked
        self.tree.at = base.child(move)
        return resting_on(not base.astray)

    def _assume(self, node: Node, cells: Any, move: Move) -> Finding:
        if move not in self.tree.moves(node, move[1][0]):
            raise self._misfit(node, move)
        self.tree.at = child = node.child(move)
        child.forced = True
        cell = min(cells, key=lambda each: len(self.tree.live(node, each)))
        try:
            return self._up_to_symmetry(node, cell, (move,))
        except Flaw:
            child.astray = True
            raise

    def force(self, node: Node, cells: list[Cell], move: Move) -> Finding:
        """The move is said to be the only one for one of `cells`."""
        tree = self.tree
        if move in tree.at.moves() and (move in node.moves() or tree.root.closed):
            return resting_on(not node.astray)
        if move not in tree.moves(node, move[1][0]):
            return self._collide(node, cells, move)
        cell = min(cells, key=lambda each: len(tree.live(node, each)))
        others = [each for each in tree.live(node, cell) if each != move]
        if others and node.by_symmetry and node.cell and node.apart.isdisjoint(others):
            return self._assume(node, [node.cell], move)
        tree.at = child = node.child(move)
        child.forced = True
        if others:
            child.astray = True
            raise self.missed(node, cell, others[0], "not-forced")
        if child.closed:
            self.close(node, tree.fork(node, cell))
        ruled_out = [node.children[m] for m in tree.moves(node, cell) if m != move]
        child.astray |= any(each.proof is None for each in ruled_out)
        return resting_on(not child.astray)

    def _collide(self, node: Node, cells: list[Cell], move: Move) -> Finding:
        """A tile that was forced before others were laid, and overlaps them, is a dead end."""
        tree, bare = self.tree, set(self.tree.position(node).bare)
        for earlier in node.upwards():
            for cell in cells:
                if (
                    cell in bare
                    and tree.live(earlier, cell) == [move]
                    and not tree.live(node, cell)
                ):
                    tree.at = node
                    self.close(node, tree.fork(node, cell))
                    return resting_on(not node.astray)
        raise self._misfit(node, move)

    def _misfit(self, node: Node, move: Move) -> Flaw:
        bare = self.tree.position(node).bare
        blocked = [cell for cell in move[1] if cell not in bare]
        if not blocked:
            return Flaw("false", f"No tile is left to lay on {spell(*move[1])}.")
        return self._not_bare(node, blocked[0])

    def _not_bare(self, node: Node, cell: Cell) -> Flaw:
        why = "is already covered" if cell in self.canvas.region else "is not on the board"
        sketch = self.sketch(node, "The position here", crosses=(cell,))
        return Flaw("false", f"{spell(cell)} {why}.", "", sketch)

    def check_bare(self, node: Node, cell: Cell) -> None:
        if cell not in self.tree.position(node).bare:
            raise self._not_bare(node, cell)

    def stuck(self, said: Stuck) -> Finding:
        tree = self.tree
        self.canvas.these = cells = self.canvas.cells(said.cells)
        if not cells:
            raise Flaw("not understood", "It is not clear which cell is meant.")
        for node in dict.fromkeys([tree.at, tree.open]):
            bare = tree.position(node).bare
            dead = [cell for cell in sorted(cells) if cell in bare and not tree.live(node, cell)]
            if len(dead) == len(cells):
                tree.at, proof = node, tree.fork(node, dead[0])
                self.close(node, proof)
                return resting_on(not node.astray and proof is not None)
        node = tree.open if not tree.root.closed else tree.at
        cell = min(cells, key=lambda each: (not tree.live(node, each), each))
        flaw = self._not_bare(node, cell)
        if tree.live(node, cell):
            move = tree.live(node, cell)[0]
            sketch = self.sketch(
                node, f"A tile that covers {spell(cell)}", shown=(move[1],), rings=(cell,)
            )
            flaw = Flaw("false", f"{spell(*move[1])} covers {spell(cell)}.", "missed-case", sketch)
        tree.at = node
        self.close(node, None)
        raise flaw

    def mirror(self, said: Mirror) -> Finding:
        tree, node = self.tree, self.tree.open
        if tree.root.closed:
            return resting_on(tree.root.proof is not None)
        if found := self.mirrors.twin(node):
            tree.at = node
            self.close(node, found[1])
            return resting_on(found[1] is not None and not node.astray)
        cells = [node.cell] if node.cell else [c for move in node.children for c in move[1]]
        for cell in cells if node.children else ():
            if self._mirror_the_rest(node, cell, frozenset()):
                proof = tree.fork(node, cell)
                self.close(node, proof)
                return resting_on(proof is not None and not node.astray)
        if tree.at.closed and not said.others:  # it says again what has been shown
            return resting_on(tree.at.proof is not None)
        tree.at = node
        self.close(node, None)
        message = "No symmetry of the board and the tiles turns a finished case into this one."
        raise Flaw("unjustified", message, "misapplied", self.sketch(node, "This position"))

    def _mirror_the_rest(self, node: Node, cell: Cell, apart: frozenset[Move]) -> bool:
        """Each case that is `apart` needs its own argument, or one for an unlisted image of it."""
        for move in self.tree.live(node, cell):
            found = self.mirrors.twin(Node(node, move, node.depth + 1))
            if not found:
                continue
            if move not in apart or (found[0].parent is node and found[0].move not in apart):
                child = node.child(move)
                child.closed, child.proof = True, found[1]
        return not self.tree.live(node, cell)
