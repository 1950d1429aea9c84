"""The squares, and the 48 dominoes of the box."""

from typing import NamedTuple

TERRAINS = ("field", "forest", "sea", "pasture", "swamp", "mountain")

_IN_ORDER = """
field/field field/field forest/forest forest/forest forest/forest forest/forest sea/sea sea/sea
sea/sea pasture/pasture pasture/pasture swamp/swamp field/forest field/sea field/pasture
field/swamp forest/sea forest/pasture field1/forest field1/sea field1/pasture field1/swamp
field1/mountain forest1/field forest1/field forest1/field forest1/field forest1/sea
forest1/pasture sea1/field sea1/field sea1/forest sea1/forest sea1/forest sea1/forest
field/pasture1 sea/pasture1 field/swamp1 pasture/swamp1 mountain1/field field/pasture2
sea/pasture2 field/swamp2 pasture/swamp2 mountain2/field swamp/mountain2 swamp/mountain2
field/mountain3
"""


class Square(NamedTuple):
    terrain: str
    crowns: int = 0

    def __str__(self) -> str:
        return f"{self.terrain}{self.crowns or ''}"


class Domino(NamedTuple):
    """`number` is the one on its back."""

    number: int
    one: Square
    other: Square

    @property
    def faces(self) -> tuple[Square, ...]:
        """The same whichever way it is turned."""
        return tuple(sorted((self.one, self.other)))

    def __str__(self) -> str:
        return f"{self.one}/{self.other}"


def _square(word: str) -> Square:
    terrain = word.rstrip("123")
    return Square(terrain, int(word[len(terrain) :] or 0))


BOX = tuple(
    Domino(number, *map(_square, pair.split("/")))
    for number, pair in enumerate(_IN_ORDER.split(), 1)
)
