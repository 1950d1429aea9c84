"""Everything that is kept while one proof is read."""

from collections.abc import Sequence

from tilecheck.grading.language import statements as said
from tilecheck.grading.proofs.accounts import Accounts
from tilecheck.grading.proofs.building import Building
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.cases import Casework
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.crossings import FaultLines
from tilecheck.grading.proofs.findings import Finding
from tilecheck.grading.proofs.tree import Tree
from tilecheck.grading.questions import Claim, Question

FRAMING = (said.Remark, said.Aside, said.Mention, said.Conclusion, said.Axes)


class Desk:
    """`proved` is the claim that the kernel has accepted, and `concluded` the one that was drawn.

    `followed` says that it would have followed, had the earlier lines been right.
    """

    def __init__(
        self, question: Question, statements: Sequence[said.Statement], choose: Choices
    ) -> None:
        self.question, self.statements = question, statements
        self.findings: list[Finding] = []  # one for each statement so far
        self.methods: set[str] = set()
        self.layers: set[str] = set()  # "colouring", "marking" and "weights", as far as used
        self.canvas = canvas = Canvas(question.board, choose)
        self.tree = Tree(canvas.region, question.tiles)
        self.cases = Casework(self.tree, canvas)
        self.accounts = Accounts(question, canvas, self.tree)
        grids = [each for each in statements if isinstance(each, said.Grid)]
        self.building = Building(canvas, question.tiles, grids, any(map(_is_part, statements)))
        self.fault_lines: FaultLines | None = None
        self.crowd: set[object] = set()  # the cells and numbers that talk of partners may name
        self.builds = _builds(question, statements)
        self.proved: Claim | None = None
        self.concluded: Claim | None = None
        self.followed = False

    def comes_next(self, kind: type) -> bool:
        following = self.statements[len(self.findings) + 1 : len(self.findings) + 3]
        return isinstance(next((x for x in following if type(x) is not said.Mention), None), kind)

    def is_denied_next(self) -> bool:
        following = self.statements[len(self.findings) + 1 :][:1]
        return any(isinstance(it, said.Holds) and it.condition.op == "denied" for it in following)

    def lines(self) -> FaultLines:
        if self.fault_lines is None:
            self.fault_lines = FaultLines(self.canvas.region, self.question.tiles)
        return self.fault_lines


def _is_part(it: said.Statement) -> bool:
    if isinstance(it, said.Fill):
        return it.piece is not None and not (it.drawn and it.piece.side in ("board", "it"))
    return isinstance(it, said.Divide)


def _builds(question: Question, statements: Sequence[said.Statement]) -> bool:
    """Whether the proof lays tiles to make a tiling, and not to rule one out."""
    claims = {each.claim for each in statements if isinstance(each, said.Conclusion)} - {None}
    if claims or question.claim:
        return "untileable" not in claims and "tileable" in (*claims, question.claim)
    kinds = set(map(type, statements))
    return kinds.isdisjoint((said.Contradiction, said.Stuck)) and not kinds.isdisjoint(
        (said.Grid, said.Fill, said.Aside)
    )
