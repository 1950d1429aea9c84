"""Pictures made of characters. Colour only ever repeats what the characters already show."""

from dataclasses import dataclass

from tilecheck.board.cells import Cell
from tilecheck.pictures.scene import Mark, Scene, axis_step, is_horizontal

# Indexed by which walls meet: 1 for up, 2 for down, 4 for left and 8 for right.
_CORNERS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
_ASCII_CORNERS = " ++|++++++++-+++"
_GLYPHS: dict[Mark, str] = {"black": "B", "white": "w", "cross": "x", "ring": "o"}
# Each sets the text's colour as well as the background, to suit dark and light terminals alike.
_PAINT = {
    "black": "38;5;231;48;5;240",
    "white": "38;5;16;48;5;254",
    "cross": "1;38;5;231;48;5;160",
    "ring": "1;38;5;16;48;5;117",
    "plain": "38;5;244;48;5;254",
    "number": "38;5;16;48;5;254",
    "across": "38;5;16;48;5;223",
    "down": "38;5;16;48;5;110",
    "faint": "2",
}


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


def draw(scene: Scene, style: Style, walls: bool) -> list[str]:
    """With `walls`, tiles are boxes that show their ranks. Without, a row takes just one line."""
    body = _with_walls(scene, style) if walls else _compact(scene, style)
    return [line.rstrip() for line in (_column_numbers(scene, style, walls), *body)]


def legend(scene: Scene, style: Style) -> list[str]:
    return [
        f"{style.paint(_GLYPHS[mark], mark)}  {text}" if mark else text
        for mark, text in scene.legend
    ]


def _margin(scene: Scene) -> int:
    return len(str(scene.rows[-1])) + 1


def _pitch(scene: Scene, walls: bool) -> int:
    if walls:
        return 1 + max(3, len(str(len(scene.tiles) - 1)))
    if scene.tiles:
        return 2
    roomy = 3 if len(scene.columns) <= 24 else 2
    if len(scene.columns) <= 12:  # such as a window on a large board: number every column
        roomy = max(roomy, 1 + len(str(scene.columns[-1])))
    return max(roomy, 1 + len(str(len(scene.numbers))))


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


def _compact(scene: Scene, style: Style) -> list[str]:
    pitch = _pitch(scene, walls=False)

    def square(text: str) -> str:
        return text.rjust(pitch - 1) + " " if 2 < pitch > len(text) else text.rjust(pitch)

    shown = {cell: style.paint(square(str(n)), "number") for cell, n in scene.numbers.items()}
    shown |= {cell: style.paint(square(_GLYPHS[m]), m) for cell, m in scene.marks.items()}
    across, down = ((" ╺", "━╸"), (" ╻", " ╹")) if style.unicode else ((" <", "->"), (" ^", " v"))
    for tile in scene.tiles:
        halves, paint = (across, "across") if is_horizontal(tile) else (down, "down")
        shown |= {cell: style.paint(half, paint) for cell, half in zip(tile, halves, strict=True)}
    plain = style.paint(square("#"), "plain")
    hole = style.paint(square("·" if style.unicode else "."), "faint")
    return [
        _row_number(scene, style, row)
        + "".join(
            shown.get((row, column), plain) if (row, column) in scene.region else hole
            for column in scene.columns
        )
        for row in scene.rows
    ]


def _with_walls(scene: Scene, style: Style) -> list[str]:
    """Paint a grid of characters: the walls first, then the inside of each domino."""
    pitch = _pitch(scene, walls=True)
    corners = _CORNERS if style.unicode else _ASCII_CORNERS
    owner = {cell: index for index, tile in enumerate(scene.tiles) for cell in tile}

    def wall(one: Cell, other: Cell) -> bool:
        return owner.get(one) != owner.get(other)

    top, left = scene.rows[0], scene.columns[0]
    grid = [[" "] * (pitch * len(scene.columns) + 1) for _ in range(2 * len(scene.rows) + 1)]
    for r in range(top, scene.rows[-1] + 2):
        for c in range(left, scene.columns[-1] + 2):
            y, x = 2 * (r - top), pitch * (c - left)  # the top left corner of square (r, c)
            up, back = wall((r - 1, c - 1), (r - 1, c)), wall((r - 1, c - 1), (r, c - 1))
            down, on = wall((r, c - 1), (r, c)), wall((r - 1, c), (r, c))
            grid[y][x] = corners[up + 2 * down + 4 * back + 8 * on]
            if on:
                grid[y][x + 1 : x + pitch] = corners[12] * (pitch - 1)
            if down:
                grid[y + 1][x] = corners[3]
            if r in scene.rows and c in scene.columns and (r, c) not in scene.region:
                grid[y + 1][x + pitch // 2] = style.paint("·" if style.unicode else ".", "faint")
    for tile, rank in zip(scene.tiles, scene.ranks, strict=True):
        y, x = 2 * (tile[0][0] - top) + 1, pitch * (tile[0][1] - left) + 1
        if is_horizontal(tile):
            width, paint, texts = 2 * pitch - 1, "across", [str(rank)]
        else:
            width, paint, texts = pitch - 1, "down", ["", str(rank), ""]
        for line, text in zip(grid[y : y + len(texts)], texts, strict=True):
            line[x : x + width] = [style.paint(text.center(width), paint)] + [""] * (width - 1)
    return [
        (_row_number(scene, style, top + y // 2) if y % 2 else " " * _margin(scene)) + "".join(line)
        for y, line in enumerate(grid)
    ]
