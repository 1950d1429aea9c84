"""The entry point: pick the main job or a named command."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from importlib import import_module

import typer

from tilecheck.cli.exits import INTERRUPTED, UNDECIDED, guarded
from tilecheck.errors import Unreadable

# Each is the function of that name in this module of `cli`, imported only when it is run.
_COMMANDS = {
    "assignment": "assignment",
    "autograder": "autograder",
    "count": "counting",
    "domineering": "domineering",
    "explain": "commands",
    "export": "commands",
    "gallery": "counting",
    "generate": "lemma",
    "grade": "grade",
    "holes": "follow_ups",
    "kingdomino": "kingdomino",
    "pack": "follow_ups",
    "rank": "lemma",
    "recurrence": "counting",
    "run": "running",
    "sample": "sampling",
    "serve": "serve",
    "verify": "commands",
}
# These have no function of their own, but a summary and a function for each subcommand.
_GROUPS = {
    "assignment": ("Check an assignment, or print its sheets.", ("check", "sheet")),
    "domineering": ("Solve, value and play Domineering.", ("solve", "value", "play")),
    "kingdomino": (
        "Score, check and study Kingdomino kingdoms.",
        ("score", "check", "place", "best", "sizes", "practice"),
    ),
}
# The others print their help when they are given no arguments.
_NO_ARGUMENTS = ("best", "play", "practice", "serve", "sizes")
_HELP = {"help_option_names": ["-h", "--help"]}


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
    word = arguments[0] if arguments else ""
    summary, names = _GROUPS.get(word, (None, (word,)))
    app = typer.Typer(
        help=summary,
        no_args_is_help=True,
        context_settings=_HELP,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    register = app.command(no_args_is_help=True, context_settings=_HELP)
    if word in _COMMANDS:
        for name in names:
            bare = app.command(context_settings=_HELP)
            guarded(_load)(bare if name in _NO_ARGUMENTS else register, _COMMANDS[word], name)
        app(list(arguments[1:]), prog_name=f"tilecheck {word}")
    else:
        guarded(_catch_mistyped_command)(word)
        guarded(_load)(register, "main_job", "main_job")
        app(list(arguments), prog_name="tilecheck")


def _load(register: Callable[[Callable[..., None]], object], module: str, name: str) -> None:
    register(guarded(getattr(import_module(f"tilecheck.cli.{module}"), name)))


def _catch_mistyped_command(word: str) -> None:
    close = get_close_matches(word.lower(), _COMMANDS, n=1, cutoff=0.75)
    if close and word.isalpha() and not os.path.exists(word):
        raise Unreadable(word, "this is neither a command nor a file", f"try tilecheck {close[0]}")
