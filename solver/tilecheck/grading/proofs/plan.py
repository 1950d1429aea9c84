"""Put an answer's clauses in the order in which they are judged, each grid with its sentence."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilecheck.grading.language.layout import Passage
from tilecheck.grading.language.sentences import Clause, Sentence
from tilecheck.grading.language.statements import Conclusion, Grid, Holds, Paint, Remark, Statement
from tilecheck.grading.language.terms import EVERY, GRID, REST, has


class Step(NamedTuple):
    """`passages` are the positions of the sentence or the grid, or both, that it comes from."""

    passages: tuple[int, ...]
    clause: Clause


def plan_of(passages: Sequence[Passage]) -> list[Step]:
    steps: list[Step] = []
    start = 0  # of the steps of the last sentence
    for index, passage in enumerate(passages):
        reading = passage.reading
        if isinstance(reading, Sentence):
            new = [Step((index,), clause) for clause in reading.clauses]
            if reading.is_reason:
                steps[start:start] = new
            else:
                start = len(steps)
                steps += new
        elif reading is not None and not _attach(reading, index, steps):
            steps.append(Step((index,), Clause(reading)))
    return _colouring_first(_repeats(_suppositions(steps)))


def _attach(grid: Grid, index: int, steps: list[Step]) -> bool:
    """Give the grid to the colouring that promised one, or that it illustrates."""
    for at in range(len(steps) - 1, -1, -1):
        passages, clause = steps[at]
        said = clause.statement
        if isinstance(said, Paint) and said.grid is None:
            if said.value == GRID and said.cells != REST:
                steps[at] = Step(
                    (*passages, index), clause._replace(statement=replace(said, grid=grid))
                )
            else:
                steps.append(
                    Step((index,), Clause(Paint(said.layer, EVERY, GRID, order=False, grid=grid)))
                )
            return True
        if passages[0] != index - 1 and not isinstance(said, Remark):
            break
    return False


def _suppositions(steps: list[Step]) -> list[Step]:
    """Between "suppose there is a tiling" and the refutation, "it can be tiled" is no verdict."""
    said = [step.clause.statement for step in steps]
    ends = [at for at, it in enumerate(said) if getattr(it, "claim", None) == "untileable"]
    if Remark("suppose") not in said or not ends:
        return steps
    for at in range(said.index(Remark("suppose")), ends[-1]):
        if said[at] == Conclusion("tileable"):
            steps[at] = steps[at]._replace(clause=Clause(Remark()))
    return steps


def _repeats(steps: list[Step]) -> list[Step]:
    """ "Repeat this pattern" may come before its grid or after it."""
    if not any(_is_repeat(step.clause.statement) for step in steps):
        return steps

    def repeated(said: Statement) -> Statement:
        if _is_repeat(said):
            return Remark()
        return (
            replace(said, repeat=True, order=True)
            if isinstance(said, Paint) and said.grid
            else said
        )

    return [Step(at, clause._replace(statement=repeated(clause.statement))) for at, clause in steps]


def _is_repeat(said: Statement) -> bool:
    return isinstance(said, Paint) and said.value == GRID and said.cells == REST


def _colouring_first(steps: list[Step]) -> list[Step]:
    """A fact about the colours may come before the sentence that gives them."""
    for at, step in enumerate(steps):
        said = step.clause.statement
        if isinstance(said, Paint) and said.order:
            return steps
        if isinstance(said, Holds) and has(said.condition, "colour", "weight", "level"):
            orders = (s for s in steps if isinstance(p := s.clause.statement, Paint) and p.order)
            first = next(orders, None)
            moved = [s for s in steps if first and s.passages[0] == first.passages[0]]
            return (
                steps[:at] + moved + [s for s in steps[at:] if s not in moved]
                if first and first.passages != step.passages
                else steps
            )
    return steps
