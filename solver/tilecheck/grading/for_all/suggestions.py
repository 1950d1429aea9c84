"""The forms that are offered for a sentence that is not understood. They give no answer away."""

from tilecheck.grading.language import suggestions

EXAMPLES = (
    """
Use induction on n.
Base case n = 7:
Step: assume the claim for n, and prove it for n + 7.
Step: let n >= 7, and assume the claim for all smaller n.
Take a board of size 7 x (n+7).
Case n is odd:
Suppose n = 7k + 1.
Write n = 7k.
Let m = 7^n.
Then m is even or n is even.
By symmetry, assume m is even.
By symmetry, assume the missing cell is in the top-left square.
Split the board into a 7 x 7 part and a 7 x n part.
Split the board into columns 1 to 7 and columns 8 to n.
Split the board into nine squares of side m.
Split the board into 7x7 blocks.
Place a tile on (1, n), (2, n).
Now each square has exactly one cell missing.
Each 7x7 block can be tiled like this:
The board is a single tile.
Tile each row with horizontal tiles.
By the hypothesis, the 7 x n part can be tiled.
By the base case, the 7 x 7 part can be tiled.
By the earlier result, each 7 x n part can be tiled.
Here is a closed tour:
The colours alternate along the tour.
The missing cells cut the tour into paths.
Each path has an even number of cells.
Lay dominoes along each path.
Conversely, suppose 7 does not divide n.
But mn is not a multiple of 7.
So the board can be tiled.
So there is no tiling.
""".strip().splitlines()
    + suggestions.EXAMPLES[: suggestions.EXAMPLES.index("Suppose there is a tiling.") - 1]
)

FOR_STRIPS = """
Let b(n) be the number of tilings of the 7 x n board with (1,1) missing.
Take a board for b(n).
Consider the tile covering (7,1).
Case (6,1)-(7,1):
Then (7,1) can only be covered by (7,1)-(7,2).
This leaves a board counted by a(n-7).
End of cases.
So b(n) = a(n-7) + b(n-1).
a(0) = 7 and a(1) = 7.
""".strip().splitlines()
