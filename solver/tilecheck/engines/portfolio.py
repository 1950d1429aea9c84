"""Decide a board for any tiles: look for a tiling and for the simplest reason, turn about.

No one method suits every board, so each gets an allowance that grows fourfold from round to round.
The reasons are tried from the simplest. A search that ends with no tiling is no proof: it only
stops the search for one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, takewhile

from tilecheck.board.grid import Board, padded
from tilecheck.board.tiles import Tile
from tilecheck.board.topology import count_pieces, take_pieces
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.covering import bands, search
from tilecheck.engines.covering.sweep import Laid, Sweep, loosened
from tilecheck.engines.obstacles import Obstacle
from tilecheck.engines.refuting import area, arguments, case_tree
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.engines.refuting.short_trees import find_short_tree

FIRST_EFFORT = 30_000
_MOST_STATES = 4_000_000  # that one search may remember; about 700 MB
_COLOURINGS = 5_000_000  # units of effort
_LEAST_FOR_WEIGHTS = 1_500_000
_SMALL_WEIGHT = 9
_ROUNDS = 24  # the last has more effort than anyone will wait for

Found = list[Laid] | Obstacle
Method = tuple[str, Callable[[Effort], Found | None]]  # what it is called, and the method


class ProofTooLarge(Exception):
    """A solver has said no, but no proof was found within the limit on steps."""


@dataclass(frozen=True)
class Answer:
    engine: str
    found: Found


def decide(board: Board, tiles: Sequence[Tile], engine: str, clock: Clock) -> Answer:
    """`engine` is "search" or "z3" for that way to find a tiling, or "auto" for both."""
    clock.check()
    return _Portfolio(board, tiles, engine, clock).run()


def decide_quickly(board: Board, tiles: Sequence[Tile], clock: Clock) -> Answer | None:
    """With any proof, simple or not, or else None within about a second."""
    return _Portfolio(board, tiles, "search", clock).run_briefly()


def find_quick_obstacle(board: Board, tiles: Sequence[Tile], clock: Clock) -> Obstacle | None:
    puzzle = Puzzle.of(board, tiles)
    return area.find_plain_obstacle(puzzle) or arguments.find_familiar(
        puzzle, Effort(FIRST_EFFORT * 4, clock)
    )


class _Portfolio:
    def __init__(self, board: Board, tiles: Sequence[Tile], engine: str, clock: Clock) -> None:
        self.board, self.tiles, self.engine, self.clock = board, tiles, engine, clock
        self.puzzle = Puzzle.of(board, tiles)
        self.name = "z3" if engine == "z3" else "search"
        self.hopeless = False  # a solver has said that there is no tiling
        self.weighed = self.tree_too_large = False
        self.large_weights: Obstacle | None = None  # held back in case a short tree exists

    def run(self) -> Answer:
        for turn in range(_ROUNDS):
            if answer := self._first_answer(self._methods(turn), FIRST_EFFORT * 4**turn):
                return answer
            if self.tree_too_large and (self.hopeless or self.engine == "search"):
                break
        raise ProofTooLarge

    def run_briefly(self) -> Answer | None:
        def plain_tree(effort: Effort) -> Found:
            effort.left *= 10
            return self._finish(case_tree.Search(self.puzzle, effort).run())

        methods = takewhile(lambda method: method[1] != self._weights, self._methods(0))
        return self._first_answer(chain(methods, [("Splitting", plain_tree)]), FIRST_EFFORT)

    def _first_answer(self, methods: Iterable[Method], units: int) -> Answer | None:
        for task, method in methods:
            self.clock.announce(task)
            with suppress(Exhausted):
                if (found := method(Effort(units, self.clock))) is not None:
                    return Answer("z3" if method == self._z3 else self.name, found)
        return None

    def _methods(self, turn: int) -> Iterator[Method]:
        if turn == 0:
            yield "Comparing areas", self._plain
        if self.engine != "z3" and not self.hopeless:
            yield "Searching for a tiling", lambda effort: self._search(turn, effort)
        if self.engine != "z3" and not self.hopeless:
            yield "Tiling the board in bands", lambda effort: self._bands(turn, effort)
        if turn == 0:
            yield "Trying colourings", self._colourings
        if not self.hopeless and (self.engine == "z3" or (self.engine == "auto" and turn > 1)):
            yield "Asking z3 for a tiling", self._z3
        if self.hopeless or turn > 1:
            if not self.weighed:
                yield "Asking z3 for weights", self._weights
                yield "Looking for forced tiles", self._short_tree
                yield "Asking z3 for weights", self._large_weights
            if not self.tree_too_large:
                yield "Splitting into cases", self._tree

    def _plain(self, _: Effort) -> Obstacle | None:
        return area.find_plain_obstacle(self.puzzle) or self._odd_piece()

    def _odd_piece(self) -> Obstacle | None:
        if (unit := area.size_unit(self.puzzle)) < 2 or count_pieces(self.board) < 2:
            return None
        mask, width = padded(self.board)
        odd = [piece for piece in take_pieces(bytearray(mask), width) if len(piece) % unit]
        if not odd:
            return None
        smallest = min(odd, key=len)
        cells = tuple(divmod(square, width) for square in sorted(smallest))
        return area.odd_piece(self.puzzle, cells)

    def _search(self, turn: int, effort: Effort) -> list[Laid] | None:
        effort.spend(self.board.area)
        if effort.left > 4 * _MOST_STATES:
            return None
        sweep = Sweep(self.board, self.tiles, loosened(self.board.area, self.tiles), turn)
        found = search.find_tiling(sweep, Effort(_MOST_STATES, effort))
        self.hopeless = found is None
        return found

    def _bands(self, turn: int, effort: Effort) -> list[Laid] | None:
        longest = max(max(map(abs, cell)) for t in self.tiles for s in t.shapes for cell in s) + 1
        patience = min(int(effort.left) // 15, _MOST_STATES)
        effort.left = (effort.left + FIRST_EFFORT) / 2 + 4 * self.board.area
        return bands.find_tiling(self.board, self.tiles, (4 + 2 * turn) * longest, patience, effort)

    def _z3(self, effort: Effort) -> list[Laid] | None:
        from tilecheck.engines import smt

        found = smt.find_tiling(self.board, self.tiles, effort)
        self.hopeless = found is None
        return found

    def _colourings(self, _: Effort) -> Obstacle | None:
        return arguments.find_familiar(self.puzzle, Effort(_COLOURINGS, self.clock))

    def _weights(self, effort: Effort) -> Obstacle | None:
        effort.left = max(effort.left, _LEAST_FOR_WEIGHTS * self.hopeless)
        self.weighed = self.hopeless  # then this is the last try, even if it runs out
        found = arguments.find_unfamiliar(self.puzzle, effort)
        self.weighed = True
        if found and found.tally and max(map(abs, found.tally.amounts)) > _SMALL_WEIGHT:
            self.large_weights, found = found, None
        return found

    def _large_weights(self, _: Effort) -> Obstacle | None:
        return self.large_weights

    def _short_tree(self, effort: Effort) -> Found | None:
        effort.left = max(effort.left, _LEAST_FOR_WEIGHTS / 3)
        found = find_short_tree(self.puzzle, effort)
        return None if found is None else self._finish(found)

    def _tree(self, effort: Effort) -> Found | None:
        if self.hopeless and self.weighed:  # nothing else is left to try
            effort.left = 1e15
        try:
            return self._finish(
                case_tree.Search(self.puzzle, effort, weigher=arguments.find_any_weights).run()
            )
        except case_tree.TreeTooLarge:
            self.tree_too_large = True
            return None

    def _finish(self, found: case_tree.Proof | list[Laid]) -> Found:
        return found if isinstance(found, list) else case_tree.obstacle_of(found, self.puzzle)
