"""Whether the claim and the methods of a question suit a board."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from tilecheck.api.assignments.traits import MOST_STEPS, Traits, Undecided
from tilecheck.board.grid import Board
from tilecheck.errors import listed, plural
from tilecheck.grading.questions import METHODS, Claim, Question, allows

Level = Literal["fault", "unknown", "warning"]

_LONG = 100  # steps in a proof by cases
_WEIGHING = ("colouring", "marking", "weights")
_AT_ONCE = ("area", "neighbours", *_WEIGHING)  # these can finish a proof in one step
_IN_STEPS = ("forced", "cases", "symmetry")
_CLAIMS = {
    "tileable": "the board has a tiling",
    "untileable": "the board has no tiling",
    "fault-line": "every tiling has a fault line",
}


@dataclass(frozen=True)
class Flaw:
    """`key` is the one in the file to look at."""

    level: Level
    key: str
    cause: str
    mend: str


def flaws_of(question: Question, traits: Traits) -> Iterator[Flaw]:
    """For any question but a ranking. Nothing here depends on a solver's choices."""
    if question.answer == "tiling" and not traits.tileable:
        mend = 'change the board or the tiles, or write answer = "proof"'
        yield Flaw("fault", "answer", "the board has no tiling to draw", mend)
    if question.answer != "proof":
        return
    truth: Claim = "tileable" if traits.tileable else "untileable"
    if question.claim == "fault-line":
        yield from _crossings(traits)
    elif question.claim not in (None, truth):
        mend = f'change the board or the tiles, or write claim = "{truth}"'
        yield Flaw("fault", "claim", f"the claim is false: {_CLAIMS[truth]}", mend)
        return
    yield from _Methods(question, traits, question.claim or truth).flaws()


def crossings_needed(rows: int, columns: int) -> int:
    """The dominoes that a proof can show it takes to cross every inner line of a rectangle.

    The language speaks of all the lines of one direction at once, so each needs two only if all do.

    >>> crossings_needed(6, 6), crossings_needed(4, 5)
    (20, 11)
    """
    return (rows - 1) * (2 - columns % 2) + (columns - 1) * (2 - rows % 2)


def _crossings(traits: Traits) -> Iterator[Flaw]:
    board, mend = traits.board, 'use dominoes on a board such as "6x6" or "4x8"'
    if not traits.tileable:
        cause = "the board has no tiling, so the claim says nothing"
    elif board.area != board.rows * board.columns:
        cause = "the count of crossings is for a rectangle with no holes"
    elif not traits.dominoes:
        cause = "the count of crossings is for an unlimited supply of dominoes"
    elif (needed := crossings_needed(board.rows, board.columns)) <= board.area // 2:
        cause = (
            f"the count of crossings cannot succeed: crossing every line takes "
            f"{plural(needed, 'domino')}, and a tiling has {board.area // 2:,}"
        )
    else:
        lines = board.rows + board.columns - 2
        if needed < 2 * lines <= board.area:
            cause = "some lines have an odd number of cells on each side, and must be counted apart"
            yield Flaw("warning", "claim", cause, "make both sides of the board even")
        return
    yield Flaw("fault", "claim", cause, mend)


