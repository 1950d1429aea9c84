"""`tilecheck count`, `tilecheck gallery` and `tilecheck recurrence`."""

import json
import sys
from functools import partial
from typing import Annotated

import typer

import tilecheck
from tilecheck.api import recurrences
from tilecheck.api.inputs import named_sides
from tilecheck.api.words.numbers import digits
from tilecheck.cli import exits, options, progress, streams
from tilecheck.cli.results import FLAT, Delivery
from tilecheck.errors import Unreadable

_GRAPHS = (".svg", ".dot", ".gv")


def count(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    engine: Annotated[
        str,
        typer.Option(
            "--engine",
            metavar="NAME",
            help="auto, transfer, cover or recurrence; "
            "for dominoes also formula, elimination or networkx.",
        ),
    ] = "auto",
    up_to: options.UpTo = None,
    table: Annotated[
        bool, typer.Option("--table", help="With --up-to, show the table of Burnside's lemma.")
    ] = False,
    fault_free: options.FaultFree = False,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
) -> None:
    """Print the exact number of tilings of BOARD. It is computed, not certified.

    \b
    Examples:
      tilecheck count aztec:10
      tilecheck count 6x10 --tiles pentominoes:1 --up-to symmetry
      tilecheck count 4x4 --up-to rotation --table
      tilecheck count 8x8 --fault-free
    """
    if table and up_to is None:
        raise Unreadable("--table", "this shows a count up to symmetry", "add --up-to symmetry")
    as_it_is = not (remove or cell) and named_sides(source)  # which may be too long to build
    board = source if as_it_is else options.load(source, cell, remove)
    job = partial(tilecheck.count, up_to=up_to)
    with progress.shown("Counting") as meter:
        result = (partial(tilecheck.burnside, up_to=up_to) if table and up_to else job)(
            board,
            tiles=tiles,
            engine=engine,
            fault_free=fault_free,
            timeout=timeout,
            progress=meter.share,
        )
    if not as_json:
        streams.show(digits(result) if isinstance(result, int) else str(result))
    elif isinstance(result, int):
        streams.show(json.dumps({"count": digits(result)}))
    else:
        fixed = {name: digits(number) for name, number in result.fixed}
        streams.show(json.dumps({"count": digits(result.count), "fixed": fixed}))


def gallery(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    up_to: options.UpTo = None,
    fault_free: options.FaultFree = False,
    picture: Annotated[str | None, options.picture_flag("the sheet", FLAT)] = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Draw every tiling of a small BOARD, or with --up-to one from each class.

    \b
    Examples:
      tilecheck gallery 3x4
      tilecheck gallery 4x4 --up-to symmetry --picture sheet.svg
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii, FLAT)
    board = delivery.load(source, cell, remove)
    with progress.shown("Listing the tilings"):
        found = tilecheck.gallery(
            board, tiles=tiles, up_to=up_to, fault_free=fault_free, timeout=timeout
        )
    delivery.deliver(found)


def recurrence(
    strip: Annotated[
        str,
        typer.Argument(
            metavar="ROWS",
            help="The number of rows, or a strip such as 3xn or 3x2k.",
            show_default=False,
        ),
    ],
    tiles: options.Tiles = "domino",
    terms: Annotated[
        int, typer.Option("--terms", metavar="N", help="List so many terms.")
    ] = recurrences.TERMS,
    check: Annotated[
        str | None,
        typer.Option(
            "--check", metavar="RULE", help="Check your own for all n; exit 1 if it fails."
        ),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option("--start", metavar="VALUES", help="Its first terms: 1,2 or 'a(1)=1, a(2)=2'."),
    ] = None,
    picture: Annotated[str | None, options.picture_flag("the states", _GRAPHS)] = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Derive the shortest linear recurrence for the tilings of a strip with so many ROWS.

    \b
    Examples:
      tilecheck recurrence 3 --picture states.svg
      tilecheck recurrence 4 --tiles L3
      tilecheck recurrence 2 --check 'a(n) = a(n-1) + a(n-2)' --start 1,2
    """
    if start is not None and check is None:
        raise Unreadable("--start", "these values need a recurrence", "give it with --check")
    recurrences.check_terms(terms)
    delivery = Delivery(None, picture, as_json, colour, only_ascii, _GRAPHS)
    delivery.check_files("")
    with progress.shown("Deriving") as meter:
        found = tilecheck.recurrence(strip, tiles=tiles, timeout=timeout, status=meter.task)
    checked = None if check is None else found.check(check, start or "")
    if checked is None:
        delivery.deliver(
            found,
            text=partial(found.text, terms=terms),
            as_dict=partial(found.as_dict, terms=terms),
        )
        return
    lines = delivery.page.entry("Claim", checked.claim) + delivery.page.entry(
        "Verdict", checked.text
    )
    verdict = {"claim": checked.claim, "holds": checked.holds, "fails_at": checked.fails_at}
    delivery.deliver(
        found,
        text=lambda **_: "\n".join(lines),
        as_dict=lambda: found.as_dict(terms=terms) | verdict,
    )
    if not checked.holds:
        sys.exit(exits.REFUSED)
