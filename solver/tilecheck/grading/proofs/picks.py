"""Which of the question's tiles a name means."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tilecheck.board.polyominoes import PICTURES, drawn
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import Shape, Tile, orientations
from tilecheck.grading.language.statements import Pick
from tilecheck.grading.language.vocabulary import OMINOES
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import Group, direction_of

_LETTERS = {
    shape: name[0].lower()
    for flips in (True, False)  # a mirror image keeps the letter, unless it has one of its own
    for name, picture in PICTURES.items()
    for shape in orientations(drawn(picture), flips=flips)
}
_NOUNS = {size: noun for noun, size in reversed(OMINOES.items())}
_TWINS = {"l": "jv", "j": "l", "s": "zn", "z": "s", "v": "l", "n": "s"}


def size_of(shape: Shape) -> tuple[int, int]:
    columns = [column for _, column in shape]
    return shape[-1][0] + 1, max(columns) - min(columns) + 1


def _letters(tile: Tile) -> set[str]:
    height, width = size_of(tile.shapes[0])
    if height * width == tile.size:
        return {
            letter for letter, so in (("i", 1 in (height, width)), ("o", height == width)) if so
        }
    return {_LETTERS.get(shape, "") for shape in tile.shapes}


def _kinds(pick: Pick, tiles: tuple[Tile, ...]) -> list[int]:
    kinds = [k for k, tile in enumerate(tiles) if pick.cells in (0, tile.size)]
    if pick.size:
        sizes = {k: sorted(size_of(tiles[k].shapes[0])) for k in kinds}
        kinds = [k for k in kinds if sizes[k] == sorted(pick.size)]
        solid = [k for k in kinds if tiles[k].size == pick.size[0] * pick.size[1]]
        kinds = kinds if pick.letter else solid
    if not pick.letter:
        return kinds
    named = []
    for letter in pick.letter:
        exact = [k for k in kinds if letter in _letters(tiles[k])]
        larger = [
            k for k in exact if tiles[k].size > 1
        ]  # a monomino is a bar only if nothing else is
        named += (
            larger
            or exact
            or [k for k in kinds if _letters(tiles[k]) & set(_TWINS.get(letter, ""))]
        )
    return named


def groups_named(pick: Pick, tiles: tuple[Tile, ...]) -> frozenset[Group]:
    kinds = _kinds(pick, tiles)
    if not kinds:
        raise Flaw("not understood", "The question has no tile of that name.")
    groups = {(kind, direction_of(shape)) for kind in kinds for shape in tiles[kind].shapes}
    found = frozenset(group for group in groups if pick.direction in (None, group[1]))
    if not found:
        raise Flaw("not understood", f"No such tile can be {pick.direction} here.")
    return found


def name_for(kind: int, entries: Sequence[Entry]) -> str:
    """A name that means this kind and no other."""
    tiles, entry = tiles_of(entries), entries[kind]
    height, width = size_of(entry.shape)
    options = [(f"{height}x{width} tile", Pick(size=(height, width)))]
    if word := _NOUNS.get(entry.tile.size):
        letters = [""] if entry.tile.size < 3 else sorted(_letters(entry.tile))
        letter = entry.name[0].lower() if entry.name[0].lower() in letters else letters[0]
        named = (f"{letter.upper()}-{word}".lstrip("-"), Pick(letter, entry.tile.size))
        options.insert(entry.name[0].isdigit(), named)
    for direction in (None, "horizontal", "vertical"):
        for name, pick in options:
            with suppress(Flaw):
                groups = groups_named(replace(pick, direction=direction), tiles)
                if groups == {(kind, direction_of(shape)) for shape in entry.tile.shapes}:
                    return f"{direction or ''} {name}".strip()
    return f"tile of shape {entry.place + 1}"
