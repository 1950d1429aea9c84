"""`tilecheck generate` and `tilecheck rank`."""

import json
import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import tilecheck
from tilecheck.api import generating, runs
from tilecheck.api.options import check_dominoes_only
from tilecheck.cli import exits, options, streams
from tilecheck.cli.results import Delivery
from tilecheck.errors import Unreadable, plural

_FILE_NAME = re.compile(r"-|[^=,]*\.[A-Za-z]{2,4}")

Trace = Annotated[bool, typer.Option("--trace", help="Show each path, swap and sort.")]


def generate(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    every: Annotated[bool, typer.Option("--all", help="Every tiling, once each.")] = False,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Repeat the run with this seed.")
    ] = None,
    trace: Trace = False,
    step: Annotated[
        int | None, typer.Option("--step", metavar="N", help="Draw the run after N swaps.")
    ] = None,
    picture: options.Picture = None,
    animate: Annotated[
        bool, typer.Option("--animate", help="Make the .svg picture play the run.")
    ] = False,
    certificate: options.Certificate = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Tile BOARD with dominoes by Dijkstra's program, which sorts the steps of a path.

    BOARD is a rectangle, a staircase, or another board between two paths. One run is random,
    but the tilings are not equally likely.

    \b
    Examples:
      tilecheck generate 4x4 --seed 1 --trace
      tilecheck generate 8x8 --picture run.svg --animate
      tilecheck generate 6x6 --all --json
    """
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii)
    check_dominoes_only(tiles, "generate", "run tilecheck BOARD --tiles TILES for a tiling")
    of_one_run = {
        "--seed": seed,
        "--step": step,
        "--picture": picture,
        "--certificate": certificate,
    }
    for flag, value in of_one_run.items():
        if every and value is not None:
            raise Unreadable(flag, "this is for one run, and --all makes many", "leave one out")
    if animate and (delivery.format != "svg" or step is not None):
        raise Unreadable(
            "--animate", "this plays a whole run", "give --picture FILE.svg, and no --step"
        )
    board = delivery.load(source, cell, remove)
    if trace or step is not None:
        runs.check_traceable(board)
    if step is not None:
        runs.check_step(board, step)
    if animate:
        runs.check_animatable(board)

    if every and (program := generating.program_for(board)):
        if not as_json:
            streams.show("\n".join(runs.heading(board, program, delivery.page)))
        number = 0
        for number, each in enumerate(generating.each_run(board, program), 1):
            if as_json:
                streams.show(json.dumps(each.as_dict(trace=trace)))
            else:
                streams.show(f"\nTiling {number:,}\n{each.text(**delivery.looks, trace=trace)}")
        if not as_json:
            streams.show(f"\n{plural(number, 'tiling')}, each checked with its ranks by the kernel")
    elif not every and (run := tilecheck.generate(board, seed=seed)):
        delivery.deliver(
            run,
            text=partial(run.text, trace=trace, step=step),
            as_dict=partial(run.as_dict, trace=trace),
            picture=(lambda *_, **__: run.animation())
            if animate
            else partial(run.picture, step=step),
        )
    else:
        if cause := generating.why_no_program(board):
            streams.tell(f"note: {cause}")
        delivery.give_the_reason(board, quietly=every and as_json)


def rank(
    source: Annotated[
        str,
        typer.Argument(
            metavar="TILING", help="A file with a letter for each tile, or - for standard input."
        ),
    ],
    ranks: Annotated[
        str | None,
        typer.Option(
            "--ranks",
            metavar="RANKS",
            help="Check your own: a=1,b=0 or b,a from lowest to highest, labels, or a file.",
        ),
    ] = None,
    trace: Trace = False,
    picture: options.Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Rank the tiles of TILING so that of two neighbours the southern or western one is lower.

    With --ranks, exit 1 if those are wrong.

    \b
    Examples:
      tilecheck rank tiling.txt --picture order.svg
      tilecheck rank tiling.txt --ranks c,a,b
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii)
    if source == ranks == "-":
        cause = "the tiling and the ranks cannot both come from standard input"
        raise Unreadable("-", cause, "name a file for one of them")
    own: str | Path | None = ranks
    if ranks and ranks != "labels" and (os.path.exists(ranks) or _FILE_NAME.fullmatch(ranks)):
        own = Path(ranks)
    delivery.check_files(source, *[str(own)] * isinstance(own, Path))
    ranking = tilecheck.rank(Path(source), ranks=own)
    streams.tell_notes(ranking.notes)
    delivery.deliver(ranking, text=partial(ranking.text, trace=trace))
    if ranking.fault is not None:
        sys.exit(exits.REFUSED)
