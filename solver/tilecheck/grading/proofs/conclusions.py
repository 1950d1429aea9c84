"""Judge a contradiction or a conclusion. Only here is a proof handed to the kernel as finished."""

from tilecheck.errors import InternalFault, Rejected
from tilecheck.grading.language import statements as said
from tilecheck.grading.proofs import fallacies
from tilecheck.grading.proofs.clashes import clash
from tilecheck.grading.proofs.desk import FRAMING, Desk
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, Beyond, Finding, Flaw, resting_on
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.measures import weights_from
from tilecheck.grading.questions import Claim
from tilecheck.kernel import FaultLineTheorem, Theorem

_NO_RULE = "The count may be right, but no rule of the checker covers it."


class Conclusions:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.announced: Claim | None = None
        steps = [at for at, it in enumerate(desk.statements) if not isinstance(it, FRAMING)]
        self._first, self._last = (steps[0], steps[-1]) if steps else (len(desk.statements), -1)
        lays = [at for at, it in enumerate(desk.statements) if isinstance(it, said.Lay)]
        self._last_lay = max(lays, default=-1)

    def conclusion(self, it: said.Conclusion) -> Finding:
        desk = self.desk
        at = len(desk.findings)
        begun, more = at > self._first, at < self._last
        if it.announced or (more and not begun):
            self.announced = it.claim or self.announced
            return CORRECT
        if it.claim is None and (desk.concluded or more):
            return CORRECT
        claim = it.claim or self.announced or desk.question.claim
        if claim == "tileable" or (claim is None and desk.builds):
            return self._tileable()
        desk.concluded = claim or "untileable"
        if not begun:
            raise Flaw("unjustified", "Nothing before this line supports it.", "bare-conclusion")
        if claim == "fault-line" or (claim is None and self._counts_crossings()):
            return self._fault_line()
        if self._counts_crossings() and it.such:  # "no such tiling exists"
            return self._fault_line()
        if self._counts_crossings():
            message = "This count speaks only of the tilings that have no fault line."
            raise Flaw("unjustified", message, "misapplied")
        if at < self._last_lay and desk.tree.at.depth:  # it ends only the case at hand
            return self.contradiction(said.Contradiction())
        self._count_out()
        if desk.tree.root.closed:
            return self._refuted()
        raise self._why_not()

    def contradiction(self, it: said.Contradiction) -> Finding:
        desk, tree = self.desk, self.desk.tree
        if self._counts_crossings():
            return self._fault_line()
        self._count_out()
        node = tree.at
        if it.every_case and node.closed:
            node = next((n.parent for n in node.upwards() if n.parent and not n.forced), node)
        if tree.root.closed:
            return self._refuted()
        if node.closed:
            return resting_on(node.proof is not None and not node.astray)
        flaw = self._why_not()
        if node is not tree.root:
            tree.at = node
            desk.cases.close(node, None)
        raise flaw

    def aside(self, it: said.Aside) -> Finding:
        """ "Together these give a tiling" is a conclusion when it comes last."""
        desk = self.desk
        if it.about == "tiling" and len(desk.findings) >= self._last and desk.builds:
            return CORRECT if desk.building.finish() else self.built()
        return CORRECT

    def built(self) -> Finding:
        desk = self.desk
        if desk.building.theorem is None:
            raise InternalFault("a tiling was taken for finished without the kernel")
        desk.concluded = desk.proved = "tileable"
        desk.methods = {"drawing" if desk.building.whole else "parts"}
        return CORRECT

    def _counts_crossings(self) -> bool:
        return self.desk.fault_lines is not None and self.desk.fault_lines.is_begun()

    def _count_out(self) -> None:
        """Close the position at hand, or the whole board, if its count has clashed."""
        desk, accounts = self.desk, self.desk.accounts
        for node in dict.fromkeys([desk.tree.root, desk.tree.open]):
            ledger = accounts.ledgers.get(node)
            if ledger is None or node.proof is not None:
                continue
            if clash(ledger, sound=True) == "clash":
                site = ledger.site
                weights = weights_from(site, ledger.measures())
                weights = weights or weights_from(site, tuple(accounts.measures))
                if weights is None:
                    raise Beyond(_NO_RULE)
                desk.tree.uses[weights] = self._methods(ledger)
            elif clash(ledger, sound=False) == "clash":
                weights = None
            else:
                continue
            desk.tree.at = node
            desk.cases.close(node, weights)

    def _methods(self, ledger: Ledger) -> set[str]:
        """Of the ways in which the cells were labelled, those that the count speaks of."""
        measures = [m for m in self.desk.accounts.measures if not ledger.is_area(m)]
        if not measures:
            return {"area"}
        marks = tuple(m for m in measures if m.is_marking)
        others = tuple(m for m in measures if m not in marks)
        if marks and others and weights_from(ledger.site, others):
            marks = ()
        elif marks and others and weights_from(ledger.site, marks):
            others = ()
        # Cells that were given a colour or a weight may be meant without it, as "these cells".
        labelled = (*self.desk.canvas.colours.values(), *self.desk.canvas.weights.values())
        if not others and not any(cells in labelled for m in marks for _, cells in m.classes):
            return {"marking"}
        used = {"marking"} if marks else set()
        used |= {"colouring"} if others else set()
        used |= {"weights"} if any(not measure.name for measure in others) else set()
        return used & self.desk.layers or self.desk.layers

    def _refuted(self) -> Finding:
        desk = self.desk
        desk.concluded = "untileable"
        if desk.tree.root.proof is None:
            desk.followed = True
            return DEPENDENT
        if desk.proved is None:
            try:
                Theorem(desk.canvas.region, desk.question.tiles, desk.tree.refutation())
            except Rejected as fault:
                raise InternalFault(f"the kernel refused a proof's certificate: {fault}") from fault
            desk.proved, desk.methods = "untileable", desk.tree.methods()
        return CORRECT

    def _why_not(self) -> Flaw:
        desk = self.desk
        return desk.cases.unfinished() or fallacies.no_contradiction(desk.accounts, desk.building)

    def _fault_line(self) -> Finding:
        desk, lines = self.desk, self.desk.lines()
        ledger = desk.accounts.ledger(desk.tree.root)
        desk.concluded = "fault-line"
        if lines.is_done() or (clash(ledger, sound=True) and lines.have("suppose")):
            try:
                FaultLineTheorem(desk.canvas.region, lines.certificate())
            except Rejected:
                raise Beyond(_NO_RULE) from None
            desk.proved = "fault-line"
            desk.methods = {"crossings"}
            return CORRECT
        if clash(ledger, sound=False):
            desk.followed = True
            return DEPENDENT
        message = "Say how many tiles the lines need between them, and how many a tiling has."
        raise Flaw("unjustified", f"No contradiction has been reached. {message}", "stops-early")

    def _tileable(self) -> Finding:
        desk, building = self.desk, self.desk.building
        if building.theorem is None and len(building.drawn) > building.seen:
            self.announced = "tileable"  # "so it can be tiled, like this:"
            return CORRECT
        desk.concluded = "tileable"
        flaw = building.finish()
        if flaw is None:
            return self.built()
        if building.faulty:
            return DEPENDENT
        if building.laid or building.parts:
            raise flaw
        if desk.accounts.ledgers or desk.layers:
            raise fallacies.balance(desk.question)
        message = "Show a tiling: draw it, or build it from parts."
        raise Flaw("unjustified", message, "bare-conclusion")

    def in_the_end(self, it: said.Conclusion) -> Finding:
        """A verdict that only announced must be the one that the proof comes to."""
        if it.such and self._counts_crossings():
            return CORRECT
        verdicts = {it.claim, self.desk.proved or self.desk.concluded}
        if "untileable" in verdicts and len(verdicts - {None}) > 1:
            return Finding("false", "The rest of the proof argues for the opposite.")
        if it.claim == "fault-line" and self.desk.proved not in (None, it.claim):
            return Finding("unjustified", "The proof shows something else.")
        return CORRECT
