"""Write one use of the weights rule in the proof language, as plainly as it allows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, floor, gcd

from tilecheck.api.words.tallies import colours_of, look_of
from tilecheck.board.cells import Cell, Region, is_black, spell
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.engines.obstacles import Obstacle
from tilecheck.engines.refuting.patterns import Table, at
from tilecheck.engines.refuting.tally import Tally
from tilecheck.errors import listed, plural
from tilecheck.grading.proofs.measures import Measure, Site, real_sorts
from tilecheck.grading.proofs.picks import name_for
from tilecheck.kernel import Weights

_MOST_LISTED = 40  # cells in a sentence; more are drawn
_MOST_OPTIONS = 6  # as in "covers 1, 3 or 5"


def cell_list(cells: Iterable[Cell]) -> str:
    return listed(map(spell, sorted(cells)), "and")


def grid(entries: Mapping[Cell, object], rows: int, columns: int) -> list[str]:
    width = max(len(str(entry)) for entry in entries.values())
    gap = " " * (width > 1 or all(isinstance(entry, int) for entry in entries.values()))
    return [
        gap.join(str(entries.get((r, c), ".")).rjust(width) for c in range(1, columns + 1))
        for r in range(1, rows + 1)
    ]


def _remainder(total: int, modulus: int) -> str:
    if modulus == 2:
        return "an odd number" if total % 2 else "an even number"
    return f"{total % modulus} more than " * bool(total % modulus) + f"a multiple of {modulus}"


class Count:
    """For the `site` that is left of the board, which is all of it if `whole`."""

    def __init__(self, board: Board, entries: Sequence[Entry], site: Site, whole: bool) -> None:
        self.board, self.entries, self.site, self.whole = board, entries, site, whole
        self.noun = "domino" if tiles_of(entries) == DOMINOES else "tile"
        self.kinds = [kind for kind, tile in enumerate(site.tiles) if tile.count != 0]
        self.has = "The board has" if whole else "The remaining board has"

    def lines(self, obstacle: Obstacle, step: Weights) -> list[str]:
        weights = {cell: weight for weight, cells in step.classes for cell in cells}
        if obstacle.tally is not None:
            lines = self._tally(obstacle.tally)
        elif obstacle.kind == "hall" and len(obstacle.cells) <= 10 * _MOST_LISTED:
            few = plural(len(obstacle.partners), "neighbour")
            lines = [f"Cells {cell_list(obstacle.cells)} have only {few}."]
        elif obstacle.kind == "colouring" and self.noun == "domino":
            lines = self._balance(
                {cell: int(not is_black(cell)) for cell in self.site.region}, ((0, 1), (1, 0))
            )
        elif obstacle.kind == "misfit":
            lines = self._no_room(obstacle.kinds)
        elif obstacle.kind == "area" and not obstacle.cells:
            lines = self._area(step.modulus)
        elif obstacle.kind == "area" and step.modulus:
            lines = self._piece(frozenset(weights), step.modulus)
        else:
            lines = self._weights(weights, step)
        return lines + ["Contradiction."] * (not self.whole)

    def _no_room(self, kinds: Iterable[int]) -> list[str]:
        return [f"There is no room for the {name_for(kind, self.entries)}." for kind in kinds]

    def _each(
        self, scores: Mapping[Cell, int], say: Callable[[str, int, list[int]], str]
    ) -> list[str]:
        """A fact for each kind of tile, or one for them all. `say` gets the scores it can make."""
        classes: dict[int, set[Cell]] = {}
        for cell, score in scores.items():
            classes.setdefault(score, set()).add(cell)
        measure = Measure(tuple((score, frozenset(cells)) for score, cells in classes.items()))
        made: dict[int, set[int]] = {}
        for sort in real_sorts(self.site, (measure,)):
            made.setdefault(sort.group[0], set()).add(sort.values[0])
        lines = self._no_room(kind for kind in self.kinds if kind not in made)
        alike = {say(self.noun, kind, sorted(made[kind])) for kind in made}
        if len(alike) == 1:
            return [*lines, *alike]
        order = sorted(made, key=lambda kind: self.entries[kind].place)
        return lines + [say(name_for(k, self.entries), k, sorted(made[k])) for k in order]

    def _area(self, modulus: int | None) -> list[str]:
        area, tiles = len(self.site.region), self.site.tiles
        lines = [f"{self.has} {plural(area, 'cell')}."]
        counted = sum(tile.size * (tile.count or 0) for tile in tiles)
        fitting = {sort.group[0] for sort in real_sorts(self.site, ())}
        unfit = [k for k in self.kinds if tiles[k].count is None and k not in fitting]
        if modulus:  # those whose size suits it need no mention
            unfit = [kind for kind in unfit if tiles[kind].size % modulus]
        sized = [k for k in self.kinds if k not in unfit]
        alike = len({tiles[k].size for k in sized}) == 1
        lines += self._no_room(unfit) + [
            f"Every {self.noun if alike else name_for(k, self.entries)} covers"
            f" {plural(tiles[k].size, 'cell')}."
            for k in sized[: 1 if alike else None]
        ]
        if modulus is None:
            some = "at least " * any(tiles[kind].count is None for kind in sized)
            return [*lines, f"So the tiles cover {some}{plural(counted, 'cell')}."]
        if counted % modulus:
            lines.append(f"So the number of cells covered is {_remainder(counted, modulus)}.")
            return [*lines, f"But {area:,} is not {_remainder(counted, modulus)}."]
        return [*lines, f"But {area:,} is not a multiple of {modulus}."]

    def _marks(self, cells: Region) -> list[str]:
        if len(cells) <= _MOST_LISTED:
            return [f"Mark {cell_list(cells)}."]
        drawn = {cell: "ox"[cell in cells] for cell in self.site.region}
        return ["Mark the cells as follows:", *grid(drawn, self.board.rows, self.board.columns)]

    def _piece(self, cells: Region, modulus: int) -> list[str]:
        """No tile joins these cells to the others."""

        def say(name: str, kind: int, made: list[int]) -> str:
            return f"Every {name} covers {listed(map(str, made), 'or')} marked cells."

        return [
            *self._marks(cells),
            *self._each(dict.fromkeys(cells, 1), say),
            f"{self.has} {plural(len(cells), 'marked cell')}.",
            f"But {len(cells):,} is not a multiple of {modulus}.",
        ]

    def _numbers(self, scores: Mapping[Cell, int], table: Table | None = None) -> list[str]:
        if table and sorted([len(table), len(table[0])]) == [1, 2]:
            lines, (odd, even) = "rows" if table[1:] else "columns", [n for r in table for n in r]
            return [f"Give the odd {lines} weight {odd} and the even {lines} weight {even}."]
        if table and len(table) * len(table[0]) * 8 < self.board.area > 200 and len(table[0]) > 1:
            entries = {(r, c): n for r, row in enumerate(table, 1) for c, n in enumerate(row, 1)}
            drawn = grid(entries, len(table), len(table[0]))
            return [
                "Write these numbers in the cells:",
                *drawn,
                "Repeat this pattern over the board.",
            ]
        entries = {cell: scores.get(cell, 0) for cell in self.site.region}
        return [
            "Write these numbers in the cells:",
            *grid(entries, self.board.rows, self.board.columns),
        ]

    def _weights(self, weights: Mapping[Cell, int], step: Weights) -> list[str]:
        modulus, own, total = step.modulus, dict(step.kinds), sum(weights.values())

        def bound(value: int) -> str:
            return _remainder(value, modulus) if modulus else f"at least {value}"

        def say(name: str, kind: int, made: list[int]) -> str:
            return f"The weights under each {name} add up to {bound(-own.get(kind, 0))}."

        expected = -sum(weight * (self.site.tiles[kind].count or 0) for kind, weight in own.items())
        return [
            *self._numbers(weights),
            *self._each(weights, say),
            f"So the weights under the tiles add up to {bound(expected)}.",
            f"But the weights add up to {total}.",
        ]

    def _colouring(
        self, colours: Mapping[Cell, int], table: Table, names: Sequence[str]
    ) -> list[str]:
        """`colours` are positions in `names`."""
        number = len(names)
        for formula, (down, across) in {
            "row + column": (1, 1),
            "row - column": (1, -1),
            "row": (1, 0),
            "column": (0, 1),
        }.items():
            pairs = {
                ((down * r + across * c) % number, colour) for (r, c), colour in colours.items()
            }
            rename = dict(pairs)
            if len(pairs) == len(rename) == len(set(rename.values())) == number:
                if number > 2:
                    self.names = {colour: f"colour {value}" for value, colour in rename.items()}
                    return [f"Colour each cell by ({formula}) mod {number}."]
                if across and down:
                    return [f"Colour the board like a chessboard, with (1,1) {names[rename[0]]}."]
                return [
                    f"Colour the odd {formula}s {names[rename[1]]} and the rest {names[rename[0]]}."
                ]
        letters = [name[0].upper() if number == 2 else name.split()[1] for name in names]
        drawn = {cell: letters[colour] for cell, colour in colours.items()}
        return ["Colour the board as follows:", *grid(drawn, self.board.rows, self.board.columns)]

    def _balance(self, colours: Mapping[Cell, int], table: Table) -> list[str]:
        number = len({colour for row in table for colour in row})
        names = ["black", "white"] if number == 2 else [f"colour {n + 1}" for n in range(number)]
        self.names = dict(enumerate(names))
        lines = self._colouring(colours, table, names)
        amounts = {n: sum(colour == n for colour in colours.values()) for n in range(number)}
        few, many = sorted(
            [min(amounts, key=amounts.__getitem__), max(amounts, key=amounts.__getitem__)]
        )

        def cells(n: int, amount: int | None = None) -> str:
            word = "cells" if amount is None else plural(amount, "cell")
            name = self.names[n]
            return f"{word} of {name}" if number > 2 else word.replace("cell", f"{name} cell")

        sizes = {self.site.tiles[kind].size // number for kind in self.kinds}
        each = plural(min(sizes), "cell") if len(sizes) == 1 else "equally many cells"
        unfit = [line for line in self._each({}, lambda *_: "") if line]
        return [
            *lines,
            *unfit,
            f"Every {self.noun} covers {each} of each colour.",
            f"So the tiles cover as many {cells(few)} as {cells(many)}.",
            f"But {self.has.lower()} {cells(few, amounts[few])} and {cells(many, amounts[many])}.",
        ]

    def _tally(self, tally: Tally) -> list[str]:
        region, look = self.site.region, look_of(tally)
        if tally.colours is not None:
            order = colours_of(tally.colours)
            table = tally.colours.table
            return self._balance({cell: order.index(at(table, cell)) for cell in region}, table)
        scores = {cell: at(tally.table, cell) for cell in region}
        ones = frozenset(cell for cell in region if scores[cell] == 1)
        if look == "marked":
            odd = frozenset(cell for cell in region if cell[0] % 2 == cell[1] % 2 == 1)
            even = frozenset(cell for cell in region if cell[0] % 2 == cell[1] % 2 == 0)
            parity = {odd: "odd", even: "even"}.get(ones)
            lines = (
                [f"Mark the cells whose row and column are both {parity}."]
                if parity
                else self._marks(ones)
            )
        elif look == "black":
            lines = self._colouring(
                {cell: 1 - scores[cell] for cell in region}, tally.table, ["black", "white"]
            )
        else:
            lines = self._numbers(scores, tally.table)
        weighed = look not in ("marked", "black")

        def covers(who: str, amount: str, many: bool) -> str:
            if weighed:
                return f"the weights under {who} add up to {amount}."
            of = " of" * ("number" in amount or "multiple" in amount)
            cells = "cell" if amount.split()[-1] == "1" else "cells"
            return f"{who} {'cover' if many else 'covers'} {amount}{of} {look} {cells}."

        def say(name: str, kind: int, made: list[int]) -> str:
            amount = listed(map(str, made), "or")
            if len(made) > 1 and tally.rule in ("at most", "at least"):
                amount = f"{tally.rule} {made[-1] if tally.rule == 'at most' else made[0]}"
            elif len(made) > _MOST_OPTIONS and tally.modulus:
                amount = _remainder(made[0], gcd(*[score - made[0] for score in made]))
            said = covers(f"each {name}", amount, many=False)
            return said[0].upper() + said[1:]

        lines += self._each(scores, say)
        free = [group for group in tally.samples if not group.counted]
        if free and (not tally.modulus or any(group.number is not None for group in free)):
            lines.append(f"{self.has} {plural(len(region), 'cell')}.")
            if all(group.number is not None for group in tally.samples):
                number = sum(group.number or 0 for group in tally.samples)
                lines.append(
                    f"So there are {plural(number, 'more tile' if not self.whole else 'tile')}."
                )
        expected = tally.expected
        if tally.modulus:
            amount = _remainder(int(expected), tally.modulus)
        elif tally.rule == "exactly" and expected.denominator == 1:
            amount = str(expected)
        else:
            amount = (
                f"at most {floor(expected)}"
                if tally.total > expected
                else f"at least {ceil(expected)}"
            )
        total = (
            f"the weights add up to {tally.total}"
            if weighed
            else f"{self.has.lower()} {plural(tally.total, f'{look} cell')}"
        )
        return [*lines, f"So {covers('the tiles', amount, many=True)}", f"But {total}."]
