"""Time a class of 1,000 beside one `grade` command. Needs Linux, and an otherwise idle machine.

    python benchmarks/grading.py

Exits 1 if a target is missed.
"""

import csv
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from measure import Sample, side_by_side, tilecheck
from tilecheck import grade, load_assignment
from wording import load

STUDENTS, MOST_TIMES, MOST_MEGABYTES = 1000, 20, 300

COLOUR = ["Colour", "Color", "Paint", "We colour", "First, colour", "Now paint"]
WHAT = ["the board", "the squares", "the cells", "it", "the whole board"]
LIKE = ["like a chessboard", "like a checkerboard", "in a chessboard pattern", "as on a chessboard"]
EACH = ["Each", "Every", "Any", "Clearly each", "Note that every", "Observe that any"]
COVERS = ["covers", "always covers", "must cover", "contains", "covers exactly", "occupies"]
ONE = ["one black and one white {}", "1 black {} and 1 white {}", "one {} of each colour"]
HAS = ["The board has", "There are", "But there are", "However, the board has", "We count"]
SO = ["So", "Hence", "Therefore", "Thus", "It follows that", "We conclude that"]
NONE = ["there is no tiling", "no tiling exists", "the board cannot be tiled", "it is not tileable"]


def colouring_proof(cells, chooser):
    """In one of millions of wordings. A third have a slip, a gap or an unreadable sentence."""
    pick, cell = chooser.choice, chooser.choice(["cell", "square"])
    black = sum((row + column) % 2 == 0 for row, column in cells)
    white, flaw = len(cells) - black, chooser.randrange(9)
    lines = [
        f"{pick(COLOUR)} {pick(WHAT)} {pick(LIKE)}, with (1,1) black.",
        f"{pick(EACH)} {pick(['domino', 'tile'])} {pick(COVERS)} {pick(ONE).format(cell, cell)}.",
        f"{pick(HAS)} {black + (flaw == 0) * chooser.randint(3, 9)} black and {white} white"
        f" {cell}s.",
        f"{pick(SO)} {pick(NONE)}.",
    ]
    if flaw == 1:
        del lines[chooser.randint(1, 2)]
    if flaw == 2:
        lines.insert(2, f"I spent {chooser.randint(2, 500)} minutes on the board and its tiles.")
    return pick([" ", "\n"]).join(lines)


def varied_boards(folder):
    (folder / "a.toml").write_text('board = "8x8"\nremove = "a8,h1"\nvary = "holes"\n')
    assignment, chooser = load_assignment(folder / "a.toml"), random.Random(1)
    boards = (assignment.paper(f"s{n}").questions[0].board for n in range(STUDENTS))
    return [colouring_proof(board.cells, chooser) for board in boards]


def free_wording(folder):
    """Sentences from all the model-written proofs for one problem, so most answers have faults."""
    (folder / "a.toml").write_text('board = "10x10"\ntiles = "T4"\n')
    proofs = [
        p["text"] for p in load("development-*") if (p["board"], p["tiles"]) == ("10x10", "T4")
    ]
    proofs = [re.split(r"(?<=[a-z]\.)\s+", text.strip()) for text in proofs]
    chooser, texts = random.Random(1), {}
    while len(texts) < STUDENTS:
        sentences = list(chooser.choice(proofs))
        at, other = chooser.randrange(len(sentences)), chooser.choice(proofs)
        sentences[at] = other[min(at, len(other) - 1)]
        if chooser.random() < 0.3:
            sentences[0] = re.sub(
                r"\d+", lambda n: str(int(n[0]) + chooser.randint(0, 2)), sentences[0]
            )
        texts["\n".join(sentences)] = None
    return list(texts)


def resident(pid):
    """The megabytes of a process and all below it. Pages that they share are counted for each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        below = [
            n for f in Path(f"/proc/{pid}/task").glob("*/children") for n in f.read_text().split()
        ]
    except OSError:
        return 0
    return pages * 4096 / 1e6 + sum(map(resident, below))


def whole_class(folder):
    def run():
        with tempfile.TemporaryDirectory() as output:
            command = [Path(sys.executable).with_name("tilecheck"), "grade", "a.toml", "class"]
            start, peak = time.perf_counter(), 0
            with subprocess.Popen(
                [*command, "-o", output], cwd=folder, stdout=subprocess.DEVNULL
            ) as job:
                while job.poll() is None:
                    peak = max(peak, resident(job.pid))
                    time.sleep(0.02)
            seconds = time.perf_counter() - start
            with open(Path(output, "marks.csv"), encoding="utf-8-sig") as marks:
                statuses = Counter(row["status"] for row in csv.DictReader(marks))
        if job.returncode or statuses.total() != STUDENTS:
            sys.exit("the class was not graded")
        return Sample(seconds, peak, ", ".join(f"{n} {s}" for s, n in sorted(statuses.items())))

    return run


def measure(name, write):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        texts = write(folder)
        if len(set(texts)) != STUDENTS:
            sys.exit("two submissions are the same")
        (folder / "class").mkdir()
        for n, text in enumerate(texts):
            (folder / "class" / f"s{n}.txt").write_text(text, encoding="utf-8")
        n = next(n for n in range(STUDENTS) if is_accepted(folder, n))
        one = tilecheck("grade", f"{folder}/a.toml", f"{folder}/class/s{n}.txt", f"--student=s{n}")
        single, ours = side_by_side(5, one, whole_class(folder))
    ratio = ours.seconds / single.seconds
    met = ratio <= MOST_TIMES and ours.megabytes < MOST_MEGABYTES
    figures = (
        f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB | {single.seconds:.2f} s | {ratio:.1f}"
    )
    print(f"| {name} | {ours.output} | {figures} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def is_accepted(folder, n):
    return grade(folder / "a.toml", folder / "class" / f"s{n}.txt", student=f"s{n}").score == 1


if __name__ == "__main__":
    print("| Class | Outcome | 1,000 | One | Ratio | At most 20, under 300 MB |")
    print("|---|---|---|---|---|---|")
    results = [measure("A board each", varied_boards), measure("Free wording", free_wording)]
    sys.exit(not all(results))
