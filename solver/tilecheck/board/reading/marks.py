"""Which characters stand for a cell, and which for a hole."""

from collections.abc import Iterable

from tilecheck.board.reading.source import tidy
from tilecheck.errors import Unreadable

# One picture may draw its cells from only one family. Among # marks, an X is as likely to be a
# square crossed out as a cell.
CELL_FAMILIES = ("#", "Xx×✕", "1", "■█▇▪◼◾⬛", "*")
HOLE_MARKS = ".0·∙•_-□▫◻◽⬜░"
DELIMITERS = ";,\t"
SEPARATORS = DELIMITERS + ' "'


class Marks:
    """The usual marks, or exactly the `chosen` cell marks with every other mark a hole."""

    def __init__(self, chosen: str | None) -> None:
        usual = "".join(CELL_FAMILIES)
        self.chosen = chosen is not None
        self.cells = frozenset(usual if chosen is None else tidy(chosen))
        if not self.cells:
            raise Unreadable("--cell", "no character is given", "name the marks, as in --cell O")
        self.known = self.cells | frozenset(usual + HOLE_MARKS)
        self.holes = self.known - self.cells
        self.separators = frozenset(SEPARATORS) - self.cells
        self.blank = "".join(frozenset(" \t") - self.cells)  # what may be stripped from a line
        self._plain = self.known | self.separators

    def is_plain(self, text: str) -> bool:
        """Whether `text` holds nothing but known marks and separators."""
        return self._plain.issuperset(text)

    def draws_holes(self, texts: Iterable[str]) -> bool:
        """Whether holes have a mark of their own in these rows, and are not just left empty."""
        return not all(map(self.holes.isdisjoint, texts))
