"""The entry point: pick the main job or a named command."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches

import typer

from tilecheck.cli import commands, follow_ups, lemma, main_job
from tilecheck.cli.exits import INTERRUPTED, UNDECIDED, guarded
from tilecheck.errors import Unreadable

_COMMANDS: dict[str, Callable[..., None]] = {
    "count": commands.count,
    "export": commands.export,
    "generate": lemma.generate,
    "holes": follow_ups.holes,
    "pack": follow_ups.pack,
    "rank": lemma.rank,
    "verify": commands.verify,
}


def main() -> None:
    # A large board is millions of tuples in no cycle, and the collector would keep walking them.
    gc.set_threshold(20_000_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        run(sys.argv[1:])
    except SystemExit as stop:
        # Once stopped, leave at once: z3 may still be parsing, and freeing a large board is slow.
        # Everything has been flushed as it was written.
        if stop.code in (UNDECIDED, INTERRUPTED):
            os._exit(int(stop.code))
        raise


def run(arguments: Sequence[str]) -> None:
    """Run one command line. This always ends in `SystemExit`."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    register = app.command(
        no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]}
    )
    if arguments and arguments[0] in _COMMANDS:
        register(guarded(_COMMANDS[arguments[0]]))
        app(list(arguments[1:]), prog_name=f"tilecheck {arguments[0]}")
    else:
        guarded(_catch_mistyped_command)(arguments)
        register(guarded(main_job.main_job))
        app(list(arguments), prog_name="tilecheck")


def _catch_mistyped_command(arguments: Sequence[str]) -> None:
    word = arguments[0] if arguments else ""
    close = get_close_matches(word.lower(), _COMMANDS, n=1, cutoff=0.75)
    if close and word.isalpha() and not os.path.exists(word):
        raise Unreadable(word, "this is neither a command nor a file", f"try tilecheck {close[0]}")
