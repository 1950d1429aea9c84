"""The border of a polyomino, as closed paths."""

Point = tuple[int, int]  # (x, y), with y growing down


def outline(squares: list[Point], gap: float) -> list[list[tuple[float, float]]]:
    """The corners of each path, moved in by `gap`. A square is given by its top left corner.

    >>> outline([(0, 0), (1, 0)], 0.25)
    [[(1.75, 0.25), (1.75, 0.75), (0.25, 0.75), (0.25, 0.25)]]
    """
    # Each side that faces outwards, as its start and its direction, with the inside on its right.
    inside, sides = set(squares), set()
    for x, y in squares:
        start, (dx, dy) = (x, y), (1, 0)
        for _ in range(4):
            if (x + dy, y - dx) not in inside:
                sides.add((start, (dx, dy)))
            start, (dx, dy) = (start[0] + dx, start[1] + dy), (-dy, dx)
    paths = []
    while sides:
        path, first = [], min(sides)
        side = first
        while side in sides:
            sides.remove(side)
            (x, y), (dx, dy) = side
            x, y = x + dx, y + dy
            turns = [((x, y), way) for way in ((-dy, dx), (dx, dy), (dy, -dx))]
            side = next(turn for turn in turns if turn in sides or turn == first)
            if (on := side[1]) != (dx, dy):
                path.append((x - gap * (dy + on[1]), y + gap * (dx + on[0])))
        paths.append(path)
    return paths
