"""`tilecheck assignment check` and `tilecheck assignment sheet`."""

import io
import json
import sys
from typing import Annotated

import typer

from tilecheck.api.assignments import CHECK_SECONDS
from tilecheck.cli import exits, options, outputs, progress, streams
from tilecheck.errors import Unreadable

_SHEETS = {".html": "html", ".htm": "html", ".tex": "tex"}

File = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="The assignment, in TOML, or - for standard input.", show_default=False
    ),
]


def check(
    source: File,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="S", help="Give up after this many seconds.")
    ] = CHECK_SECONDS,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Catch a false claim, or a method that cannot work, on any student's board.

    Exit 0 if every question can be answered, 1 for a fault, and 3 if something is unknown.

    \b
    Example:
      tilecheck assignment check homework.toml
    """
    assignment = options.load_assignment(source)
    with progress.shown("Checking") as meter:
        audit = assignment.check(timeout=timeout, status=meter.task)
    looks = streams.looks(colour, only_ascii)
    streams.show(json.dumps(audit.as_dict()) if as_json else audit.text(**looks))
    if audit.status != "ok":
        sys.exit(exits.REFUSED if audit.status == "faulty" else exits.UNDECIDED)


def sheet(
    source: File,
    student: Annotated[
        list[str] | None,
        typer.Option("--student", metavar="ID", help="A student's identifier. May be repeated."),
    ] = None,
    roster: Annotated[
        str | None,
        typer.Option(
            "--roster", metavar="FILE", help="A gradebook's CSV export, or one identifier a line."
        ),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option("--column", metavar="NAME", help="The roster's column of identifiers."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(
            "--format", metavar="NAME", help="html or tex. The default: by the suffix, or html."
        ),
    ] = None,
) -> None:
    """Write sheets to print, with a new page for each student.

    \b
    Examples:
      tilecheck assignment sheet homework.toml -o sheet.html
      tilecheck assignment sheet homework.toml --roster gradebook.csv -o sheets.tex
    """
    from tilecheck.api.sheets import Sheets

    output = None if output == "-" else output
    if source == roster == "-":
        cause = "the assignment and the roster cannot both come from standard input"
        raise Unreadable("-", cause, "name a file for one of them")
    if column is not None and roster is None:
        raise Unreadable("--column", "this names a column of the roster", "give --roster FILE")
    assignment = options.load_assignment(source)
    outputs.check_outputs({"--output": output}, source, roster or "", *assignment.files)
    if format is None:
        format = "html" if output is None else outputs.format_from_suffix(output, _SHEETS)
    with progress.shown("Making the sheets"):
        sheets = Sheets(assignment, student or (), roster, column)
        text = sheets.document(format)
    streams.tell_notes(sheets.notes(format))
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):  # the document says that it is in UTF-8
            sys.stdout.reconfigure(encoding="utf-8")
        streams.show(text.removesuffix("\n"))
    else:
        outputs.write_whole(output, text)
