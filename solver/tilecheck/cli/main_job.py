"""`tilecheck BOARD`."""

import json
import sys
from typing import Annotated

import typer

import tilecheck
from tilecheck.api.drawing import check_drawable
from tilecheck.api.options import check_choice
from tilecheck.cli import exits, options, outputs, streams

_PICTURES = {".svg": "svg", ".tex": "tex", ".tikz": "tikz", ".txt": "text", ".ans": "text"}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        streams.show(f"tilecheck {version('tilecheck')}")
        sys.exit(0)


def main_job(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    engine: Annotated[
        str, typer.Option("--engine", metavar="NAME", help="auto, z3, matching or networkx.")
    ] = "auto",
    certificate: Annotated[
        str | None,
        typer.Option("--certificate", metavar="FILE", help="Write the proof, for yes or for no."),
    ] = None,
    picture: Annotated[
        str | None,
        typer.Option("--picture", metavar="FILE", help="Draw to .svg, .tex, .tikz, .txt or .ans."),
    ] = None,
    no_count: Annotated[bool, typer.Option("--no-count", help="Do not count the tilings.")] = False,
    expect: Annotated[
        str | None,
        typer.Option("--expect", metavar="VERDICT", help="tileable or untileable; else exit 1."),
    ] = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: Annotated[
        bool | None,
        typer.Option("--color/--no-color", help="Colour the report. The default: on a terminal."),
    ] = None,
    only_ascii: Annotated[bool, typer.Option("--ascii", help="Draw with ASCII only.")] = False,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Tile BOARD with dominoes or prove that it cannot be done, and count the tilings.

    \b
    Examples:
      tilecheck region.txt
      tilecheck 8x8 --remove a1,h8 --picture why.svg --certificate why.json

    \b
    Other commands, each with its own --help:
      tilecheck verify BOARD CERTIFICATE   check a certificate, with no solver
      tilecheck count BOARD                print the exact number of tilings
      tilecheck export BOARD               write SMT-LIB, DIMACS or DOT
    """
    if expect is not None:
        check_choice("--expect", expect, ("tileable", "untileable"))
    outputs.check_outputs({"--certificate": certificate, "--picture": picture}, source)
    format = "" if picture is None else outputs.format_from_suffix(picture, _PICTURES)
    board = options.load(source, cell, remove)
    if format:
        check_drawable(board, format)

    report = tilecheck.solve(board, tiles=tiles, engine=engine, count=not no_count, timeout=timeout)
    try:  # the files come first, so that a closed pipe cannot cost them
        if certificate is not None:
            _save_certificate(report, certificate)
        if picture is not None:
            coloured = picture.lower().endswith(".ans")
            drawing = report.picture(format, colour=coloured, unicode=not only_ascii)
            outputs.write_whole(picture, drawing)
    except tilecheck.Unreadable:  # nor may a full disk cost the answer
        _show(report, as_json, colour, only_ascii)
        raise
    _show(report, as_json, colour, only_ascii)

    if report.verdict == "unknown":
        sys.exit(exits.UNDECIDED)
    if expect not in (None, report.verdict):
        streams.tell(f"expected {expect}, but the board is {report.verdict}")
        sys.exit(exits.REFUSED)


def _save_certificate(report: tilecheck.Report, path: str) -> None:
    if (text := report.certificate()) is None:
        streams.tell("note: no certificate is written, because nothing was proved")
    else:
        outputs.write_whole(path, text)


def _show(report: tilecheck.Report, as_json: bool, colour: bool | None, only_ascii: bool) -> None:
    if as_json:
        streams.show(json.dumps(report.as_dict()))
        return
    colour = streams.takes_colour() if colour is None else colour
    unicode = streams.takes_unicode() and not only_ascii
    streams.show(report.text(colour=colour, unicode=unicode, width=streams.width()))
