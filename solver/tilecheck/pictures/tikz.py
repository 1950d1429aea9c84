"""A figure as TikZ: a bare picture to \\input, or a whole document."""

import re

from tilecheck.pictures.figure import COLOURS, Area, Box, Circle, Figure, Item, Lines, number

_CELL_POINTS = 22.0
_LARGEST_POINTS = 430.0  # about the width of a page's text
_ANCHORS = {"start": "base west", "middle": "base", "end": "base east"}
ESCAPES = str.maketrans(
    {char: "\\" + char for char in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


def draw(figure: Figure, cell_points: float = _CELL_POINTS) -> str:
    unit = round(min(cell_points, _LARGEST_POINTS / max(figure.width, figure.height)), 3)
    commands = [_command(item, unit) for item in figure.items]
    used = set(re.findall(r"=tc(\w+)", "".join(commands)))
    colours = [
        # RGB and not HTML, which some colour set-ups lack.
        rf"\definecolor{{tc{name}}}{{RGB}}{{{','.join(map(str, bytes.fromhex(code)))}}}"
        for name, code in COLOURS.items()
        if name in used
    ]
    corners = _point(figure.left, figure.top), _point(figure.width, figure.height)
    lines = [
        r"% Needs \usepackage{tikz}.",
        rf"\begin{{tikzpicture}}[x={unit}pt, y=-{unit}pt, line cap=rect, inner sep=0pt]",
        *colours,
        r"\useasboundingbox {} rectangle +{};".format(*corners),
        *commands,
        "\\end{tikzpicture}\n",
    ]
    return "\n".join(lines)


def document(figure: Figure) -> str:
    head = "\\documentclass[tikz]{standalone}\n\\begin{document}\n"
    return head + draw(figure) + "\\end{document}\n"


def _point(x: float, y: float) -> str:
    return f"({number(x)},{number(y)})"


def _command(item: Item, unit: float) -> str:
    def pen(colour: str, width: float) -> str:
        return f"draw=tc{colour}, line width={number(width * unit)}pt"

    if isinstance(item, Lines):
        # A command for each segment, since TeX is slow on one very long path.
        strokes = (f"{_point(*ends[:2])} -- {_point(*ends[2:])}" for ends in item.segments)
        style = pen(item.colour, item.width)
        return "\n".join(rf"\path[{style}] {stroke};" for stroke in strokes) or "%"
    if isinstance(item, Area):
        paths = (" -- ".join([*(_point(*at) for at in path), "cycle"]) for path in item.paths)
        return rf"\path[fill=tc{item.fill}, even odd rule] {' '.join(paths)};"
    at = _point(item.x, item.y)
    if isinstance(item, Box):
        style = f"fill=tc{item.fill}"
        style += f", {pen('ink', item.outline)}" if item.outline else ""
        style += f", rounded corners={number(item.radius * unit)}pt" if item.radius else ""
        return rf"\path[{style}] {at} rectangle +{_point(item.width, item.height)};"
    if isinstance(item, Circle):
        return rf"\path[{pen('ink', item.outline)}] {at} circle ({number(item.radius * unit)}pt);"
    # A 10 pt font, scaled: not every font comes in every size.
    font = r"\sffamily\fontsize{10}{12}\selectfont" + (r"\bfseries" if item.bold else "")
    style = f"anchor={_ANCHORS[item.anchor]}, text=tc{item.colour}"
    style += f", scale={number(item.size * unit / 10)}, font={font}"
    baseline = _point(item.x, item.baseline)
    return rf"\node[{style}] at {baseline} {{{item.text.translate(ESCAPES)}}};"
