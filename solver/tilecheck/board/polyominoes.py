"""The names of the polyominoes of up to five cells."""

from tilecheck.board.tiles import Shape, orientations, shape_of

# Each is drawn as its letter stands, except that bars lie flat as the domino does.
PICTURES = {
    "monomino": "#",
    "domino": "##",
    "I3": "###",
    "L3": "#./##",
    "I4": "####",
    "O4": "##/##",
    "T4": "###/.#.",
    "L4": "#./#./##",
    "J4": ".#/.#/##",
    "S4": ".##/##.",
    "Z4": "##./.##",
    "F5": ".##/##./.#.",
    "I5": "#####",
    "L5": "#./#./#./##",
    "N5": ".#/.#/##/#.",
    "P5": "##/##/#.",
    "T5": "###/.#./.#.",
    "U5": "#.#/###",
    "V5": "#../#../###",
    "W5": "#../##./.##",
    "X5": ".#./###/.#.",
    "Y5": ".#/##/.#/.#",
    "Z5": "##./.#./.##",
}
OTHER_NAMES = {"O1": "monomino", "I1": "monomino", "I2": "domino", "V3": "L3", "N4": "S4"}
SIZES = {"tromino": 3, "triomino": 3, "tetromino": 4, "pentomino": 5}


def drawn(picture: str) -> Shape:
    """The shape of a picture that has `/` between its rows."""
    lines = enumerate(picture.split("/"))
    return shape_of((r, c) for r, line in lines for c, mark in enumerate(line) if mark == "#")


def picture_of(shape: Shape) -> str:
    """The reverse of `drawn`.

    >>> picture_of(drawn("..#./.##."))
    '.#/##'
    """
    cells, columns = set(shape), [column for _, column in shape]
    return "/".join(
        "".join(".#"[(r, c) in cells] for c in range(min(columns), max(columns) + 1))
        for r in range(shape[-1][0] + 1)
    )


def members(size: int, *, turns: bool, flips: bool) -> list[Shape]:
    """The polyominoes of one size that differ when only these moves are allowed.

    >>> [len(members(4, turns=t, flips=f)) for t, f in [(1, 1), (1, 0), (0, 0)]]
    [5, 7, 19]
    """
    found: dict[tuple[Shape, ...], Shape] = {}
    for named in map(drawn, PICTURES.values()):
        if len(named) == size:
            for shape in (named, *orientations(named)):
                found.setdefault(orientations(shape, turns=turns, flips=flips), shape)
    return list(found.values())


def name_of(shape: Shape, by_sides: bool) -> str:
    """A name that `--tiles` reads as this shape, up to turns and flips.

    >>> name_of(drawn("###"), by_sides=False), name_of(drawn("###"), by_sides=True)
    ('I3', '1x3')
    """
    picture = picture_of(shape)
    rows = picture.count("/") + 1
    plain = picture if "." in picture else f"{rows}x{len(shape) // rows}"
    if len(shape) > 5 or (by_sides and len(shape) > 2 and plain != picture):
        return plain
    for flips in (False, True):  # so that J4 is not called L4
        for name, known in PICTURES.items():
            if drawn(known) in orientations(shape, flips=flips):
                return name
    return plain
