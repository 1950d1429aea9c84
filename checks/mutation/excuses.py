"""Read a list of the mutants that no test needs to catch.

A line in brackets names a file. A plain line is a reason, for the indented mutants below it.
"""

from pathlib import Path

from checks.mutation.forks import Broken


def read_excuses(path: Path) -> dict[tuple[str, str], str]:
    """The reason for each file and mutant."""
    found: dict[tuple[str, str], str] = {}
    file = reason = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("["):
            file, reason = line.strip("[]"), ""
        elif not line.startswith(" "):
            reason = line
        elif not file or not reason or (file, line.strip()) in found:
            raise Broken(f"{path}:{number}: list a mutant once, under its file and a reason")
        else:
            found[file, line.strip()] = reason
    return found
