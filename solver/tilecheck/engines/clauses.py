"""Say in DIMACS clauses that exactly so many of some variables are true."""

from itertools import combinations

from tilecheck.errors import TooLarge

MAX_CLAUSES = 10_000_000
_MOST_IN_PAIRS = 12  # variables; above this, forbidding each pair takes more than a counter

Literal = int | bool  # a variable, its negative, or a constant


class Clauses:
    def __init__(self, variables: int) -> None:
        self.variables = variables
        self.lines: list[str] = []

    def require(self, variables: list[int], number: int) -> None:
        if number > len(variables):  # some solvers misread an empty clause, so use a new variable
            self.variables += 1
            self.lines += [f"{self.variables} 0", f"-{self.variables} 0"]
        elif number == 1 and len(variables) <= _MOST_IN_PAIRS:
            self._add(*variables)
            self.lines += [f"-{a} -{b} 0" for a, b in combinations(variables, 2)]
        else:
            self._count(variables, number)

    def _count(self, variables: list[int], number: int) -> None:
        """`reached[j]` is true exactly when j or more so far are, so it adds no models."""
        if len(self.lines) + 4 * number * len(variables) > MAX_CLAUSES:
            cause = f"these tiles and counts need more than {MAX_CLAUSES:,} clauses"
            raise TooLarge("--format dimacs", cause, "use --format smtlib, or a smaller board")
        reached: list[Literal] = [True, *[False] * number]
        for seen, variable in enumerate(variables, 1):
            self._add(-variable, _not(reached[number]))
            for j in range(min(seen, number), 0, -1):
                self.variables += 1
                now, before, nearly = self.variables, reached[j], reached[j - 1]
                self._add(now, _not(before))
                self._add(now, -variable, _not(nearly))
                self._add(-now, before, variable)
                self._add(-now, before, nearly)
                reached[j] = now
        self._add(reached[number])

    def _add(self, *literals: Literal) -> None:
        if not any(literal is True for literal in literals):
            self.lines.append(" ".join(str(each) for each in literals if each is not False) + " 0")


def _not(literal: Literal) -> Literal:
    return not literal if isinstance(literal, bool) else -literal
