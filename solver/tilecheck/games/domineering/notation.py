"""Values as books write them: `1/2`, `*`, `-1*`, `{1|-1}`."""

from fractions import Fraction
from functools import cache

from tilecheck.errors import TooLarge
from tilecheck.games.domineering.algebra import ONE, Game, Games

MAX_LENGTH = 1_000_000


def stops(games: Games, game: Game) -> tuple[Fraction, Fraction]:
    """The number that best play reaches when V starts, and when H starts."""
    return Fraction(games.left_stop[game], ONE), Fraction(games.right_stop[game], ONE)


def stars(games: Games, game: Game) -> int | None:
    """The n for which the game is a number plus *n, if there is one."""
    if games.is_number[game]:
        return 0
    options = games.left[game]
    if options != games.right[game] or len({games.left_stop[each] for each in options}) > 1:
        return None
    lesser = {stars(games, each) for each in options}
    return len(options) if lesser == set(range(len(options))) else None


def written(games: Games, game: Game) -> str:
    """
    >>> games = Games()
    >>> one, star = games.number(ONE), games.of([games.zero], [games.zero])
    >>> written(games, games.add(games.of([games.zero], [one]), star))
    '1/2*'
    >>> written(games, games.of([one, games.zero], [games.negative(one)]))
    '{1|-1}'
    """

    @cache
    def write(g: Game) -> str:
        if (nim := stars(games, g)) is not None:
            number = stops(games, g)[0]
            return f"{number or ''}*{nim if nim > 1 else ''}" if nim else str(number)
        left, right = (
            ", ".join(sorted(map(write, side[g]), key=lambda text: (len(text), text)))
            for side in (games.left, games.right)
        )
        if len(left) + len(right) > MAX_LENGTH:
            cause = f"its value takes more than {MAX_LENGTH:,} characters to write"
            raise TooLarge("board", cause, "ask for the value of fewer components at a time")
        return f"{{{left}|{right}}}"

    return write(game)
