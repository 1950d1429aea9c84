"""One step past one limit, and what must be said about it."""

from collections.abc import Iterator
from typing import NamedTuple

from checks.measuring import Files, Measured

REFUSED, REVIEW = 2, 3


class Case(NamedTuple):
    row: str  # how the row starts in the manual's table
    figure: str  # which both that row and the message must have
    line: str
    files: Files = dict
    status: int = REFUSED
    says: str = ""  # if the message puts the figure in other words
    program: tuple[str, ...] = ("-m", "tilecheck")

    def faults(self, result: Measured) -> Iterator[str]:
        said = " ".join((result.out + result.err).split())
        if result.status != self.status:
            yield f"the exit status is {result.status}, and not {self.status}"
        if (wanted := self.says or self.figure) not in said:
            yield f'the message does not say "{wanted}"'
        if self.status == REFUSED and "\n  mend: " not in result.err:
            yield "the message has no mend"
        if "Traceback" in said:
            yield "there is a traceback"
