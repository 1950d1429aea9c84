"""Each way to install the last commit, on the oldest and the newest Python."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from checks.installs import bounds, jobs
from checks.installs.environments import Environment, Failed, run

OLDEST, NEWEST = "python3.10", "python3.13"


def _from_wheel(environment: Environment, project: Path, *options: str) -> None:
    environment.pip("wheel", "--no-deps", *options, project)
    environment.install(*environment.folder.glob("tilecheck-*.whl"))


def _from_git(environment: Environment, project: Path) -> None:
    environment.install(f"git+{project.as_uri()}")


def _with_lowest(environment: Environment, project: Path) -> None:
    environment.install(*bounds.lowest(project))
    _from_wheel(environment, project, "--no-build-isolation")


Way = Callable[[Environment, Path], None]
# The lowest versions are older than the newest Python, and have no wheels for it.
WAYS: dict[str, tuple[Way, tuple[str, ...]]] = {
    "wheel": (_from_wheel, (OLDEST, NEWEST)),
    "git": (_from_git, (OLDEST, NEWEST)),
    "lowest": (_with_lowest, (OLDEST,)),
}


def installs(only: str | None) -> bool:
    """Whether every job ran in every install."""
    print("| Install | Python | Faults |\n|---|---|---|", flush=True)
    faults = 0
    for name in [only] if only else WAYS:
        way, pythons = WAYS[name]
        for python in pythons:
            found = list(_faults(way, python))
            for fault in found:
                print(f"FAULT with {name} on {python}: {fault}", file=sys.stderr, flush=True)
            print(f"| {name} | {python} | {len(found)} |", flush=True)
            faults += len(found)
    return not faults


def _faults(way: Way, python: str) -> Iterator[Failed]:
    with tempfile.TemporaryDirectory() as clone, tempfile.TemporaryDirectory() as elsewhere:
        try:
            run(["git", "clone", "--quiet", ".", clone], Path(__file__).parents[2])
            environment = Environment(python, Path(elsewhere))
            way(environment, Path(clone))
            yield from jobs.faults(environment, Path(clone))
        except Failed as fault:
            yield fault
