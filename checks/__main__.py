"""The command line: `python -m checks NAME`."""

import argparse
import subprocess
import sys

from checks.fuzzing.command import fuzz
from checks.fuzzing.parsers import PARSERS
from checks.growth.command import growth
from checks.installs.command import WAYS, installs
from checks.limits.command import limits


def main() -> bool:
    line = argparse.ArgumentParser(prog="python -m checks", description="Run a long check.")
    commands = line.add_subparsers(dest="command", required=True)
    fuzzing = commands.add_parser("fuzz", help="feed damaged input to the parsers")
    fuzzing.add_argument("parser", nargs="?", choices=PARSERS, help="the default is each in turn")
    fuzzing.add_argument("--seconds", type=float, default=600, help="of processor time for each")
    opinion = commands.add_parser("opinion", help="compare verdicts with other solvers'")
    opinion.add_argument("--puzzles", type=int, default=2000, help="how many to draw")
    installing = commands.add_parser("installs", help="install in each way, and run the result")
    installing.add_argument("way", nargs="?", choices=WAYS, help="the default is each in turn")
    mutation = commands.add_parser("mutation", help="see that tests catch faults in the checker")
    mutation.add_argument("only", nargs="?", default="", help="a part of the names of the files")
    limiting = commands.add_parser("limits", help="go just past each limit")
    growing = commands.add_parser("growth", help="measure commands at ten times their usual size")
    for command in (limiting, growing):
        command.add_argument("only", nargs="?", default="", help="a part of the names of the rows")
    for command in (fuzzing, opinion):
        command.add_argument("--seed", type=int, default=0, help="chooses the inputs")
    names = list(commands.choices)
    commands.add_parser("all", help="run each of these in turn")
    given = line.parse_args()
    if given.command == "all":
        failed = [name for name in names if subprocess.call([sys.executable, "-m", "checks", name])]
        print(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
        return not failed
    if given.command == "fuzz":
        return fuzz([given.parser] if given.parser else list(PARSERS), given.seconds, given.seed)
    if given.command == "installs":
        return installs(given.way)
    if given.command in ("limits", "growth"):
        return (limits if given.command == "limits" else growth)(given.only)
    if given.command == "mutation":
        from checks.mutation.command import mutate  # which needs pytest

        return mutate(given.only)
    try:
        from checks.opinion.comparing import compare
    except ModuleNotFoundError as error:
        line.error(f"{error.name} is missing; install the solvers with: pip install -e '.[checks]'")
    return compare(given.puzzles, given.seed)


sys.exit(0 if main() else 1)
