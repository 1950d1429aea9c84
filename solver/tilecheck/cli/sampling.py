"""`tilecheck sample`."""

import json
from itertools import islice
from typing import Annotated

import typer

import tilecheck
from tilecheck.api.options import check_dominoes_only
from tilecheck.api.sampling import samples
from tilecheck.api.words.numbers import fraction
from tilecheck.cli import options, progress, streams
from tilecheck.cli.results import FLAT, PICTURES, Delivery
from tilecheck.errors import Unreadable


def sample(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Repeat the tiling with this seed.")
    ] = None,
    number: Annotated[
        int | None,
        typer.Option("--samples", metavar="N", help="Draw so many, with seeds that follow on."),
    ] = None,
    domino: Annotated[
        str | None,
        typer.Option("--probability", metavar="CELLS", help="Print the chance of a domino: a1,a2."),
    ] = None,
    heat_map: Annotated[
        bool, typer.Option("--heat-map", help="Show the chance of every domino.")
    ] = False,
    picture: options.Picture = None,
    certificate: options.Certificate = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Draw a domino tiling of BOARD at random, with every tiling exactly as likely as any other.

    \b
    Examples:
      tilecheck sample aztec:100 --seed 1 --picture circle.svg
      tilecheck sample 8x8 --probability d4,d5
      tilecheck sample 8x8 --heat-map --picture chances.svg
    """
    check_dominoes_only(tiles, "sample", "run tilecheck BOARD --tiles TILES for a tiling")
    flags = {"--probability": domino, "--heat-map": heat_map or None, "--samples": number}
    flags |= {"--seed": seed, "--picture": picture, "--certificate": certificate}
    _check_together([flag for flag, value in flags.items() if value is not None])
    if number is not None and number < 1:
        raise Unreadable("--samples", f"{number} tilings cannot be drawn", "ask for 1 or more")
    suffixes = FLAT if heat_map else tuple(PICTURES)
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii, suffixes)
    board = delivery.load(source, cell, remove)
    if domino is not None:
        answered = _show_probability(board, domino, timeout, as_json)
    elif number is not None:
        answered = False
        for each in islice(samples(board, seed, timeout, None), min(number, 2**62)):
            text = json.dumps(each.as_dict()) if as_json else each.text(**delivery.looks)
            streams.show("\n" * (answered and not as_json) + text)
            answered = True
    else:
        with progress.shown("Finding the chances" if heat_map else "Drawing") as meter:
            found = (
                tilecheck.heat_map(board, timeout=timeout, progress=meter.share)
                if heat_map
                else tilecheck.sample(board, seed=seed, timeout=timeout, progress=meter.share)
            )
        if answered := found is not None:
            delivery.deliver(found)
    if not answered:
        delivery.give_the_reason(board, quietly=domino is not None or bool(number and as_json))


def _check_together(given: list[str]) -> None:
    allowed = {"--probability": (), "--heat-map": ("--picture",), "--samples": ("--seed",)}
    for flag in given[1:]:
        if flag not in allowed.get(given[0], given):
            raise Unreadable(flag, f"this does not go with {given[0]}", "leave one of them out")


def _show_probability(
    board: tilecheck.Board, domino: str, timeout: float | None, as_json: bool
) -> bool:
    with progress.shown("Counting"):
        chance = tilecheck.probability(board, domino, timeout=timeout)
    if as_json:
        exact, rough = (None, None) if chance is None else (fraction(chance), float(chance))
        streams.show(json.dumps({"probability": exact, "decimal": rough}))
    elif chance is not None:
        streams.show(fraction(chance))
        if chance.denominator > 100:
            streams.tell(f"note: that is about {float(chance):.6g}")
    return chance is not None
