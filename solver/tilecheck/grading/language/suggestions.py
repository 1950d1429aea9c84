"""For a sentence that is not understood, the nearest one that is.

The examples are about no board in particular, so that they give no answer away.
"""

import itertools
from collections.abc import Sequence
from functools import cache, lru_cache

from tilecheck.errors import quote
from tilecheck.grading.language.vocabulary import synonyms
from tilecheck.grading.language.words import read_words

EXAMPLES = """
Colour the board like a chessboard, with (1,1) black.
Colour the odd rows black and the rest white.
Colour each cell by (row + column) mod 7.
Colour the board as follows:
Mark the cells whose row and column are both multiples of 7.
Mark (1,1), (1,3) and (3,1).
Give black cells weight 1 and white cells weight -1.
Write these numbers in the cells:
The board has 35 cells.
There are 18 black cells and 17 white cells.
The board has 12 cells of colour 0.
The two removed cells have the same colour.
The weights add up to 7.
Every tile covers 1 cell of each colour.
Each horizontal tile covers 0 or 7 black cells.
Each tile covers at most 7 marked cells.
The weights under each tile add up to a multiple of 7.
So there are 9 tiles.
Let a be the number of tiles that cover 7 black cells.
Then a + b = 9.
So the tiles cover as many black cells as white cells.
So the tiles cover an odd number of black cells, because 9 is odd.
Contradiction, because 18 is even.
Cells (1,2), (2,1) and (3,2) have only 2 neighbours.
Suppose there is a tiling.
Cell (1,1) can only be covered by (1,1)-(1,2).
Then cell (2,1) cannot be covered.
Consider the tile covering (1,1).
Case (1,1)-(1,2):
End of cases.
By symmetry, this case is impossible too.
By symmetry, assume (1,1) is covered by (1,1)-(1,2).
Here is a tiling:
Split the board into 7x7 blocks.
Split the board into rows 1 to 3 and rows 4 to 5.
Each 7x7 block can be tiled like this:
Tile each row with horizontal tiles.
Suppose a tiling has no fault line.
There are 7 inner lines.
Each line has an even number of cells on each side.
So each line is crossed by at least 7 tiles.
Each tile crosses at most 1 line.
So every tiling has a fault line.
So there is no tiling.
So the board can be tiled.
""".strip().splitlines()

_STEMS = ["cell", "tile", "cover", "has", "is", "each", "so", "colour", "weight", "domino"]


@cache
def _stems() -> dict[str, str]:
    stems = {word: stem for stem in reversed(_STEMS) for word in synonyms(stem)}
    return stems | dict.fromkeys(["domino", "dominoes", "tromino", "tetromino", "bar"], "tile")


@lru_cache(maxsize=4 * len(EXAMPLES))
def _features(sentence: str) -> frozenset[object]:
    """Its words, and its pairs of words."""
    keys = [_stems().get(key, key) for key in read_words(sentence[:400]).keys]
    return frozenset([*keys, *itertools.pairwise(keys)])


def suggestion(sentence: str, examples: Sequence[str] = EXAMPLES) -> str:
    """
    >>> suggestion("Paint it like a fancy chessboard").split(": ")[1]
    '"Colour the board like a chessboard, with (1,1) black."'
    """
    ours = _features(sentence)
    nearest = max(examples, key=lambda e: len(ours & _features(e)) / len(ours | _features(e)))
    return f'{quote(sentence)} was not understood. The nearest form that is: "{nearest}"'
