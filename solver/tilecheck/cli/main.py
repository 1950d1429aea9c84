"""The entry point: pick the main job or a named command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches

from tilecheck.cli.catalogue import COMMANDS, GROUPS, MAIN_JOB, application
from tilecheck.cli.exits import INTERRUPTED, UNDECIDED, guarded
from tilecheck.errors import Unreadable, listed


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
    word, *rest = arguments or [""]
    if word == "help" and not os.path.exists(word):
        run([*rest, "--help"])
    app = guarded(application)(guarded(_command_named)(word))
    if word in COMMANDS:
        app(rest, prog_name=f"tilecheck {word}")
    else:
        app(list(arguments), prog_name="tilecheck")


def _command_named(word: str) -> str:
    if word in COMMANDS:
        return word
    if word.isalpha() and not os.path.exists(word):
        meant = {name: [name] for name in COMMANDS} | {"solve": ["BOARD"], "tile": ["BOARD"]}
        for group, (_, names) in GROUPS.items():
            for name in names:
                meant.setdefault(name, []).append(f"{group} {name}")
        for close in get_close_matches(word.lower(), meant, n=1, cutoff=0.75):
            mend = f"try {listed([f'tilecheck {each}' for each in meant[close]], 'or')}"
            raise Unreadable(word, "this is neither a command nor a file", mend)
    return MAIN_JOB
