"""Random boards and tile sets, drawn so that the area alone seldom settles them."""

from collections import Counter
from random import Random
from typing import NamedTuple

from tilecheck import Board, Cell
from tilecheck.board.polyominoes import PICTURES
from tilecheck.board.tile_sets import read_tiles

LONGEST_SIDE = 8


class Puzzle(NamedTuple):
    board: Board
    tiles: str


def draw_puzzle(random: Random) -> Puzzle:
    """Lay tiles at random, and make the board from them. Then mostly move a cell or a count."""
    shapes = ["domino"] if random.random() < 0.3 else _shapes(random)
    rows, columns = (random.randint(3, LONGEST_SIDE) for _ in range(2))
    squares = [(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)]
    cells, laid = _lay(random, shapes, squares)
    counted = [shape for shape in shapes if random.random() < 0.3]
    for _ in range(random.choice((0, 1, 2, 2, 3, 4))):
        if counted and random.random() < 0.4:
            laid[random.choice(counted)] += 1
            fewer = random.choice(shapes)
            laid[fewer] = max(laid[fewer] - 1, 0)
        elif cells:
            cells.remove(random.choice(sorted(cells)))
            cells.add(random.choice([square for square in squares if square not in cells]))
    entries = []
    for shape in shapes:
        name, colon, moves = shape.partition(":")
        entries.append(name + f":{laid[shape]}" * (shape in counted) + colon + moves)
    return Puzzle(Board(cells), ",".join(entries))


def _shapes(random: Random) -> list[str]:
    """No two are congruent, so each is a kind of its own."""
    pictures = sorted({read_tiles(picture): picture for picture in PICTURES.values()}.values())
    small = [picture for picture in pictures if picture.count("#") < 5]
    chosen = random.sample(random.choice((small, small, pictures)), random.choice((1, 1, 2, 2, 3)))
    return [picture + random.choice(("", "", ":rotate", ":fixed")) for picture in chosen]


def _lay(random: Random, shapes: list[str], squares: list[Cell]) -> tuple[set[Cell], Counter[str]]:
    """The cells that are covered, and the number of tiles of each shape."""
    bare, laid = set(squares), Counter[str]()
    ways = [(shape, way) for shape in shapes for way in read_tiles(shape)[0].shapes]
    for row, column in squares:
        for shape, way in random.sample(ways, len(ways)):
            tile = {(row + down, column + across) for down, across in way}
            if tile <= bare and random.random() < 0.95:
                bare -= tile
                laid[shape] += 1
    return set(squares) - bare, laid
