"""`tilecheck autograder`."""

import os
from typing import Annotated

import typer

from tilecheck.cli import outputs, progress, streams
from tilecheck.errors import Unreadable, printable


def autograder(
    platform: Annotated[
        str, typer.Argument(metavar="PLATFORM", help="gradescope or prairielearn.")
    ],
    source: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="The assignment, in TOML.")],
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            help="A .zip for Gradescope, or the question's folder for PrairieLearn.",
        ),
    ],
    identifier: Annotated[
        str | None,
        typer.Option(
            "--identifier",
            metavar="FIELD",
            help="What chooses a student's boards on Gradescope: sid (the default) or email.",
        ),
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            "--timeout",
            metavar="S",
            help="Seconds for one submission. The default: 300, or 40 on PrairieLearn.",
        ),
    ] = None,
) -> None:
    """Build an autograder for ASSIGNMENT. It installs nothing and needs no network.

    \b
    Examples:
      tilecheck autograder gradescope homework.toml -o autograder.zip
      tilecheck autograder prairielearn homework.toml -o questions/tilings
    """
    from tilecheck.api.assignments import load_assignment
    from tilecheck.api.autograders import building

    options = building.Options(platform.lower(), timeout, identifier)
    is_zip = options.platform == "gradescope"
    if is_zip:
        outputs.check_outputs({"--output": output}, source)
        outputs.format_from_suffix(output, {".zip": "zip"})
    else:
        _check_folder(output)
    earlier = {} if is_zip else building.earlier_build(output)
    assignment = load_assignment(source)
    with progress.shown("Checking the assignment") as meter:
        if is_zip:
            data, notes = building.gradescope_zip(assignment, options, meter.task)
            outputs.write_whole(output, data)
        else:
            files, notes = building.prairielearn_files(assignment, options, meter.task, earlier)
            outputs.write_folder(output, files)
    for note in notes:
        streams.tell(f"note: {printable(note)}")
    points = f"{assignment.points:.10g}"
    then = (
        f"Upload it under Configure Autograder, and set Autograder Points to {points}."
        if is_zip
        else "Sync the course, and add the question to an assessment."
    )
    streams.show(f"Wrote {printable(output)}. {then}")


def _check_folder(folder: str) -> None:
    if folder in ("", "-"):
        raise Unreadable("--output", "this needs the name of a folder", "give one")
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise Unreadable(folder, "this is not a folder", "name a new folder for the question")
