"""`tilecheck BOARD`."""

import sys
from typing import Annotated

import typer

import tilecheck
from tilecheck.api.options import check_choice
from tilecheck.cli import exits, options, progress, streams
from tilecheck.cli.results import Delivery


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        exits.guarded(streams.show)(f"tilecheck {version('tilecheck')}")
        sys.exit(0)


def main_job(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    engine: Annotated[
        str,
        typer.Option(
            "--engine",
            metavar="NAME",
            help="auto, z3 or search; for dominoes also matching or networkx.",
        ),
    ] = "auto",
    certificate: options.Certificate = None,
    picture: options.Picture = None,
    no_count: Annotated[bool, typer.Option("--no-count", help="Do not count the tilings.")] = False,
    fault_free: options.FaultFree = False,
    expect: Annotated[
        str | None,
        typer.Option("--expect", metavar="VERDICT", help="tileable or untileable; else exit 1."),
    ] = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Tile BOARD or prove that it cannot be done, and count the tilings.

    \b
    Examples:
      tilecheck region.txt
      tilecheck 8x8 --remove a1,h8 --picture why.svg --certificate why.json
      tilecheck 10x10 --tiles T4

    \b
    Other commands, each with its own --help:
      tilecheck serve                      draw, prove and play in a browser
      tilecheck verify BOARD CERTIFICATE   check a certificate, with no solver
      tilecheck count BOARD                print the exact number of tilings
      tilecheck gallery BOARD              draw all the tilings of a small board
      tilecheck recurrence ROWS            derive the recurrence for a strip
      tilecheck sample BOARD               draw a uniformly random tiling
      tilecheck holes BOARD --tiles TILES  mark each cell that can be left out
      tilecheck pack BOARD                 fit as many dominoes as possible
      tilecheck generate BOARD             run Dijkstra's program, or list all tilings
      tilecheck rank TILING                rank a tiling that is drawn in letters
      tilecheck domineering COMMAND        solve, value and play the game
      tilecheck kingdomino COMMAND         score, check and study kingdoms
      tilecheck export BOARD               write SMT-LIB, DIMACS or DOT
      tilecheck completion SHELL           set up the Tab key

    \b
    For teaching:
      tilecheck explain BOARD              print a model answer
      tilecheck assignment check FILE      catch a question that cannot be answered
      tilecheck assignment sheet FILE      write sheets to print
      tilecheck grade FILE SUBMISSION      mark one student's work, or a class's
      tilecheck run FILE PROOF --at n=5    run a proof for all n at one size
      tilecheck autograder PLATFORM FILE   build one for Gradescope or PrairieLearn
    """
    if expect is not None:
        check_choice("--expect", expect, ("tileable", "untileable"))
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii)
    board = delivery.load(source, cell, remove)
    with progress.shown("Solving") as meter:
        report = tilecheck.solve(
            board,
            tiles=tiles,
            engine=engine,
            count=not no_count,
            fault_free=fault_free,
            timeout=timeout,
            status=meter.task,
        )
    delivery.deliver(report)

    if report.verdict == "unknown":
        sys.exit(exits.UNDECIDED)
    if expect not in (None, report.verdict):
        sort = " without a fault line" * fault_free
        streams.tell(f"expected {expect}, but the board is {report.verdict}{sort}")
        sys.exit(exits.REFUSED)
