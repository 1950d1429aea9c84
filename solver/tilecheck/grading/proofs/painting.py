"""Carry out a colouring, a marking or a weighting."""

from typing import Any

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.grading.language.grids import HOLES
from tilecheck.grading.language.statements import Grid, Paint
from tilecheck.grading.language.terms import COLUMN, GRID, REST, ROW, has, number, rewrite, term
from tilecheck.grading.proofs.canvas import Canvas, classes_by, is_whole, squares
from tilecheck.grading.proofs.findings import Beyond, Flaw

MAX_COLOURS = 200

_MARKS = frozenset("x*#m1●×")


def paint(canvas: Canvas, order: Paint, settled: bool) -> bool:
    """Whether this replaces a colouring. It is `settled` if facts about it have been stated."""
    if order.layer == "mark" or order.value == term("name", "marked"):
        return _mark(canvas, order, settled)
    if order.value == term("name", "unmarked"):
        return False
    layer: dict[Any, Region] = canvas.weights if order.layer == "weight" else canvas.colours
    coat = canvas.coats.get(order.layer, canvas.marks or frozenset())
    rest = term("set", canvas.full - coat)
    cells = canvas.cells(rewrite(order.cells, lambda part: rest if part == REST else None))
    classes = {name: some & cells for name, some in _classes(canvas, order).items()}
    if len(classes) > MAX_COLOURS:
        raise Beyond(f"The limit is {MAX_COLOURS} different colours or weights.")
    if order.layer == "weight":
        classes = {_whole(name): some for name, some in classes.items()}
    else:
        classes = {str(name): some for name, some in classes.items()}
    replaces = settled and any(not cells.isdisjoint(some) for some in layer.values())
    if replaces or cells == canvas.full:
        layer.clear()
    is_fresh = not layer or (coat == canvas.full and bool(cells))
    canvas.coats[order.layer] = cells if is_fresh else coat | cells
    for name in list(layer):
        layer[name] -= cells
    for name, some in classes.items():
        layer[name] = layer.get(name, frozenset()) | some
    if order.cells != REST:
        canvas.painted = canvas.these = cells
    return replaces


def is_a_fact(canvas: Canvas, said: Paint) -> bool:
    """ "The odd rows are black" colours them, unless they have a colour already."""
    if said.order:
        return False
    name = str(said.value.args[0])
    if name in ("marked", "unmarked") and canvas.marks is not None:
        return True
    weighs = said.layer == "weight" or (is_whole(name) and not canvas.colours)
    layer: dict[Any, Region] = canvas.weights if weighs else canvas.colours
    if has(said.cells, "rest"):  # of a finished colouring, or to finish one
        return canvas.region <= frozenset().union(*layer.values())
    cells = canvas.cells(said.cells)
    if len(cells) < 3 and _has_a_default(canvas, said, weighs):
        return True
    return any(not cells.isdisjoint(some) for some in layer.values())


def _has_a_default(canvas: Canvas, said: Paint, weighs: bool) -> bool:
    """Whether a cell has some such value unsaid, as a cell that was given no colour is white."""
    if weighs:  # colours that are numbers serve as weights
        return not (canvas.weights or canvas.weight() is None or has(said.cells, "colour"))
    return bool(canvas.colours or (canvas.marks and said.value.args[0] in ("black", "white")))


def check_colour(canvas: Canvas, said: Paint) -> Region:
    cells, name = canvas.cells(said.cells), str(said.value.args[0])
    if has(said.cells, "rest"):
        cells &= canvas.region
    weighs = said.layer == "weight" and canvas.weights
    right = canvas.weights.get(int(name), frozenset()) if weighs else canvas.coloured(name)
    if weighs and name == "0":  # which is the weight of a cell that was given none
        right |= canvas.full.difference(*canvas.weights.values())
    if wrong := sorted(cells - right):
        sketch = canvas.sketch(
            "Your colouring", rings=tuple(c for c in wrong if c in canvas.region)
        )
        raise Flaw("false", f"In your colouring, {spell(wrong[0])} is not {name}.", "", sketch)
    canvas.these = cells
    return cells


