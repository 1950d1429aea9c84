"""Judge a contradiction or a conclusion. Only here is a proof handed to the kernel as finished."""

from tilecheck.errors import InternalFault, Rejected
from tilecheck.grading.language import statements as said
from tilecheck.grading.proofs import fallacies
from tilecheck.grading.proofs.desk import FRAMING, Desk
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, Beyond, Finding, Flaw, resting_on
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
        if claim == "fault-line" or desk.fault_lines is not None:
            return self._fault_line()
        if at < self._last_lay and desk.tree.at.depth:  # it ends only the case at hand
            return self.contradiction(said.Contradiction())
        self._count_out()
        if desk.tree.root.closed:
            return self._refuted()
        raise self._why_not()

    def contradiction(self, it: said.Contradiction) -> Finding:
        desk, tree = self.desk, self.desk.tree
        if desk.fault_lines is not None:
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
        desk.methods.add("drawing" if desk.building.whole else "parts")
        return CORRECT

    def _count_out(self) -> None:
        """Close the position at hand, or the whole board, if its count has clashed."""
        desk, accounts = self.desk, self.desk.accounts
        for node in dict.fromkeys([desk.tree.root, desk.tree.open]):
            ledger = accounts.ledgers.get(node)
            if ledger is None or node.proof is not None:
                continue
            if ledger.clash(sound=True) == "clash":
                site = ledger.site
                weights = weights_from(site, ledger.measures())
                weights = weights or weights_from(site, tuple(accounts.measures))
                if weights is None:
                    raise Beyond(_NO_RULE)
                by_area = all(map(ledger.is_area, accounts.measures))
                desk.methods.update(["area"] if by_area else desk.layers or ["marking"])
            elif ledger.clash(sound=False) == "clash":
                weights = None
            else:
                continue
            desk.tree.at = node
            desk.cases.close(node, weights)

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
            desk.proved = "untileable"
        return CORRECT

    def _why_not(self) -> Flaw:
        desk = self.desk
        return desk.cases.unfinished() or fallacies.no_contradiction(desk.accounts, desk.building)

    def _fault_line(self) -> Finding:
        desk, lines = self.desk, self.desk.lines()
        ledger = desk.accounts.ledger(desk.tree.root)
        desk.concluded = "fault-line"
        if lines.is_done() or (ledger.clash(sound=True) and lines.have("suppose")):
            try:
                FaultLineTheorem(desk.canvas.region, lines.certificate())
            except Rejected:
                raise Beyond(_NO_RULE) from None
            desk.proved = "fault-line"
            desk.methods.add("crossings")
            return CORRECT
        if ledger.clash(sound=False):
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
