"""`tilecheck grade`, for one submission or a whole class."""

import json
import os
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from tilecheck.api import classes
from tilecheck.api.submissions import grade_apart
from tilecheck.cli import exits, options, outputs, progress, streams
from tilecheck.cli.results import Delivery
from tilecheck.errors import Unreadable

_EXITS = {"incomplete": exits.REFUSED, "rejected": exits.REFUSED, "review": exits.UNDECIDED}


def grade(
    assignment: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="A TOML file.")],
    submission: Annotated[
        str,
        typer.Argument(
            metavar="SUBMISSION",
            help="One student's file, - for standard input, or a class's folder or zip.",
        ),
    ],
    student: Annotated[
        str | None,
        typer.Option("--student", metavar="ID", help="Whose work it is, if boards differ."),
    ] = None,
    page: Annotated[
        str | None, typer.Option("--page", metavar="FILE", help="Write the feedback as HTML.")
    ] = None,
    single: Annotated[
        bool, typer.Option("--single", help="The folder or zip is one student's work.")
    ] = False,
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FOLDER",
            help="For a class's results. The default for hw.toml: hw-graded.",
        ),
    ] = None,
    gradebook: Annotated[
        str | None,
        typer.Option("--gradebook", metavar="FILE", help="A gradebook export to fill in."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option("--column", metavar="NAME", help="The gradebook's column for the marks."),
    ] = None,
    identifier: Annotated[
        str | None,
        typer.Option(
            "--identifier",
            metavar="FIELD",
            help="What chose the boards in a Gradescope export: sid (the default) or email.",
        ),
    ] = None,
    timeout: Annotated[
        float,
        typer.Option("--timeout", metavar="S", help="Send a slower submission to review."),
    ] = classes.SECONDS,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Mark SUBMISSION, which is one student's work or a whole class's.

    For one student, exit 0 if it is accepted, 1 if not, and 3 if a teacher must review it. For a
    class, exit 0 once every submission is recorded. Type corrections into marks.csv and run the
    command again.

    \b
    Examples:
      tilecheck grade hw.toml proof.txt
      tilecheck grade hw.toml submissions.zip --gradebook export.csv
    """
    if assignment == submission == "-":
        cause = "the assignment and the submission cannot both come from standard input"
        raise Unreadable("-", cause, "name a file for one of them")
    classes.check_timeout(timeout)
    for_class = {"--output": output, "--gradebook": gradebook, "--column": column}
    for_class["--identifier"] = identifier
    if not single and student is None and _is_class(submission, for_class):
        _refuse({"--page": page}, "one student's work", "add --single, or leave it out")
        if output is None:
            stem = os.path.splitext(os.path.basename(assignment))[0]
            output = f"{'class' if assignment == '-' else stem}-graded"
        with progress.shown("Marking") as meter:
            graded = classes.grade_class(
                assignment,
                submission,
                output,
                gradebook=gradebook,
                column=column,
                identifier=identifier,
                timeout=timeout,
                progress=meter.share,
            )
        streams.show(
            json.dumps(graded.as_dict()) if as_json else graded.text(width=streams.width())
        )
        return
    _refuse(for_class, "a class", "name the class's folder or zip, without --single or --student")
    loaded = options.load_assignment(assignment)
    outputs.check_outputs({"--page": page}, assignment, submission, *loaded.files)
    result = grade_apart(loaded, submission, student or "", timeout)
    delivery = Delivery(None, None, as_json, colour, only_ascii)
    delivery.save_and_show(
        lambda: None if page is None else outputs.write_whole(page, result.html()),
        lambda: streams.show(result.to_json() if as_json else result.text(**delivery.looks)),
    )
    sys.exit(_EXITS.get(result.status, 0))


def _is_class(submission: str, for_class: Mapping[str, str | None]) -> bool:
    asked = any(value is not None for value in for_class.values())
    return classes.is_class(submission) or (asked and not os.path.isfile(submission))


def _refuse(flags: Mapping[str, str | None], whose: str, mend: str) -> None:
    for flag, value in flags.items():
        if value is not None:
            raise Unreadable(flag, f"this is only for {whose}", mend)