def _whole(name: object) -> int:
    try:
        return int(str(name))
    except ValueError:
        raise Flaw("not understood", "Each weight must be a whole number.") from None


def _mark(canvas: Canvas, order: Paint, settled: bool) -> bool:
    if order.value == GRID:
        drawn = _classes(canvas, order)
        drawn.pop("white", None)
        signs = [name for name in drawn if name in _MARKS] or list(drawn)
        if len(signs) > 1 and "#" in signs:
            signs.remove("#")
        if len(signs) != 1:
            raise Flaw("not understood", "Draw each marked cell as x, and each other one as o.")
        cells = drawn[signs[0]]
    else:
        cells = canvas.cells(order.cells)
    replaces = settled and canvas.marks is not None
    canvas.marks = cells if replaces or canvas.marks is None else canvas.marks | cells
    canvas.painted = canvas.these = canvas.marks
    return replaces


def _classes(canvas: Canvas, order: Paint) -> dict[Any, Region]:
    op, args = order.value
    if op == "name":
        return {args[0]: canvas.full}
    if op == "cycle":
        return _cycle(canvas, order)
    if op != "grid":
        return canvas.classes(order.value)
    if order.grid is None:
        raise Flaw("unjustified", "No grid follows. Draw one, with a line for each row.")
    return _drawn(canvas, order.grid, order.repeat)


def _cycle(canvas: Canvas, order: Paint) -> dict[Any, Region]:
    axis, names, block = order.value.args
    height, width = block or canvas.block
    if names[0] == "?":
        first = canvas.choose(2)
        names = tuple(str(first + n) for n in range(len(names)))
    down, across = (
        term("floor", term("/", term("-", line, number(1)), number(step)))
        for line, step in ((ROW, height), (COLUMN, width))
    )
    falling = axis == "diagonal" and len(names) > 2 and canvas.choose(2)
    formula = {"row": down, "column": across}.get(axis) or term(
        "-" if falling else "+", across, down
    )
    canvas.spend(10 * len(canvas.full))
    stripes = classes_by(term("mod", formula, number(len(names))), *canvas.size)
    options = []
    for shift in range(len(names)):
        classes: dict[str, Region] = dict.fromkeys(names, frozenset())
        for n, cells in stripes.items():
            classes[names[(n + shift) % len(names)]] |= cells
        options.append(classes)
    if order.anchor is not None:
        cells, name = canvas.cells(order.anchor[0]), order.anchor[1]
        name = name if name in names else {"dark": "black", "light": "white"}.get(name, name)
        if name not in names:
            raise Flaw("not understood", f"This colouring has no colour {name}.")
        options = [classes for classes in options if cells <= classes[name]]
        if not options:
            raise Flaw("false", f"No such colouring makes all of those cells {name}.")
    return options[canvas.choose(len(options))]


def fits(canvas: Canvas, grid: Grid) -> bool:
    """Whether the grid is drawn for the whole board."""
    widest = max(
        c for row in grid.rows for c, entry in enumerate(("x", *row)) if entry not in HOLES
    )
    lengths = max(map(len, grid.rows))
    return len(grid.rows) == canvas.size[0] and widest <= canvas.size[1] <= lengths


def _drawn(canvas: Canvas, grid: Grid, repeat: bool) -> dict[Any, Region]:
    rows, (height, width) = grid.rows, canvas.size
    if not (repeat or fits(canvas, grid)):
        drawn = f"{len(rows)} rows and {max(map(len, rows))} columns"
        raise Flaw("false", f"The grid has {drawn}, and the board has {height} and {width}.")
    period = max(map(len, rows))
    found: dict[str, list[Cell]] = {}
    for cell in squares(height, width):
        row, at = rows[(cell[0] - 1) % len(rows)], (cell[1] - 1) % period
        entry = row[at].lower() if at < len(row) else ""
        if is_whole(entry.removeprefix("+")):
            entry = str(int(entry))
        if entry not in HOLES or cell in canvas.region:
            found.setdefault("white" if entry in HOLES else entry, []).append(cell)
    if "white" in found and {is_whole(name) for name in found if name != "white"} == {True}:
        found.setdefault("0", []).extend(found.pop("white"))
    return {name: frozenset(cells) for name, cells in found.items()}
