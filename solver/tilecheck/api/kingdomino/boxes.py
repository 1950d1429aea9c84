"""The sizes of box that suit four players and two, and why another does not."""

import re
from itertools import islice

from tilecheck.api.page import Page
from tilecheck.errors import Unreadable, plural, quote
from tilecheck.games.kingdomino.sizes import sizes

MAX_LISTED = 1000


class Boxes:
    def __init__(self, first: int, sides: str) -> None:
        if not 1 <= first <= MAX_LISTED:
            raise Unreadable("--first", f"{first} cannot be listed", f"ask for 1 to {MAX_LISTED:,}")
        if not (found := re.fullmatch(r"\s*([1-9][0-9]{0,99})[\s,;]+([1-9][0-9]{0,99})\s*", sides)):
            raise Unreadable("--try", f"{quote(sides)} is not two sides", "write p,q as in 5,7")
        self.solutions = list(islice(sizes(), first))
        self.p, self.q = int(found[1]), int(found[2])

    @property
    def explanation(self) -> str:
        p, q = self.p, self.q
        four, two = 4 * ((p * p - 1) // 2), 2 * ((q * q - 1) // 2)
        start = f"With p = {p} and q = {q}, 2p^2 - q^2 is {2 * p * p - q * q}."
        if 2 * p * p - q * q == 1:
            return f"{start} Both games use up a box of {plural(four, 'domino')}."
        even = [
            f" Also {side} is even, so a castle leaves an odd number of squares in that grid."
            for side in dict.fromkeys((p, q))
            if side % 2 == 0
        ]
        return (
            f"{start} Four {p}x{p} kingdoms have room for {plural(four, 'domino')}, and two "
            f"{q}x{q} ones for {two:,}.{''.join(even)}"
        )

    def text(self, page: Page) -> list[str]:
        why = (
            "With n dominoes and a castle each, four players fill p x p kingdoms if 2n + 4 = 4p^2, "
            "and two fill q x q ones if 2n + 2 = 2q^2. Both hold just when 2p^2 - q^2 = 1 and "
            "n = q^2 - 1. From each solution, (3p + 2q, 4p + 3q) is the next."
        )
        rows = [("p", "q", "n"), *(tuple(map(str, each)) for each in self.solutions)]
        table = [
            "  "
            + "  ".join(text.rjust(len(last)) for text, last in zip(row, rows[-1], strict=True))
            for row in rows
        ]
        return [*page.entry("Boxes", why), "", *table, "", *page.entry("Tried", self.explanation)]

    def as_dict(self) -> dict[str, object]:
        """Numbers are strings, since they outgrow doubles."""
        tried = {"p": str(self.p), "q": str(self.q), "works": 2 * self.p**2 - self.q**2 == 1}
        return {
            "solutions": [dict(zip("pqn", map(str, each), strict=True)) for each in self.solutions],
            "tried": tried | {"text": self.explanation},
        }
