"""Short games in canonical form, after Berlekamp, Conway and Guy. V is Left, and counts positive.

A game is its number in a `Games`, so two are equal exactly when their numbers are. Numbers and
stops are whole multiples of 1 / ONE. That is exact, as a game of n moves halves at most n times.
"""

from collections.abc import Iterable

from tilecheck.kernel.domineering import MAX_SQUARES

ONE: int = 2 ** (MAX_SQUARES // 2)

Game = int
Options = tuple[Game, ...]


class Games:
    """
    >>> games = Games()
    >>> one = games.number(ONE)
    >>> half = games.of([games.zero], [one])
    >>> games.add(half, half) == one
    True
    """

    def __init__(self) -> None:
        self.left: list[Options] = []
        self.right: list[Options] = []
        self.left_stop: list[int] = []  # the number that play reaches if Left starts
        self.right_stop: list[int] = []
        self.is_number: list[bool] = []
        self._known: dict[tuple[Options, Options], Game] = {}
        self._numbers: dict[int, Game] = {}
        self._at_most: dict[int, bool] = {}
        self._sums: dict[int, Game] = {}
        self._negatives: dict[Game, Game] = {}
        self.zero = self._canonical((), ())

    def number(self, value: int) -> Game:
        """The number `value / ONE`."""
        if value % ONE and value not in self._numbers:
            step = value & -value
            self._canonical((self.number(value - step),), (self.number(value + step),))
        elif value not in self._numbers:
            for whole in range(0, value, ONE if value > 0 else -ONE):
                nearer = (self._numbers[whole],)
                self._canonical(*((nearer, ()) if value > 0 else ((), nearer)))
        return self._numbers[value]

    def _canonical(self, left: Options, right: Options) -> Game:
        """The game with these options, which must be sorted and beyond simplifying."""
        if (game := self._known.get((left, right))) is not None:
            return game
        game = self._known[left, right] = len(self.left)
        high = max((self.right_stop[option] for option in left), default=None)
        low = min((self.left_stop[option] for option in right), default=None)
        if high is None:
            high = -ONE if low is None else low - 2 * ONE
        if low is None:
            low = high + 2 * ONE
        if is_number := high < low:
            high = low = (high + low) // 2
            self._numbers[high] = game
        self.left.append(left)
        self.right.append(right)
        self.left_stop.append(high)
        self.right_stop.append(low)
        self.is_number.append(is_number)
        return game

    def at_most(self, g: Game, h: Game) -> bool:
        """Whether Left does at least as well with `h` as with `g`, in every sum."""
        high, low = self.left_stop, self.right_stop
        if high[g] > high[h] or low[g] > low[h]:
            return False
        if g == h or high[g] < low[h]:
            return True
        if (known := self._at_most.get(key := g << 32 | h)) is None:
            known = self._at_most[key] = not (
                any(self.at_most(h, option) for option in self.left[g])
                or any(self.at_most(option, g) for option in self.right[h])
            )
        return known

    def of(self, lefts: Iterable[Game], rights: Iterable[Game]) -> Game:
        """The game in which Left may move to `lefts`, and Right to `rights`."""
        left, right = self._best(lefts, True), self._best(rights, False)
        if (game := self._known.get((left, right))) is None:
            game = self._known[left, right] = self._simplified(left, right)
        return game

    def _best(self, options: Iterable[Game], for_left: bool) -> Options:
        """Without those that another dominates."""
        high, low, at_most = self.left_stop, self.right_stop, self.at_most
        kept: list[Game] = []
        for option in sorted(
            set(options), key=(low if for_left else high).__getitem__, reverse=for_left
        ):
            for other in kept:
                if at_most(option, other) if for_left else at_most(other, option):
                    break
            else:
                kept = [
                    other
                    for other in kept
                    if not (at_most(other, option) if for_left else at_most(option, other))
                ]
                kept.append(option)
        return tuple(sorted(kept))

    def _simplified(self, left: Options, right: Options) -> Game:
        """Bypass each option that the other player can reverse."""
        below: dict[Game, bool] = {}
        above: dict[Game, bool] = {}

        def is_below(h: Game) -> bool:
            if h not in below:
                below[h] = not (
                    any(self.at_most(option, h) for option in right)
                    or any(map(is_above, self.left[h]))
                )
            return below[h]

        def is_above(h: Game) -> bool:
            if h not in above:
                above[h] = not (
                    any(self.at_most(h, option) for option in left)
                    or any(map(is_below, self.right[h]))
                )
            return above[h]

        def bypassed(options: Options, for_left: bool) -> Options:
            own, other = (self.left, self.right) if for_left else (self.right, self.left)
            waiting, kept = list(options), []
            while waiting:
                option = waiting.pop()
                back = next(filter(is_below if for_left else is_above, other[option]), None)
                if back is None:
                    kept.append(option)
                else:
                    waiting += own[back]
            return self._best(kept, for_left)

        return self._canonical(bypassed(left, True), bypassed(right, False))

    def add(self, g: Game, h: Game) -> Game:
        if g > h:
            g, h = h, g
        if g == self.zero:
            return h
        if (total := self._sums.get(key := g << 32 | h)) is None:
            total = self._sums[key] = self._add(g, h)
        return total

    def _add(self, g: Game, h: Game) -> Game:
        moving = [(a, b) for a, b in ((g, h), (h, g)) if not self.is_number[a]]
        if not moving:  # otherwise nobody needs to move in a number
            return self.number(self.left_stop[g] + self.left_stop[h])
        return self.of(
            [self.add(option, b) for a, b in moving for option in self.left[a]],
            [self.add(option, b) for a, b in moving for option in self.right[a]],
        )

    def negative(self, g: Game) -> Game:
        """The game with the players exchanged."""
        if self.is_number[g]:
            return self.number(-self.left_stop[g])
        if g not in self._negatives:
            left, right = (
                tuple(sorted(map(self.negative, side[g]))) for side in (self.right, self.left)
            )
            self._negatives[g] = self._canonical(left, right)
        return self._negatives[g]
