"""A colouring argument in four moves: colour, count one tile, count all tiles, count the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from tilecheck.api.words import patterns, tiles
from tilecheck.api.words.sums import Argument, residue
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural

if TYPE_CHECKING:
    from tilecheck.engines.refuting.survey import Survey
    from tilecheck.engines.refuting.tally import Tally

# How the scores are shown: as three colours or more, as black against white with each counted,
# as black cells to count, as marks to count, or as numbers to add.
Look = Literal["colours", "difference", "black", "marked", "numbers"]


def look_of(tally: Tally) -> Look:
    if tally.colours is not None and len(colours_of(tally.colours)) > 2:
        return "colours"
    if tally.colours is not None or set(tally.amounts) == {-1, 1}:
        return "difference"
    if set(tally.amounts) == {0, 1} or tally.is_marking:
        return "marked" if tally.is_marking else "black"
    return "numbers"


def colours_of(survey: Survey) -> list[int]:
    return sorted({colour for row in survey.table for colour in row})


def sentences(tally: Tally, board: Board, entries: Sequence[Entry]) -> str:
    look, size = look_of(tally), (board.rows, board.columns)
    usable = {kind for group in tally.samples for kind in group.kinds}
    unfit = [k for k, entry in enumerate(entries) if entry.tile.count is None and k not in usable]
    aside = f"There is no room for {tiles.named(entries, unfit, 'or')} anywhere. " if unfit else ""
    if look == "colours" and tally.colours is not None:
        return aside + _unequal_colours(tally.colours)
    if look == "marked":
        opening = f"Mark {patterns.which_cells(tally.table, *size)}.".replace("....", "...")
    else:
        colour = patterns.in_numbers if look == "numbers" else patterns.in_black
        opening = colour(tally.table, *size)
    opening = aside + opening
    black, white = tally.amounts.get(1, 0), tally.amounts.get(-1, 0)
    if look == "difference" and all(list(made) == [0] for made in tally.samples.values()):
        return (
            f"{opening} Wherever a tile lies, it covers as many black cells as white ones. "
            f"But the board has {plural(black, 'black cell')} and {plural(white, 'white cell')}."
        )
    if look == "difference":
        opening += " Write 1 in each black cell and -1 in each white one."
        closing = f"But the board's {black:,} black and {white:,} white cells make {tally.total:,}"
    elif look == "numbers":
        closing = f"But the numbers on the board add up to {tally.total:,}"
    else:
        closing = f"But the board has {tally.total:,}"
    if tally.modulus:
        closing += f", which is {residue(tally.total, tally.modulus)}"
    argument = Argument(tally, entries, None if look in ("numbers", "difference") else look)
    return f"{opening} {argument.one_tile()} {argument.all_tiles()} {closing}."


def _unequal_colours(survey: Survey) -> str:
    colours = colours_of(survey)
    each = {group.size // len(colours) for group in survey.profiles}
    covers = plural(min(each), "cell") if len(each) == 1 else "equally many cells"
    amounts = listed((f"{survey.amounts.get(colour, 0):,}" for colour in colours), "and")
    return (
        f"{patterns.in_colours(survey.table, len(colours))} Wherever a tile lies, it covers "
        f"{covers} of each colour, so a tiled board has equally many of each. But this board has "
        f"{amounts} cells of these colours."
    )
