"""`tilecheck run`."""

import re
import sys
from typing import Annotated

import typer

import tilecheck
from tilecheck.cli import exits, options, progress, streams
from tilecheck.cli.results import Delivery
from tilecheck.errors import Unreadable, quote

_VALUE = re.compile(r"\s*([A-Za-z])\s*=\s*([0-9]{1,12})\s*")


def run(
    assignment: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="A TOML file.")],
    proof: Annotated[str, typer.Argument(metavar="PROOF", help="A file, or - for standard input.")],
    at: Annotated[
        list[str] | None,
        typer.Option("--at", metavar="VALUES", help="The letters' values: n=5 or m=4,n=6."),
    ] = None,
    remove: Annotated[
        list[str] | None,
        typer.Option("--remove", metavar="CELLS", help="The cells, if any may be missing."),
    ] = None,
    question: Annotated[
        str | None,
        typer.Option("--question", metavar="ID", help="Which one, if there are several."),
    ] = None,
    certificate: options.Certificate = None,
    picture: options.Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Run a PROOF for all n at one size: build its tiling, or its certificate that there is none.

    Exit 1 unless the proof gets full marks.

    \b
    Example:
      tilecheck run proofs/library/golomb.toml proofs/library/golomb.txt --at n=3 --remove c5
    """
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii)
    delivery.check_files(assignment, proof)
    values = {}
    for part in filter(str.strip, ",".join(at or []).split(",")):
        if (found := _VALUE.fullmatch(part)) is None or found[1].lower() in values:
            cause = f"{quote(part)} is not one more letter with its value"
            raise Unreadable("--at", cause, "write n=5, or m=4,n=6")
        values[found[1].lower()] = int(found[2])
    loaded = options.load_assignment(assignment)
    try:
        with progress.shown("Running the proof"):
            report = tilecheck.run_proof(
                loaded, proof, at=values, remove=";".join(remove or []), question=question
            )
    except tilecheck.Rejected as fault:
        streams.tell(f"{fault}\n  mend: tilecheck grade shows what is wrong")
        sys.exit(exits.REFUSED)
    delivery.deliver(report)
