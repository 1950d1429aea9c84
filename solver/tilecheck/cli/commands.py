"""`tilecheck verify`, `tilecheck explain` and `tilecheck export`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

import tilecheck
from tilecheck.cli import exits, options, outputs, progress, streams

_EXPORTS = {
    ".smt2": "smtlib",
    ".smt": "smtlib",
    ".cnf": "dimacs",
    ".dimacs": "dimacs",
    ".dot": "dot",
    ".gv": "dot",
}


def verify(
    source: options.BoardArgument,
    certificate: Annotated[
        str, typer.Argument(metavar="CERTIFICATE", help="A JSON file, or - for standard input.")
    ],
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    as_json: options.Json = False,
) -> None:
    """Check that CERTIFICATE proves its claim for BOARD. Exit 0 if so, and 1 if not.

    \b
    Example:
      tilecheck verify 8x8 why.json --remove a1,h8
    """
    if source == certificate == "-":
        cause = "the board and the certificate cannot both come from standard input"
        raise tilecheck.Unreadable("-", cause, "name a file for one of them")
    board = options.load(source, cell, remove)
    try:
        proved = tilecheck.verify(
            board, "-" if certificate == "-" else Path(certificate), tiles=tiles
        )
    except tilecheck.Rejected as fault:
        refusal = {"accepted": False, "fault": str(fault), "cell": fault.cell}
        text = f"Refused: {fault}.\nThe certificate proves nothing about this board, either way."
        streams.show(json.dumps(refusal) if as_json else text)
        sys.exit(exits.REFUSED)
    result = {"accepted": True, "verdict": proved.verdict, "ranked": proved.ranked}
    streams.show(json.dumps(result) if as_json else proved.text)


def explain(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    claim: Annotated[
        str | None,
        typer.Option("--claim", metavar="fault-line", help="Prove this, and not the verdict."),
    ] = None,
    timeout: options.Timeout = None,
) -> None:
    """Print a model answer: a proof that BOARD can or cannot be tiled, which gets full marks.

    \b
    Examples:
      tilecheck explain 10x10 --tiles T4
      tilecheck explain 6x6 --claim fault-line
    """
    board = options.load(source, cell, remove)
    with progress.shown("Searching") as meter:
        proof = tilecheck.explain(
            board, tiles=tiles, claim=claim, timeout=timeout, status=meter.task
        )
    streams.show(proof)


def export(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="NAME",
            help="smtlib, dimacs, dot or weights. The default: by FILE's suffix, or smtlib.",
        ),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
) -> None:
    """Write BOARD's constraints as SMT-LIB or DIMACS, or its graph as DOT.

    smtlib and dimacs are satisfiable exactly when the board is tileable. weights is SMT-LIB
    that is satisfiable only if it is not, and for dominoes exactly then.

    \b
    Examples:
      tilecheck export 8x8 --format dimacs
      tilecheck export region.txt -o graph.dot
    """
    output = None if output == "-" else output
    outputs.check_outputs({"--output": output}, source)
    if format is None:
        format = "smtlib" if output is None else outputs.format_from_suffix(output, _EXPORTS)
    text = tilecheck.export(options.load(source, cell, remove), format, tiles=tiles)
    if output is None:
        streams.show(text.removesuffix("\n"))
    else:
        outputs.write_whole(output, text)