@dataclass(frozen=True)
class _Methods:
    """A one-step method must refute the whole board, unless forced or cases is named too.

    Else any method would pass, as the last step of a huge proof by cases.
    """

    question: Question
    traits: Traits
    claim: Claim

    @property
    def named(self) -> frozenset[str]:
        return self.question.allow | self.question.require

    def flaws(self) -> Iterator[Flaw]:
        require, fitting = self.question.require, METHODS[self.claim]
        # With no claim, methods for both verdicts may be allowed so as not to give it away.
        decoys = self.question.claim is None and not self.named.isdisjoint(fitting)
        for method in sorted(self.named):
            key = "require" if method in require else "allow"
            if method in fitting:
                yield from self._flaws_of(method, key)
            elif key == "require" or not decoys or method == "crossings":
                cause = f"{method} cannot show that {_CLAIMS[self.claim]}"
                yield Flaw("fault", key, cause, f"choose from {listed(fitting, 'and')}")
        for pair in combinations(sorted(require.intersection(fitting) - set(_IN_STEPS)), 2):
            if "cases" not in self.named and not set(pair) <= set(_WEIGHING):
                cause = f"one proof does not use both {listed(pair, 'and')}"
                yield Flaw("fault", "require", cause, "to accept either, list them under allow")

    def _flaws_of(self, method: str, key: str) -> Iterator[Flaw]:
        traits = self.traits
        if method in _IN_STEPS:
            yield from self._flaws_in_cases(method, key)
        elif method == "parts":
            yield from _flaws_in_parts(traits, key)
        elif method in _AT_ONCE and not self._finishes(method):
            if method == "area":
                why = f"the tiles can make up the board's {plural(traits.board.area, 'cell')}"
            elif method == "neighbours":
                why = "it is for an unlimited supply of dominoes"
            elif traits.has_weights:
                why = "no set of marked cells refutes this board, though other weights do"
            else:
                why = "no colouring, marking or weights refute this board"
            yield Flaw("fault", key, f"{method} cannot work: {why}", self._instead())
        elif method == "colouring" and not self._two_colours_do():
            cause = "no count of black cells refutes this board, so the colours will need weights"
            level: Level = "warning" if allows(self.question, "weights") else "unknown"
            yield Flaw(level, key, cause, self._instead())

    def _two_colours_do(self) -> bool:
        in_a_case = not self.named.isdisjoint(("forced", "cases"))
        return in_a_case or bool(self.traits.plain_reason) or self.traits.has_marking

    def _finishes(self, method: str) -> bool:
        from tilecheck.api.assignments import weighing

        traits = self.traits
        if method in ("area", "neighbours"):
            return traits.wrong_area if method == "area" else traits.dominoes
        if "cases" in self.named or (
            traits.has_marking if method == "marking" else traits.has_weights
        ):
            return True
        if "forced" not in self.named or (rest := traits.after_forced) == traits.puzzle:
            return False
        exists = weighing.has_marking if method == "marking" else weighing.has_weights
        return rest is None or exists(rest, traits.clock)

    def _flaws_in_cases(self, method: str, key: str) -> Iterator[Flaw]:
        traits, why, mend = self.traits, "", ""
        rest = traits.after_forced
        ends = allows(self.question, "forced") and rest is None
        ends = ends or any(map(self._finishes, sorted(self.named.intersection(_AT_ONCE))))
        if method == "forced" and ends and rest != traits.puzzle:
            return
        assumed = method != "cases" and "symmetry" in self.named and allows(self.question, "forced")
        if assumed and traits.is_forced_by_symmetry:
            return
        if method == "symmetry" and not traits.has_mirrored_cases:
            why = "no turn or flip of the board and the tiles takes one case to another"
        elif method != "forced" and not traits.has_choice:
            why = "no cell can be covered in two ways"
        elif not allows(self.question, "cases"):
            why = "forced tiles reach no dead end" if method == "forced" else "it serves cases"
            why += ", so cases are needed"
            mend = 'add "cases" to allow' * (ends or traits.has_tree(MOST_STEPS))
        elif method == "forced" and "cases" not in self.named and not traits.has_tree(MOST_STEPS):
            why = f"forced tiles reach no dead end, and plain cases take over {MOST_STEPS:,} steps"
        elif not (ends or traits.has_tree(MOST_STEPS)):
            cause = f"{method} may be out of reach: plain cases take over {MOST_STEPS:,} steps"
            yield Flaw("unknown", key, cause, self._instead())
        elif method == "cases" and not (ends or traits.has_tree(_LONG)):
            cause = f"a proof by plain cases may take over {_LONG} steps"
            yield Flaw("warning", key, cause, "use a smaller board, or write a proof to be sure")
        elif method == "forced" and "cases" not in self.named:
            cause = "forced tiles alone reach no dead end, so students will need cases too"
            yield Flaw("warning", key, cause, 'add "cases" to require, so that they are told')
        if why:
            yield Flaw("fault", key, f"{method} cannot work: {why}", mend or self._instead())

    def _instead(self) -> str:
        traits = self.traits
        found = ['"area"'] * traits.wrong_area
        found += ['"colouring"'] * (traits.plain_reason in ("marking", "colouring"))
        found += ['"neighbours"'] * traits.dominoes
        if traits.after_forced is None:
            found.append('"forced"')
        elif traits.has_tree(MOST_STEPS):
            found.append('"cases"')
        with suppress(Undecided):
            found = found or ['"weights"'] * traits.has_weights
        return f"use {listed(found, 'or')}" if found else "use a smaller board"


def _flaws_in_parts(traits: Traits, key: str) -> Iterator[Flaw]:
    board, entries = traits.board, traits.entries
    if 2 * min(tile.size for tile in traits.tiles) > board.area:
        yield Flaw("fault", key, "parts cannot work: the board is one tile", 'use "drawing"')
        return
    if all(tile.count is None for tile in traits.tiles):
        for axis, length in enumerate((board.rows, board.columns)):
            for line in range(1, length):
                near = frozenset(cell for cell in board.cells if cell[axis] <= line)
                sides = [
                    Traits(Board(c), entries, traits.clock) for c in (near, board.cells - near)
                ]
                if all(side.board.area and not side.plain_reason for side in sides) and all(
                    side.tileable for side in sides
                ):
                    return
    cause = "parts may not work: no straight cut was found that leaves two parts with a tiling"
    yield Flaw("unknown", key, cause, 'use "drawing", or try your own proof with tilecheck grade')
