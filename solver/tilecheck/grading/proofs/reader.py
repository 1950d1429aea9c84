"""Go through one proof, clause by clause, and see whether its conclusion follows."""

from collections.abc import Callable, Sequence
from typing import Any

from tilecheck.errors import InternalFault, Rejected
from tilecheck.grading.language import statements as said
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.terms import COLUMN, IT, LAST, ROW, colour, has, parts_of, rewrite
from tilecheck.grading.proofs import fallacies, painting
from tilecheck.grading.proofs.building import Building
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.cases import Casework
from tilecheck.grading.proofs.claims import equals, total_of
from tilecheck.grading.proofs.counting import Counting
from tilecheck.grading.proofs.crossings import FaultLines
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, Beyond, Finding, Flaw, resting_on
from tilecheck.grading.proofs.measures import weights_from
from tilecheck.grading.proofs.plan import Step
from tilecheck.grading.proofs.tree import Tree
from tilecheck.grading.questions import Claim, Question
from tilecheck.kernel import FaultLineTheorem, Theorem

_FRAMING = (said.Remark, said.Conclusion, said.Axes)
_BY_LAYER = {"colour": "colouring", "mark": "marking", "weight": "weights"}


class Reader:
    """After `read`, `proved` is the claim that the kernel has accepted, if there is one.

    `followed` says that a conclusion would have followed, had the earlier lines been right.
    """

    def __init__(
        self, question: Question, steps: Sequence[Step], choose: Callable[[int], int]
    ) -> None:
        self.question, self.steps = question, steps
        self.statements = [step.clause.statement for step in steps]
        self.methods: set[str] = set()
        self.canvas = canvas = Canvas(question.board, choose)
        self.tree = Tree(canvas.region, question.tiles)
        self.cases = Casework(self.tree, canvas, self.methods)
        self.counting = Counting(question, canvas, self.tree)
        grids = [each for each in self.statements if isinstance(each, said.Grid)]
        self.building = Building(canvas, question.tiles, grids, any(map(_is_part, self.statements)))
        self.fault_lines: FaultLines | None = None
        self.findings: list[Finding] = []
        self.proved: Claim | None = None
        self.concluded: Claim | None = None
        self.announced: Claim | None = None
        self.followed = False
        self._layers: set[str] = set()
        claims = {each.claim for each in self.statements if isinstance(each, said.Conclusion)}
        self._builds = "untileable" not in claims and "tileable" in (*claims, question.claim)

    def read(self) -> None:
        judges: dict[type, Callable[[Any], Finding]] = {
            said.Remark: lambda _: CORRECT,
            said.Fallacy: lambda it: fallacies.named(it.mistake, self.canvas, self.building),
            said.Conclusion: self._conclusion,
            said.Contradiction: self._contradiction,
            said.Paint: self._paint,
            said.Axes: self._axes,
            said.Look: self._look,
            said.Let: self.counting.let,
            said.NoRoom: self.counting.no_room,
            said.Inside: self.counting.inside,
            said.Split: self.cases.split,
            said.Lay: self._lay,
            said.Stuck: self.cases.stuck,
            said.Neighbours: self.cases.neighbours,
            said.Mirror: self.cases.mirror,
            said.Grid: self.building.draw,
            said.Divide: self.building.divide,
            said.Fill: self.building.fill,
            said.Rank: self.building.rank,
            said.Crossing: self._crossing,
        }
        for _, clause in self.steps:
            it = clause.statement
            try:
                found = (
                    self._holds(it, clause) if isinstance(it, said.Holds) else judges[type(it)](it)
                )
            except Flaw as flaw:
                found = flaw.finding
                self.building.faulty |= isinstance(
                    it, (said.Grid, said.Divide, said.Fill, said.Lay)
                )
            self.findings.append(found)
        if (
            self.building.theorem is not None and not self.building.in_parts
        ):  # a drawing says it all
            self._built()

    def _axes(self, it: said.Axes) -> Finding:
        if it.names:
            self.canvas.axes |= dict(zip(it.names, (ROW, COLUMN), strict=True))
        if it.start is not None:
            self.canvas.start = it.start
        return CORRECT

    def _paint(self, it: said.Paint) -> Finding:
        canvas, counting = self.canvas, self.counting
        if it.grid is not None and not it.order:  # a picture of what has been said in words
            if not painting.fits(canvas, it.grid):
                return CORRECT
        elif painting.is_a_fact(canvas, it):
            counting.note_holes(painting.check_colour(canvas, it))
            return CORRECT
        if painting.paint(canvas, it, counting.settled):
            counting.repainted()
        counting.settled = False
        marks = it.layer == "mark" or it.value.args == ("marked",)
        self._layers.add("mark" if marks else it.layer)
        if it.value.op == "name" and it.cells.op != "rest":
            what = colour(it.value.args[0])
            if what != colour("unmarked"):
                measure = counting.words.measure(what)
                if it.cells.op == "counted" or all(
                    p.op in ("or", "at", "chess") for p in parts_of(it.cells)
                ):
                    self._listed(measure)
        return CORRECT

    def _listed(self, measure: Any) -> None:
        """Cells that are listed one by one need no counting."""
        ledger = self.counting.ledger(self.tree.open)
        self.counting.state(ledger, equals(total_of(measure), measure.total(ledger.site.region)))

    def _look(self, it: said.Look) -> Finding:
        cells = painting.look(self.canvas, it, self.question.tiles)
        if it.about in ("same colour", "different colours"):
            self.counting.note_holes(cells)
        return CORRECT

    def _holds(self, it: said.Holds, clause: Clause) -> Finding:
        lines = self.fault_lines
        if lines is not None and lines.last is not None:
            last, lines.last = lines.last, None
            if it.subject is None and has(it.condition, "last") and last.bound is not None:
                bound = rewrite(it.condition, lambda part: IT if part == LAST else None)
                return self._crossing(said.Crossing(last.about, bound, last.direction))
        return self.counting.holds(it, clause)

    def _crossing(self, it: said.Crossing) -> Finding:
        if self.fault_lines is None:
            self.fault_lines = FaultLines(self.canvas.region, self.question.tiles)
        if it.bound is not None:
            self.counting.arithmetic.learn(it.bound)
        return self.fault_lines.judge(it, self.counting.ledger(self.tree.root))

    def _lay(self, it: said.Lay) -> Finding:
        if self._builds:
            return self.building.place(it)
        return self.cases.lay(it)

    # Conclusions

    def _later(self) -> Sequence[said.Statement]:
        return self.statements[len(self.findings) + 1 :]

    def _count_out(self) -> None:
        """Close the position at hand, or the whole board, if its count has clashed."""
        tree, counting = self.tree, self.counting
        for node in dict.fromkeys([tree.root, tree.open]):
            ledger = counting.ledgers.get(node)
            if ledger is None or node.proof is not None:
                continue
            if ledger.clash(sound=True) == "clash":
                weights = weights_from(ledger.site, ledger.measures()) or weights_from(
                    ledger.site, tuple(counting.measures)
                )
                if weights is None:
                    raise Beyond("The count may be right, but no rule of the checker covers it.")
                used = any(
                    len(m.classes) > 1 or m.total(ledger.site.region) != len(ledger.site.region)
                    for m in counting.measures
                )
                self.methods.update(
                    [_BY_LAYER[layer] for layer in self._layers] or ["marking"]
                    if used
                    else ["area"]
                )
                tree.at = node
                self.cases.close(node, weights)
            elif ledger.clash(sound=False) == "clash":
                tree.at = node
                self.cases.close(node, None)

    def _contradiction(self, it: said.Contradiction) -> Finding:
        if self.fault_lines is not None:
            return self._fault_line(self.fault_lines)
        self._count_out()
        node = self.tree.at
        if it.every_case:
            splits = (n.parent for n in node.upwards() if n.parent and not n.forced)
            node = next(splits, node) if node.closed else node
        if self.tree.root.closed:
            return self._refuted()
        if node.closed:
            return resting_on(node.proof is not None and not node.astray)
        flaw = self._why_not()
        if node is not self.tree.root:
            self.tree.at = node
            self.cases.close(node, None)
        raise flaw

    def _refuted(self) -> Finding:
        self.concluded = "untileable"
        if self.tree.root.proof is None:
            self.followed = True
            return DEPENDENT
        if self.proved is None:
            try:
                Theorem(self.canvas.region, self.question.tiles, self.tree.refutation())
            except Rejected as fault:
                raise InternalFault(f"the kernel refused a proof's certificate: {fault}") from fault
            self.proved = "untileable"
        return CORRECT

    def _why_not(self) -> Flaw:
        return self.cases.unfinished() or fallacies.no_contradiction(self.counting, self.building)

    def _fault_line(self, lines: FaultLines) -> Finding:
        ledger = self.counting.ledger(self.tree.root)
        self.concluded = "fault-line"
        if ledger.clash(sound=True) and "suppose" in lines.known:
            try:
                FaultLineTheorem(self.canvas.region, lines.certificate())
            except Rejected:
                raise Beyond(
                    "The count may be right, but no rule of the checker covers it."
                ) from None
            self.proved = "fault-line"
            self.methods.add("crossings")
            return CORRECT
        if ledger.clash(sound=False):
            self.followed = True
            return DEPENDENT
        message = "Say how many tiles the lines need between them, and how many a tiling has."
        raise Flaw("unjustified", f"No contradiction has been reached. {message}", "stops-early")

    def _built(self) -> Finding:
        self.concluded = self.proved = "tileable"
        self.methods.add("parts" if self.building.in_parts else "drawing")
        return CORRECT

    def _conclusion(self, it: said.Conclusion) -> Finding:
        begun = not all(
            isinstance(each, _FRAMING) for each in self.statements[: len(self.findings)]
        )
        more = not all(isinstance(each, _FRAMING) for each in self._later())
        if it.announced or (more and not begun):
            self.announced = it.claim or self.announced
            return CORRECT
        claim = it.claim or self.concluded or self.announced or self.question.claim
        if it.claim is None and (self.concluded or more):
            return CORRECT
        if claim is None:
            claim = "tileable" if self.building.laid or self.building.theorem else "untileable"
        if claim == "tileable":
            return self._tileable(begun)
        self.concluded = claim
        if not begun:
            raise Flaw("unjustified", "Nothing before this line supports it.", "bare-conclusion")
        if claim == "fault-line" or self.fault_lines is not None:
            return self._fault_line(
                self.fault_lines or FaultLines(self.canvas.region, self.question.tiles)
            )
        if any(isinstance(each, said.Lay) for each in self._later()) and self.tree.at.depth:
            return self._contradiction(said.Contradiction())  # it ends only the case at hand
        self._count_out()
        if self.tree.root.closed:
            return self._refuted()
        raise self._why_not()

    def _tileable(self, begun: bool) -> Finding:
        building = self.building
        if building.theorem is None and any(isinstance(each, said.Grid) for each in self._later()):
            self.announced = "tileable"  # "so it can be tiled, like this:"
            return CORRECT
        self.concluded = "tileable"
        flaw = building.finish()
        if flaw is None:
            return self._built()
        if building.faulty:
            return DEPENDENT
        if building.laid or building.parts:
            raise flaw
        if self.counting.ledgers or self._layers:
            raise fallacies.balance(self.question)
        raise Flaw(
            "unjustified", "Show a tiling: draw it, or build it from parts.", "bare-conclusion"
        )


def _is_part(it: said.Statement) -> bool:
    if isinstance(it, said.Fill):
        return it.piece is not None and not (it.drawn and it.piece.side in ("board", "it"))
    return isinstance(it, said.Divide)
