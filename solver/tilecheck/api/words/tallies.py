"""A colouring argument in four moves: colour, count one tile, count all tiles, count the board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from tilecheck.api.words import patterns, tiles
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural

if TYPE_CHECKING:
    from tilecheck.engines.refuting.survey import Group, Survey
    from tilecheck.engines.refuting.tally import Tally

# How the scores are shown: as three colours or more, as black against white with each counted,
# as black cells to count, as marks to count, or as numbers to add.
Look = Literal["colours", "difference", "black", "marked", "numbers"]

_MOST_VALUES = 4


def look_of(tally: Tally) -> Look:
    if tally.colours is not None and len(colours_of(tally.colours)) > 2:
        return "colours"
    if tally.colours is not None or set(tally.amounts) == {-1, 1}:
        return "difference"
    if set(tally.amounts) == {0, 1} or tally.is_marking:
        return "marked" if tally.is_marking else "black"
    return "numbers"


def colours_of(survey: Survey) -> list[int]:
    return sorted({colour for row in survey.table for colour in row})


def sentences(tally: Tally, board: Board, entries: Sequence[Entry]) -> str:
    look, size = look_of(tally), (board.rows, board.columns)
    if look == "colours" and tally.colours is not None:
        return _unequal_colours(tally.colours)
    if look == "marked":
        opening = f"Mark {patterns.which_cells(tally.table, *size)}.".replace("....", "...")
    else:
        colour = patterns.in_numbers if look == "numbers" else patterns.in_black
        opening = colour(tally.table, *size)
    black, white = tally.amounts.get(1, 0), tally.amounts.get(-1, 0)
    if look == "difference" and all(list(made) == [0] for made in tally.samples.values()):
        return (
            f"{opening} Wherever a tile lies, it covers as many black cells as white ones. "
            f"But the board has {plural(black, 'black cell')} and {plural(white, 'white cell')}."
        )
    if look == "difference":
        opening += " Write 1 in each black cell and -1 in each white one."
        closing = f"But the board's {black:,} black and {white:,} white cells make {tally.total:,}"
    elif look == "numbers":
        closing = f"But the numbers on the board add up to {tally.total:,}"
    else:
        closing = f"But the board has {tally.total:,}"
    if tally.modulus:
        closing += f", which is {_residue(tally.total, tally.modulus)}"
    argument = _Argument(tally, entries, look)
    return f"{opening} {argument.one_tile()} {argument.all_tiles()} {closing}."


def _unequal_colours(survey: Survey) -> str:
    colours = colours_of(survey)
    each = {group.size // len(colours) for group in survey.profiles}
    covers = plural(min(each), "cell") if len(each) == 1 else "equally many cells"
    amounts = listed((f"{survey.amounts.get(colour, 0):,}" for colour in colours), "and")
    return (
        f"{patterns.in_colours(survey.table, len(colours))} Wherever a tile lies, it covers "
        f"{covers} of each colour, so a tiled board has equally many of each. But this board has "
        f"{amounts} cells of these colours."
    )


def _residue(number: int, modulus: int) -> str:
    if modulus == 2:
        return "odd" if number % 2 else "even"
    more = f"{number % modulus} more than " if number % modulus else ""
    return f"{more}a multiple of {modulus}"


def _products(numbers: Sequence[int], scores: Sequence[int]) -> str:
    pairs = zip(numbers, scores, strict=True)
    return " + ".join(f"{n:,} x {score if score >= 0 else f'({score})'}" for n, score in pairs)


class _Argument:
    """Groups of tiles of which the same is said share one clause."""

    def __init__(self, tally: Tally, entries: Sequence[Entry], look: Look) -> None:
        self.tally, self.entries = tally, entries
        self.counting = look in ("black", "marked")
        self.unit = f"{look} cell"
        self.clauses: dict[str, list[Group]] = {}
        for briefly in (False, True):
            self.clauses = {}
            for group, made in sorted(tally.samples.items(), key=self._written):
                self.clauses.setdefault(self._amount(list(made), briefly), []).append(group)
            if len(self.clauses) <= 3:
                break

    def _written(self, pair: tuple[Group, object]) -> int:
        return min(self.entries[kind].place for kind in pair[0].kinds)

    def _extreme(self, scores: Sequence[int]) -> int:
        return max(scores) if self.tally.rule == "at most" else min(scores)

    def _amount(self, scores: list[int], briefly: bool) -> str:
        rule, modulus = self.tally.rule, self.tally.modulus
        if not modulus:
            return self._so_many(f"{rule} {self._extreme(scores)}", self._extreme(scores))
        if briefly or len(scores) > _MOST_VALUES:
            return self._with_remainder(scores[0])
        exactly = "exactly " * (len(scores) == 1)
        return self._so_many(exactly + listed(map(str, scores), "or"), scores[-1])

    def _so_many(self, words: str, number: int) -> str:
        return f"{words} {self.unit}{'s' * (number != 1)}" if self.counting else words

    def _with_remainder(self, number: int) -> str:
        residue = _residue(number, self.tally.modulus)
        if self.tally.modulus == 2:
            return f"an {residue} number" + f" of {self.unit}s" * self.counting
        return f"a number of {self.unit}s that is {residue}" if self.counting else residue

    def one_tile(self) -> str:
        def says(tile: str, amount: str) -> str:
            if self.counting:
                return f"{tile} covers {amount}"
            return f"the numbers under {tile} add up to {amount}"

        if len(self.clauses) == 1:
            return f"Wherever a tile lies, {says('it', next(iter(self.clauses)))}."
        parts = []
        for amount, groups in self.clauses.items():
            kinds = [kind for group in groups for kind in group.kinds]
            parts.append(says(f"each {tiles.named(self.entries, kinds, 'or')}", amount))
        return f"Wherever they lie, {', and '.join(parts)}."

    def all_tiles(self) -> str:
        tally, verb = self.tally, "cover" if self.counting else "add up to"
        numbers = [sum(g.number or 0 for g in groups) for groups in self.clauses.values()]
        scores = [self._extreme(list(tally.samples[g[0]])) for g in self.clauses.values()]
        known = all(group.number is not None for group in tally.samples)
        if tally.modulus:
            result = self._with_remainder(int(tally.expected))
        else:
            whole = math.floor if tally.rule == "at most" else math.ceil
            bound = whole(tally.expected)
            plain = not known or scores in ([0], [1])
            arithmetic = "" if plain else f"{_products(numbers, scores)} = "
            exact = tally.rule == "exactly" and bound != tally.expected
            amount = tally.expected if exact else f"{bound:,}"
            result = self._so_many(f"{tally.rule} {arithmetic}{amount}", bound)
        if not known and tally.is_marking and scores == [1]:
            least = min(group.size for group in tally.samples if not group.counted)
            which = "An unlimited tile" if any(g.counted for g in tally.samples) else "A tile"
            most = plural(math.floor(tally.expected), "tile")
            return f"{which} has at least {least} cells, so at most {most} fit, with {result}."
        if not known or (scores == [0] and not tally.modulus):
            return f"{self._share()}So the tiles together {verb} {result}."
        many = plural(sum(numbers), "tile")
        if all(group.counted for group in tally.samples):
            start = f"There {'is' if sum(numbers) == 1 else 'are'} {many}"
        else:
            start = f"The {plural(sum(tally.amounts.values()), 'cell')} take {many}"
        return f"{start}{self._remainders(numbers, scores)} together they {verb} {result}."

    def _remainders(self, numbers: list[int], scores: list[int]) -> str:
        """The step from each tile's remainder to that of all, ending in a word such as "so"."""
        modulus = self.tally.modulus
        pairs = [
            (n, s % modulus)
            for n, s in zip(numbers, scores, strict=True)
            if modulus and s % modulus
        ]
        if not pairs:
            return ", so"
        total = sum(number * rest for number, rest in pairs)
        if modulus > 2:
            terms = _products(*zip(*pairs, strict=True))
            return f". On division by {modulus}, their remainders add up to {terms} = {total:,}, so"
        each = (
            "each with an odd number"
            if total == sum(numbers)
            else f"{total:,} of them with an odd number"
        )
        return f", {each}. As {total:,} is {_residue(total, 2)},"

    def _share(self) -> str:
        """For unlimited tiles of several sizes, whose number is not known."""
        tally = self.tally
        if tally.modulus or not tally.density:
            return ""
        which = "unlimited tiles" if any(group.counted for group in tally.samples) else "tiles"
        return (
            f"That is {tally.rule} {tally.density} for each cell of the {which}, and they have "
            f"{plural(tally.free_area, 'cell')} in all. "
        )
