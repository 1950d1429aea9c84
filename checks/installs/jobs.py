"""What must work in each install. Together these load every dependency."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from checks.installs.environments import Environment, Failed, run
from tests.submissions import pdf


class Job(NamedTuple):
    line: str
    prints: str
    status: int = 0


_CLASS = "problem-set/problems.toml problem-set/class --gradebook problem-set/gradebook.csv"
JOBS = (
    Job("--help", "Usage: tilecheck"),
    Job("grade --help", "A TOML file."),
    Job("kingdomino --help", "Usage: tilecheck kingdomino"),
    Job("8x8 --no-such-flag", "", 2),
    Job("region.txt --certificate proof.json --picture tiling.svg", "Verdict: tileable"),
    Job("verify region.txt proof.json", "Proved"),
    Job("8x8 --engine networkx --color", "12988816"),
    Job("6x6 --tiles T4 --json", '"verdict": "untileable"'),
    Job("10x12 --tiles T4 --picture tree.dot", "Verdict: untileable"),
    Job("400x400 --remove a1,b1 --no-count", "Verdict: tileable"),
    Job("count 6x6 --tiles L3", "162"),
    Job("count 8x8 --up-to symmetry", "1629189"),
    Job("recurrence 3 --json", '"41"'),
    Job("sample 8x8 --seed 1 --json", '"tiling"'),
    Job("sample 100x100 --heat-map --picture heat.svg", "Board:"),  # which forks for a long step
    Job("grade problem-set/problems.toml problem-set/model-answers.txt --json", '"score": 1.0'),
    Job("grade problem-set/chessboard.toml problem-set/slip.txt --json", '"rejected"', 1),
    Job("grade problem-set/chessboard.toml answer.pdf --json", '"score": 1.0'),
    Job(f"grade {_CLASS} --output graded", "marks.csv"),
    Job("autograder gradescope problem-set/chessboard.toml -o autograder.zip", "Wrote"),
    Job("domineering solve 7x8 --json", '"outcome": "H"'),
    Job("kingdomino score kingdom.txt --json", '"score": 21'),
)

_SERVE = """
from serving import Server
with Server() as server:
    print(server.fetch("GET", "/")[0], server.ask("explore", board="8x8")["count"])
"""
_SERVED = "200 12988816\n"


def faults(environment: Environment, project: Path) -> Iterator[Failed]:
    """One for each job that goes wrong."""
    folder = environment.folder
    shutil.copytree(project / "examples", folder, dirs_exist_ok=True)
    shutil.copy(project / "tests/serving.py", folder)
    proof = environment.tilecheck("explain 8x8 --remove a8,h1")
    (folder / "answer.pdf").write_bytes(pdf(proof.splitlines()))
    for job in JOBS:
        try:
            if job.prints not in (printed := environment.tilecheck(job.line, job.status)):
                yield Failed(f"tilecheck {job.line} did not print {job.prints}, but:\n{printed}")
        except Failed as fault:
            yield fault
    if (printed := run([environment.python, "-c", _SERVE], folder)) != _SERVED:
        yield Failed(f"tilecheck serve answered {printed}")
