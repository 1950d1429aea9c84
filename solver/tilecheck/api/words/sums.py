"""The middle of a colouring argument: what one tile covers, and so what all of them do."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tilecheck.api.words import tiles
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural

if TYPE_CHECKING:
    from tilecheck.engines.refuting.survey import Group
    from tilecheck.engines.refuting.tally import Tally

_MOST_VALUES = 4
_MOST_CLAUSES = 3


def residue(number: int, modulus: int) -> str:
    if modulus == 2:
        return "odd" if number % 2 else "even"
    more = f"{number % modulus} more than " if number % modulus else ""
    return f"{more}a multiple of {modulus}"


class Argument:
    """`adjective` names the cells that are counted, or is None if numbers are added."""

    def __init__(self, tally: Tally, entries: Sequence[Entry], adjective: str | None) -> None:
        self.tally, self.entries = tally, entries
        self.unit = adjective and f"{adjective} cell"
        self.verb = "cover" if adjective else "add up to"
        in_use = [group for group in tally.samples if group.counted or tally.free_area]
        self.groups = sorted(in_use, key=lambda group: min(entries[k].place for k in group.kinds))

    def one_tile(self) -> str:
        """Groups of which the same is said share one clause."""

        def says(tile: str, amount: str) -> str:
            if self.unit:
                return f"{tile} covers {amount}"
            return f"the numbers under {tile} add up to {amount}"

        for briefly in (False, True):
            clauses: dict[str, list[int]] = {}
            for group in self.groups:
                clauses.setdefault(self._amount(group, briefly), []).extend(group.kinds)
            if len(clauses) <= _MOST_CLAUSES:
                break
        full = "The required tiles take up the whole board, so no others are used. "
        aside = full * (len(self.groups) < len(self.tally.samples))
        if len(clauses) == 1:
            return f"{aside}Wherever a tile lies, {says('it', next(iter(clauses)))}."
        *others, last = (
            says(f"each {tiles.named(self.entries, kinds, 'or')}", amount)
            for amount, kinds in clauses.items()
        )
        return f"{aside}Wherever they lie, {', '.join(others)}, and {last}."

    def all_tiles(self) -> str:
        tally, verb = self.tally, self.verb
        terms = self._terms(group for group in self.groups if group.number is not None)
        if tally.modulus:
            result = self._with_remainder(int(tally.expected))
        else:
            bound = (math.floor if tally.rule == "at most" else math.ceil)(tally.expected)
            amount = tally.expected if tally.rule == "exactly" else f"{bound:,}"
            result = self._so_many(f"{tally.rule} {self._working(terms)}{amount}", bound)
        if all(self._score(group) == 0 for group in self.groups):
            return f"So the tiles together {verb} {result}."
        if any(group.number is None for group in self.groups):
            return self._some_unknown(terms, result)
        return f"{self._how_many()}{self._remainders(terms)} together they {verb} {result}."

    def _score(self, group: Group) -> int:
        """The one that matters: the bound, or the remainder."""
        scores, tally = self.tally.samples[group], self.tally
        best = max(scores) if tally.rule == "at most" else min(scores)
        return best % tally.modulus if tally.modulus else best

    def _terms(self, groups: Iterable[Group]) -> dict[int, int]:
        """How many tiles have each score."""
        terms: dict[int, int] = {}
        for group in groups:
            terms[self._score(group)] = terms.get(self._score(group), 0) + (group.number or 0)
        return terms

    def _working(self, terms: dict[int, int]) -> str:
        if any(group.number is None for group in self.groups) or list(terms) in ([0], [1]):
            return ""
        return f"{_products(terms)} = "

    def _amount(self, group: Group, briefly: bool) -> str:
        scores, score, rule = list(self.tally.samples[group]), self._score(group), self.tally.rule
        if not self.tally.modulus:
            if self.unit and score == 0:
                return f"{'any number of' if rule == 'at least' else 'no'} {self.unit}s"
            return self._so_many(f"{rule} {score}", score)
        if briefly or len(scores) > _MOST_VALUES:
            return self._with_remainder(score)
        exactly = "exactly " * (len(scores) == 1)
        return self._so_many(exactly + listed(map(str, scores), "or"), scores[-1])

    def _so_many(self, words: str, number: int) -> str:
        return f"{words} {self.unit}{'s' * (number != 1)}" if self.unit else words

    def _with_remainder(self, number: int) -> str:
        words = residue(number, self.tally.modulus)
        if self.tally.modulus == 2:
            return f"an {words} number" + (f" of {self.unit}s" if self.unit else "")
        return f"a number of {self.unit}s that is {words}" if self.unit else words

    def _required(self) -> int:
        return sum(group.number or 0 for group in self.groups if group.counted)

    def _leave(self) -> str:
        number, rest = self._required(), plural(self.tally.free_area, "cell")
        return f"The {tiles.required(number)} leave{'s' * (number == 1)} {rest}"

    def _how_many(self) -> str:
        number, required = sum(group.number or 0 for group in self.groups), self._required()
        if number == required:
            return f"There {'is' if number == 1 else 'are'} {plural(number, 'tile')}"
        if required:
            more = f"{number - required:,} more"
            return f"{self._leave()}, room for {more}. That makes {plural(number, 'tile')}"
        return f"The {plural(self.tally.free_area, 'cell')} take {plural(number, 'tile')}"

    def _remainders(self, terms: dict[int, int]) -> str:
        """The step from each tile's remainder to that of all, ending in a word such as "so"."""
        modulus, total = self.tally.modulus, sum(score * n for score, n in terms.items())
        if not modulus:
            return ", so"
        if modulus > 2:
            working = f"{_products({s: n for s, n in terms.items() if s})} = {total:,}"
            return f". On division by {modulus}, their remainders add up to {working}, so"
        which = "each" if 0 not in terms else f"{total:,} of them"
        return f", {which} with an odd number. As {total:,} is {residue(total, 2)},"

    def _some_unknown(self, terms: dict[int, int], result: str) -> str:
        """The unlimited tiles have several sizes, so only their area is known."""
        tally, required, verb = self.tally, self._required(), self.verb
        if tally.modulus:
            start = f"There {'is' if required == 1 else 'are'} {plural(required, 'required tile')}"
            return f"{start}{self._remainders(terms)} all the tiles together {verb} {result}."
        if tally.is_marking and all(self._score(group) == 1 for group in self.groups):
            least = min(group.size for group in self.groups if not group.counted)
            start = f"{self._leave()}. Any other" if required else "Each"
            more = f"{required:,} + {tally.free_area // least:,} = " * bool(required)
            most = plural(math.floor(tally.expected), "tile")
            start += f" tile has at least {least} cells"
            return f"{start}, which allows at most {more}{most}, with {result}."
        rate = f"{tally.rule} {tally.density} for each"
        if not required:
            cells = plural(tally.free_area, "cell")
            return f"That is {rate} cell of a tile, so on {cells} the tiles {verb} {result}."
        own = f"{tally.rule} {_products(terms)} = {sum(s * n for s, n in terms.items()):,}"
        return (
            f"{self._leave()}, and account{'s' * (required == 1)} for {own}. The other tiles "
            f"account for {rate} of those cells. So together they {verb} {result}."
        )


def _products(terms: dict[int, int]) -> str:
    return " + ".join(f"{n:,} x {s if s >= 0 else f'({s})'}" for s, n in terms.items())
