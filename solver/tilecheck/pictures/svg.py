"""A figure as SVG."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from tilecheck.pictures.figure import COLOURS, Area, Box, Circle, Figure, Item, Lines, number

_UNIT = 48  # drawing units to a cell; renderers set text poorly at font sizes below 1
_LARGEST_PIXELS = 1400


def draw(figure: Figure, on_top: Iterable[str] = ()) -> str:
    frame = (figure.left, figure.top, figure.width, figure.height)
    x, y, width, height = map(_units, frame)
    shrink = min(1.0, _LARGEST_PIXELS / (_UNIT * max(figure.width, figure.height)))
    shrink = max(shrink, 1 / min(figure.width, figure.height))  # a long strip stays visible
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" '
        f'width="{_units(figure.width * shrink)}" height="{_units(figure.height * shrink)}" '
        'role="img" font-family="Helvetica, Arial, sans-serif">',
        f"<title>{escape(figure.title)}</title>",
        element(Box(*frame, "paper")),
        *map(element, figure.items),
        *on_top,
        "</svg>\n",
    ]
    return "\n".join(lines)


@lru_cache(maxsize=4096)  # a picture has few different lengths, and formatting is most of its time
def _units(length: float) -> str:
    return number(_UNIT * length)


def _stroke(colour: str, width: float) -> str:
    return f' stroke="#{COLOURS[colour]}" stroke-width="{_units(width)}"' if width else ""


def element(item: Item) -> str:
    if isinstance(item, Lines):
        path = "".join("M{} {}L{} {}".format(*map(_units, ends)) for ends in item.segments)
        stroke = _stroke(item.colour, item.width)
        return f'<path d="{path}" fill="none"{stroke} stroke-linecap="square"/>'
    if isinstance(item, Area):
        points = ("L".join(f"{_units(x)} {_units(y)}" for x, y in path) for path in item.paths)
        path = "".join(f"M{each}Z" for each in points)
        return f'<path d="{path}" fill="#{COLOURS[item.fill]}" fill-rule="evenodd"/>'
    x, y = _units(item.x), _units(item.y)
    if isinstance(item, Box):
        rounding = f' rx="{_units(item.radius)}"' if item.radius else ""
        return (
            f'<rect x="{x}" y="{y}" width="{_units(item.width)}" height="{_units(item.height)}"'
            f'{rounding} fill="#{COLOURS[item.fill]}"{_stroke("ink", item.outline)}/>'
        )
    if isinstance(item, Circle):
        stroke = _stroke("ink", item.outline)
        return f'<circle cx="{x}" cy="{y}" r="{_units(item.radius)}" fill="none"{stroke}/>'
    baseline = _units(item.baseline)  # slide programs ignore dominant-baseline
    bold = ' font-weight="bold"' if item.bold else ""
    return (
        f'<text x="{x}" y="{baseline}" font-size="{_units(item.size)}" '
        f'text-anchor="{item.anchor}" fill="#{COLOURS[item.colour]}"{bold}>'
        f"{escape(item.text)}</text>"
    )
