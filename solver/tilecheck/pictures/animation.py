"""A run as an SVG that plays itself. A viewer that cannot animate shows its last frame."""

from collections.abc import Sequence
from dataclasses import replace

from tilecheck.pictures import figure, svg
from tilecheck.pictures.scene import Scene

_SECONDS_A_STEP = 0.6
_LONGEST = 40  # seconds
_PAUSE = 3  # frames' worth, on the finished tiling


def draw(finished: Scene, paths: Sequence[Sequence[tuple[int, int]]], words: Sequence[str]) -> str:
    """The tiles appear in their order. `paths[i]` and `words[i]` go with i tiles laid."""
    frames = len(paths) + _PAUSE
    seconds = min(_LONGEST, _SECONDS_A_STEP * frames)

    def shown(items: list[figure.Item], first: int, only: bool) -> str:
        changes = [(0, 0)] * (first > 0) + [(first, 1)] + [(first + 1, 0)] * only
        times = ";".join(f"{frame / frames:.6f}" for frame, _ in changes)
        values = ";".join(str(value) for _, value in changes)
        return (
            f'<g opacity="{int(not only)}"><animate attributeName="opacity" calcMode="discrete" '
            f'keyTimes="{times}" values="{values}" dur="{seconds:g}s" repeatCount="indefinite"/>'
            f"{''.join(map(svg.element, items))}</g>"
        )

    bare = replace(finished, tiles=(), labels=(), fills=(), path=())
    still = figure.figure_of(replace(bare, legend=[*finished.legend, (None, words[0])]))
    *items, caption = still.items
    size, groups = figure.label_size(finished), []
    for laid, (tile, fill, label) in enumerate(finished.labelled(), 1):
        drawn = [figure.grout(bare, tile), *figure.labelled_tile(bare, tile, fill, label, size)]
        groups.append(shown(drawn, laid, only=False))
    for laid, (path, word) in enumerate(zip(paths, words, strict=True)):
        drawn = [figure.path_of(replace(bare, path=path))]
        drawn += [replace(caption, text=word)] if isinstance(caption, figure.Text) else []
        groups.append(shown(drawn, laid, only=laid < len(paths) - 1))
    return svg.draw(replace(still, items=items), groups)
