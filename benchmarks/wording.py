"""Mark the model-written proofs in `proofs/`, and report how many get full marks.

python benchmarks/wording.py [--for-all] [--misses]
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path

from tilecheck import load_assignment, read_board
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.questions import Question

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FOLDER = Path(__file__).parent / "proofs"


def load(pattern):
    paths = sorted(FOLDER.glob(f"{pattern}.toml"))
    return [proof for path in paths for proof in tomllib.loads(path.read_text("utf-8"))["proof"]]


@cache
def question(board, remove, tiles, fault_line):
    """With no claim and no answer key, so that nothing but the proof can refuse a flawed one."""
    board = read_board(board.replace("/", "\n"), remove=remove)
    return Question(board, read_entries(tiles), claim="fault-line" if fault_line else None)


@cache
def problems():
    paper = load_assignment(FOLDER.parent / "problems.toml").paper("anyone")
    return {asked.id: asked for asked in paper.questions}


def mark(proof):
    if "problem" in proof:
        return mark_answer(problems()[proof["problem"]], proof["text"])
    asked = question(
        proof["board"], proof["remove"], proof["tiles"], proof["claim"] == "fault-line"
    )
    return mark_answer(asked, proof["text"])


def report(name):
    seen = {True: Counter(), False: Counter()}
    for proof in load(name):
        marked = mark(proof)
        seen[proof["valid"]][marked.status] += 1
        if "--misses" in sys.argv and proof["valid"] != (marked.status == "accepted"):
            faults = [line.message for line in marked.lines if line.verdict != "correct"]
            about = [proof[key] for key in ("problem", "board", "tiles") if key in proof]
            print(*about, marked.status, *faults[:1], file=sys.stderr)
    valid, flawed = seen[True], seen[False]
    full = f"{valid['accepted']} of {valid.total()} ({valid['accepted'] / valid.total():.0%})"
    down = valid["rejected"] + valid["incomplete"]
    print(
        f"| `{name}` | {full} | {valid['review']} | {down}"
        f" | {flawed['accepted']} of {flawed.total()} | {flawed['review']} |"
    )


if __name__ == "__main__":
    print("| Set | Valid: full marks | to review | marked down | Flawed: full marks | to review |")
    print("|---|---|---|---|---|---|")
    inner = "for-all/" * ("--for-all" in sys.argv)
    for path in sorted(FOLDER.glob(f"{inner}*.toml")):
        report(inner + path.stem)
