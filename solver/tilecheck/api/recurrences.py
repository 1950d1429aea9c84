"""The shortest linear recurrence for the tilings of a strip."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api import counters, drawing, notebooks, recurrence_checks
from tilecheck.api.options import check_choice
from tilecheck.api.page import Page
from tilecheck.api.recurrence_checks import RecurrenceCheck
from tilecheck.api.words import algebra
from tilecheck.api.words import tiles as tile_words
from tilecheck.api.words.numbers import digits, shortened
from tilecheck.board.tile_sets import Entry, read_entries, tiles_of
from tilecheck.errors import TooLarge, Unreadable, plural
from tilecheck.pictures.scene import Scene

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.strips.deriving import Strip

TERMS = 16
MAX_TERMS = 10_000
MAX_DRAWN = 40  # states
_LONGEST_NAMED = 8  # the degree of a polynomial that is named beside its root


class Recurrence:
    """What `recurrence` returns. Printing it gives the command line's report.

    Term k is the number of tilings with `stride * k` columns, from k = 0. After the `start`, it is
    the sum of `coefficients[i] * term(k - 1 - i)`.
    """

    def __init__(self, strip: Strip, entries: tuple[Entry, ...], stride: int | None) -> None:
        self._strip, self._entries, self._stride = strip, entries, stride
        self._counts = strip.counts_by(self.stride)

    @property
    def stride(self) -> int:
        return self._stride or self._strip.stride

    @property
    def coefficients(self) -> tuple[int, ...]:
        return tuple(-number for number in self.generating_function[1][1:])

    @property
    def start(self) -> tuple[int, ...]:
        """As many terms as there are coefficients, or more if the rule starts late."""
        return self._counts.first

    @property
    def generating_function(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The numerator and the denominator in lowest terms, each from its constant term up."""
        above, below = self._counts.numerator, self._counts.denominator
        return tuple(map(int, above.coeffs())), tuple(map(int, below.coeffs()))

    @property
    def growth(self) -> float:
        """The factor by which the terms grow in the long run, or 0 if they come to an end."""
        return self._counts.growth

    def terms(self, number: int = TERMS) -> list[int]:
        check_terms(number)
        recurrence_checks.check_length(self._strip.matrix.rows, self.stride * number, "--terms")
        return self._counts.terms(number)

    def check(self, rule: str, start: str = "") -> RecurrenceCheck:
        """Confirm a recurrence for every length, or find the first at which it fails.

        >>> recurrence(2).check("a(n) = 2a(n-1) - 1", "a(2) = 2").fails_at
        5
        """
        from tilecheck.board.reading.recurrences import read_claim

        strides = [self.stride, *[1] * (self._stride is None and self.stride > 1)]
        return recurrence_checks.check(read_claim(rule, start), self._strip, strides)

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The states as "dot", or as "svg", which needs Graphviz's program. Neither has a style."""
        from tilecheck.pictures import states

        check_choice("--picture", format, ("svg", "dot"))
        matrix = self._strip.matrix
        if len(matrix.states) > MAX_DRAWN:
            cause = f"the strip has {len(matrix.states):,} states, and the limit is {MAX_DRAWN}"
            raise TooLarge("--picture", cause, "use fewer rows, or leave out --picture")
        steps = [(a, b, ways) for a, after in enumerate(matrix.steps) for b, ways in after.items()]
        caption = (
            "Dark cells stick out past the last finished column. An arrow finishes one more,\n"
            "in as many ways as its number. A tiling is a walk from the start to the end."
        )
        source = partial(states.draw, self._states(), matrix.final, steps, caption)
        if (drawn := drawing.draw_graph(source, format)) is None:
            mend = f"install Graphviz ({drawing.GET_GRAPHVIZ}), or write the source to a .dot file"
            raise Unreadable("--picture", "Graphviz's dot program is missing", mend)
        return drawn

    def text(
        self, *, colour: bool = False, unicode: bool = True, width: int = 80, terms: int = TERMS
    ) -> str:
        page, (name, letter) = Page.of(colour, unicode, width), self._names
        rows, natural = self._strip.matrix.rows, self._strip.stride
        board = algebra.strip(rows, self.stride, letter)
        others = "; other lengths have none" * (1 < self.stride == natural)
        lines = page.entry("Strip", f"{name}({letter}) is the number of tilings of {board}{others}")
        lines += page.tiles(self._entries)
        lines += page.entry("Rule", f"{self._rule} for {letter} >= {len(self.start)}")
        lines += page.entry("Start", algebra.values(name, enumerate(self.start)))
        order = len(self.coefficients)
        lines += page.entry("Order", f"{order}; no linear recurrence for these counts is shorter")
        series = algebra.quotient(*self.generating_function)
        lines += page.entry("Series", f"the sum of {name}({letter})x^{letter} is {series}")
        lines += page.entry("Growth", self._growth()) + self._table(terms)
        size = plural(len(self._strip.matrix.states), "state")
        why = (
            f"derived from the transfer matrix, which has {size}, so it holds for all {letter} "
            "(computed, not certified)"
        )
        return "\n".join(lines + page.entry("Method", why))

    def as_dict(self, *, terms: int = TERMS) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`. Large numbers are strings of digits."""
        above, below = self.generating_function
        lists = {"coefficients": self.coefficients, "start": self.start, "terms": self.terms(terms)}
        lists |= {"numerator": above, "denominator": below}
        return {
            "rows": self._strip.matrix.rows,
            "stride": self.stride,
            "recurrence": self._rule,
            "order": len(self.coefficients),
            **{key: list(map(digits, numbers)) for key, numbers in lists.items()},
            "growth": self.growth,
            "states": len(self._strip.matrix.states),
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(self, 0, "Strip Tiles Rule Start Growth Method")

    @property
    def _names(self) -> tuple[str, str]:
        return ("a", "n") if self.stride == 1 else ("S", "k")

    @property
    def _rule(self) -> str:
        return algebra.rule(*self._names, enumerate(self.coefficients, 1))

    def _growth(self) -> str:
        if not self.coefficients:
            return "none, since only finitely many lengths have a tiling"
        text = f"by a factor of {self.growth:.10g} for each step of {self._names[1]}"
        if self.stride > 1:
            text += f", or {self.growth ** (1 / self.stride):.10g} for each column"
        if len(self.coefficients) > _LONGEST_NAMED:
            return f"{text}; 1 over it is the smallest root of the series' denominator"
        characteristic = algebra.polynomial(self.generating_function[1][::-1], falling=True)
        return f"{text}; that factor is the largest root of {characteristic}"

    def _table(self, terms: int) -> list[str]:
        (name, letter), rows = self._names, self._strip.matrix.rows
        table = [(letter, "Board", f"{name}({letter})")]
        table += [
            (str(k), f"{rows}x{self.stride * k}", shortened(term))
            for k, term in enumerate(self.terms(terms))
        ]
        a, b, c = (max(len(row[at]) for row in table) for at in range(3))
        lines = [f"{k:>{a + 9}}  {board:<{b}}  {term:>{min(c, 50)}}" for k, board, term in table]
        return ["", *lines, ""] if terms else []

    def _states(self) -> list[Scene]:
        matrix, names = self._strip.matrix, tile_words.names(self._entries)
        covered = list(map(matrix.sticking_out, range(len(matrix.states))))
        wide = max((column for cells in covered for _, column in cells), default=1)
        return [
            Scene(
                frozenset(cells),
                range(1, matrix.rows + 1),
                range(1, wide + 1),
                title="\n".join(
                    f"{name}: {n} left" for name, n in zip(names, left, strict=True) if n
                ),
            )
            for cells, (_, left) in zip(covered, matrix.states, strict=True)
        ]


def check_terms(number: int) -> None:
    if not 0 <= number <= MAX_TERMS:
        refusal = Unreadable if number < 0 else TooLarge
        mend = f"ask for 0 to {MAX_TERMS:,}, or run tilecheck count for one long strip"
        raise refusal("--terms", f"{number:,} terms cannot be listed", mend)


def recurrence(
    strip: int | str,
    *,
    tiles: str = "domino",
    timeout: float | None = None,
    status: Callable[[str], None] | None = None,
) -> Recurrence:
    """The shortest recurrence for the strips with so many rows. It holds for every length.

    `strip` is the number of rows, and then the stride is the largest that misses no tiling. Or it
    is written as "3xn" or "3x2k". Raises `OutOfTime` after `timeout` seconds.

    >>> found = recurrence(3)
    >>> found.stride, found.coefficients, found.terms(6)
    (2, (4, -1), [1, 3, 11, 41, 153, 571])
    >>> recurrence("3xn").coefficients
    (0, 4, 0, -1)
    """
    from tilecheck.board.reading.recurrences import read_strip
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    (rows, stride), entries = read_strip(str(strip)), read_entries(tiles)
    clock = Clock(timeout, status=status)
    return in_time(clock, partial(_derived, rows, stride, entries, clock))


def _derived(rows: int, stride: int | None, entries: tuple[Entry, ...], clock: Clock) -> Recurrence:
    effort = counters.allowance(counters.MAX_SECONDS, clock)
    with counters.within_limits("recurrence"):
        strip = counters.strip_of(rows, tiles_of(entries), effort, "recurrence")
        return Recurrence(strip, entries, stride)
