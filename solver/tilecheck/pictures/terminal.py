"""Pictures made of characters. Colour only ever repeats what the characters already show."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from string import ascii_lowercase

from tilecheck.board.cells import Cell, neighbours
from tilecheck.pictures import strokes
from tilecheck.pictures.blocks import GAP, Block, beside, flowed, width_of
from tilecheck.pictures.scene import (
    Scene,
    axis_step,
    is_all_dominoes,
    is_horizontal,
    middle,
    told_apart,
)

# Indexed by which lines meet: 1 for up, 2 for down, 4 for left and 8 for right.
_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_ASCII_CORNERS = " ++|++++++++-+++"
_LINKS = "▪╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
_PATH = " ║║║═╝╗╣═╚╔╠═╩╦╬"
_GLYPHS: dict[str, str] = {"black": "B", "white": "w", "cross": "x", "ring": "o", "query": "?"}
# Each sets the text's colour as well as the background, to suit dark and light terminals alike.
_PAINT = {
    "black": "38;5;231;48;5;240",
    "white": "38;5;16;48;5;254",
    "cross": "1;38;5;231;48;5;160",
    "ring": "1;38;5;16;48;5;117",
    "query": "1;38;5;16;48;5;221",
    "plain": "38;5;244;48;5;254",
    "number": "38;5;16;48;5;254",
    "faint": "2",
    "path": "1;38;5;160",
    "frame": "1;38;5;33",
}
_TINTS = {"across": 223, "down": 110, "green": 151, "pink": 218, "violet": 183, "teal": 116}
_TINTS |= {"orange": 216, "olive": 186, "grid": 250, "red": 210, "cell": 254}
_TINTS |= {"brick": 203, "sun": 221, "sky": 68}
_PAINT |= {name: f"38;5;16;48;5;{code}" for name, code in _TINTS.items()}


@dataclass(frozen=True)
class Style:
    colour: bool = False
    unicode: bool = True

    def paint(self, text: str, name: str) -> str:
        return f"\x1b[{_PAINT[name]}m{text}\x1b[0m" if self.colour else text


def size_of(scene: Scene, walls: bool) -> tuple[int, int]:
    """The lines and the columns that `draw` would take, without its legend."""
    width = _margin(scene) + 1 + _pitch(scene, walls) * len(scene.columns)
    return (2 * len(scene.rows) + 2 if walls else len(scene.rows) + 1), width


def draw(scene: Scene, style: Style, walls: bool) -> Block:
    """With `walls`, tiles are boxes that show their labels. Without, a row takes just one line."""
    if walls:
        lines = _with_walls(scene, style, _pitch(scene, walls))
        gap = " " * _margin(scene)
        body = [
            (_row_number(scene, style, scene.rows[y // 2]) if y % 2 else gap) + line
            for y, line in enumerate(lines)
        ]
    else:
        body = _compact(scene, style)
    return [line.rstrip() for line in (_column_numbers(scene, style, walls), *body)]


def boxes(scene: Scene, style: Style) -> Block:
    """Unlabelled tiles with their walls, and no axes."""
    return _with_walls(scene, style, 4 if len(scene.columns) <= 4 else 3)


def draw_with_key(scene: Scene, style: Style, walls: bool, width: int) -> Block:
    """The legend and the insets stand beside the board where there is room, and else under it."""
    board, key = draw(scene, style, walls), legend(scene, style)
    if not scene.insets:
        return [*board, "", *key] if key else board
    room = width - width_of(board) - 2 * GAP
    gap = [""] * bool(key)
    if width_of(side := ["", *key, *gap, *insets(scene, style, room)]) <= room:
        return beside([board, side], 2 * GAP)
    return [*board, "", *key, *gap, *insets(scene, style, width)]


def insets(scene: Scene, style: Style, width: int) -> Block:
    return flowed((inset(each, style) for each in scene.insets), width)


def inset(scene: Scene, style: Style) -> Block:
    """A small scene without its axes or holes, and its title under it."""
    pitch = max([2, *(len(str(number)) + 1 for number in scene.numbers.values())])
    shown = _squares(scene, style, pitch)
    rows = ["".join(shown.get((r, c), " " * pitch) for c in scene.columns) for r in scene.rows]
    return [*rows, *(" " + line for line in scene.title.splitlines())]


def legend(scene: Scene, style: Style) -> list[str]:
    return [
        f"{style.paint(_GLYPHS.get(mark, ' '), mark)}  {text}" if mark else text
        for mark, text in scene.legend
    ]


def _margin(scene: Scene) -> int:
    return len(str(scene.rows[-1])) + 1


def _patch(scene: Scene, cell: Cell) -> str:
    fill, text = scene.patches[cell]
    mark = _GLYPHS[scene.marks[cell]] if cell in scene.marks else ""
    mark = f"({mark})" if mark and cell in scene.crowns else mark  # apart from a terrain's letters
    return (
        {"black": "B", "white": "w"}.get(fill, "") + text + "*" * scene.crowns.get(cell, 0) + mark
    )


def _pitch(scene: Scene, walls: bool) -> int:
    patches = [_patch(scene, cell) for cell in scene.patches]
    if walls:
        least = 3 if len(scene.columns) <= 18 or is_all_dominoes(scene.tiles) else 2
        texts = (*scene.labels, *scene.numbers.values(), *patches)
        return 1 + max([least, *(len(str(text)) for text in texts)])
    if scene.tiles:
        return 2
    roomy = 3 if len(scene.columns) <= (14 if scene.insets else 24) else 2
    if len(scene.columns) <= 12:  # such as a window on a large board: number every column
        roomy = max(roomy, 1 + len(str(scene.columns[-1])))
    return max([roomy, *(1 + len(str(text)) for text in (*scene.numbers.values(), *patches))])


def _column_numbers(scene: Scene, style: Style, walls: bool) -> str:
    pitch = _pitch(scene, walls)
    step = axis_step(scene.columns[-1], pitch - 1)
    labelled = [column for column in scene.columns if column % step == 0]
    line = ""
    for column in labelled:
        end = _margin(scene) + pitch * (column - scene.columns[0] + 1) - (pitch > 2)
        line += str(column).rjust(end - len(line))
    return style.paint(line, "faint")


def _row_number(scene: Scene, style: Style, row: int) -> str:
    return style.paint(f"{row} ".rjust(_margin(scene)), "faint")


def _squares(scene: Scene, style: Style, pitch: int) -> dict[Cell, str]:
    """Each cell in view, as if no tile lay on it."""

    def square(cell: Cell) -> str:
        if cell in scene.patches:
            paint = scene.marks.get(cell, scene.patches[cell][0])
            return style.paint(_centred(_patch(scene, cell), pitch), paint)
        if cell in scene.marks:
            return style.paint(_centred(_GLYPHS[scene.marks[cell]], pitch), scene.marks[cell])
        if (number := scene.numbers.get(cell)) is not None:
            return style.paint(_centred(str(number), pitch), scene.tints.get(number, "number"))
        return style.paint(_centred("#", pitch), "plain")

    cells = ((row, column) for row in scene.rows for column in scene.columns)
    return {cell: square(cell) for cell in cells if cell in scene.region}


def _centred(text: str, pitch: int) -> str:
    return text.rjust(pitch - 1) + " " if 2 < pitch > len(text) else text.rjust(pitch)


def _compact(scene: Scene, style: Style) -> Block:
    """A tile is a line through its cells. In ASCII it is an arrow, or a letter of its own."""
    pitch = _pitch(scene, walls=False)
    shown = _squares(scene, style, pitch)
    arrows = is_all_dominoes(scene.tiles)
    for (tile, fill, _), letter in zip(scene.labelled(), told_apart(scene.tiles), strict=True):
        for cell in tile:
            up, left, right, down = (near in tile for near in neighbours(cell))
            if style.unicode:
                text = " ━"[left] + _LINKS[up + 2 * down + 4 * left + 8 * right]
            elif arrows:
                text = ((" ^", " v"), (" <", "->"))[is_horizontal(tile)][up or left]
            else:
                text = " " + ascii_lowercase[letter % 26]
            shown[cell] = style.paint(text, fill)
    hole = style.paint(_centred("·" if style.unicode else ".", pitch), "faint")
    return [
        _row_number(scene, style, row)
        + "".join(shown.get((row, column), hole) for column in scene.columns)
        for row in scene.rows
    ]


def _with_walls(scene: Scene, style: Style, pitch: int) -> Block:
    """Paint a grid of characters: the walls first, then the inside of each tile."""
    corners = _CORNERS if style.unicode else _ASCII_CORNERS
    owner = {cell: index for index, tile in enumerate(scene.tiles) for cell in tile}

    def whose(cell: Cell) -> int:
        return owner.get(cell, -1 if cell in scene.region else -2)

    def wall(one: Cell, other: Cell) -> bool:
        return whose(one) != whose(other)

    top, left = scene.rows[0], scene.columns[0]
    height, width = 2 * len(scene.rows) + 1, pitch * len(scene.columns) + 1
    grid = [[" "] * width for _ in range(height)]
    paints: dict[tuple[int, int], str] = {}
    for r in range(top, scene.rows[-1] + 2):
        for c in range(left, scene.columns[-1] + 2):
            y, x = 2 * (r - top), pitch * (c - left)  # the top left corner of square (r, c)
            up, back = wall((r - 1, c - 1), (r - 1, c)), wall((r - 1, c - 1), (r, c - 1))
            down, on = wall((r, c - 1), (r, c)), wall((r - 1, c), (r, c))
            grid[y][x] = corners[up + 2 * down + 4 * back + 8 * on]
            if on and c in scene.columns:
                grid[y][x + 1 : x + pitch] = corners[12] * (pitch - 1)
            if down and r in scene.rows:
                grid[y + 1][x] = corners[3]
            if scene.shows((r, c)) and (r, c) in owner:
                inside = ((y + dy, x + dx) for dy in range(2) for dx in range(pitch))
                blank = [(i, j) for i, j in inside if grid[i][j] == " "]
                paints.update(dict.fromkeys(blank, scene.fills[owner[r, c]]))
    bare = _squares(scene, style, pitch - 1)
    hole = style.paint(_centred("·" if style.unicode else ".", pitch - 1), "faint")
    for r in scene.rows:
        for c in scene.columns:
            if (r, c) not in owner:
                y, x = 2 * (r - top) + 1, pitch * (c - left) + 1
                grid[y][x : x + pitch - 1] = [bare.get((r, c), hole)] + [""] * (pitch - 2)
    for at, lines in strokes.along(strokes.around_frames(scene), pitch).items():
        grid[at[0]][at[1]], paints[at] = _LINKS[lines] if style.unicode else "@", "frame"
    for at, lines in strokes.along(pairwise(scene.path), pitch).items():
        grid[at[0]][at[1]], paints[at] = _PATH[lines] if style.unicode else "*", "path"
    for (r, c), mark in scene.marks.items():
        if (r, c) in owner:
            grid[2 * (r - top) + 1][pitch * (c - left) + pitch // 2] = _GLYPHS[mark]
    for tile, _, label in scene.labelled():
        row, column = middle(tile)
        y, x = int(2 * (row - top)) + 1, int(pitch * (column - left + 0.5) + 1 - len(label) / 2)
        if 0 <= y < height and 0 <= x <= width - len(label):
            grid[y][x : x + len(label)] = label
    drawn = []
    for y, line in enumerate(grid):
        runs = groupby(((paints.get((y, x)), char) for x, char in enumerate(line)), itemgetter(0))
        texts = [(paint, "".join(char for _, char in run)) for paint, run in runs]
        drawn.append("".join(style.paint(t, paint) if paint else t for paint, t in texts))
    return drawn
