"""Scenes as SVG for a page. A class repeats its boards and its mistakes, so they are cached."""

import base64
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tilecheck.api.feedback import wording
from tilecheck.api.feedback.sketches import drawn
from tilecheck.grading.marks import Sketch
from tilecheck.pictures import figure, svg
from tilecheck.pictures.scene import Scene

_LONGEST_SIDE = 24  # of a counterexample, in cells
_CELL_PIXELS = 34
_MARGIN = 0.12  # in cells


@dataclass(frozen=True)
class Image:
    svg: str
    width: int  # in pixels, at which it reads well

    def url(self) -> str:
        """For an `img`, which takes its size from the SVG."""
        sized = re.sub(r'width="[^"]*" height="[^"]*"', f'width="{self.width}"', self.svg, count=1)
        return f"data:image/svg+xml;base64,{base64.b64encode(sized.encode()).decode()}"


def image(scene: Scene, title: str, widest: int = 560, axes: bool = True) -> Image:
    """`title` is for those who cannot see it. The page adds the caption, and can wrap it."""
    whole = figure.figure_of(replace(scene, title=""))
    rows, columns = len(scene.rows), len(scene.columns)
    left, top = (whole.left, whole.top) if axes else (-_MARGIN, -_MARGIN)
    items = [
        _legible(i) for i in whole.items if not isinstance(i, figure.Text) or (i.text and axes)
    ]
    margin = -top / 4 if axes else _MARGIN  # the last numbers of a large board stick out
    width, height = columns + 2 * margin - left, rows + margin - top
    cropped = figure.Figure(left, top, width, height, items, title)
    pixels = min(_CELL_PIXELS if axes else _CELL_PIXELS / 2, widest / max(width, 0.8 * height))
    return Image(svg.draw(cropped), max(round(pixels * width), 16))


def _legible(item: figure.Item) -> figure.Item:
    """The numbers of the rows and columns are sized for a slide, and a page shows them smaller."""
    if isinstance(item, figure.Text) and item.colour == "grey":
        return figure.Text(item.x, item.y, item.text, 1.25 * item.size, item.colour, item.anchor)
    return item


@dataclass(frozen=True)
class _Known:
    """A sketch holds dictionaries, which cannot be hashed."""

    key: Hashable
    sketch: Sketch = field(compare=False)


def sketch_images(sketch: Sketch) -> tuple[tuple[Image, ...], str]:
    """With the words that go under them."""
    if len(sketch.region) > _LONGEST_SIDE**2:  # the key would cost more than the picture
        return _images(sketch)
    values = vars(sketch).values()
    key = tuple(tuple(v.items()) if isinstance(v, Mapping) else v for v in values)
    return _cached(_Known(key, sketch))


@lru_cache(maxsize=256)
def _cached(known: _Known) -> tuple[tuple[Image, ...], str]:
    return _images(known.sketch)


def _images(sketch: Sketch) -> tuple[tuple[Image, ...], str]:
    found = drawn(sketch, _LONGEST_SIDE, _LONGEST_SIDE)
    caption = wording.harmless(wording.sentence(sketch.caption))
    widest = 560 if len(found.scenes) == 1 else 310
    images = tuple(image(scene, caption, widest) for scene in found.scenes)
    return images, f"{caption} {found.key}".strip()
