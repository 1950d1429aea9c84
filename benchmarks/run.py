"""Measure each speed and memory target beside its peer. Run it on an otherwise idle machine.

    pip install -e ".[bench]" && python benchmarks/run.py

Needs Linux or macOS. Exits 1 if a target is missed. --all shows every course problem.
"""

import json
import random
import runpy
import sys
import tempfile
from pathlib import Path

from measure import Sample, command, in_process, side_by_side, tilecheck

HERE = Path(__file__).parent
GIGABYTE = 1000  # MB


def board_file(path: Path, side: int, holes: int, *, lonely_cells: bool = True) -> Path:
    """A square without `holes` random cells, half of each colour.

    Without `lonely_cells`, no hole is made that would leave a cell with no neighbour.
    """
    chooser = random.Random(1)
    grid = [[False] * (side + 2)]
    grid += [[False, *[True] * side, False] for _ in range(side)] + [[False] * (side + 2)]

    def near(r: int, c: int) -> list[tuple[int, int]]:
        return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if grid[y][x]]

    while holes:
        r, c = chooser.randint(1, side), chooser.randint(1, side)
        if not grid[r][c] or (r + c) % 2 != holes % 2:
            continue
        if lonely_cells or all(len(near(*cell)) > 1 for cell in near(r, c)):
            grid[r][c] = False
            holes -= 1
    path.write_text("\n".join("".join(".#"[on] for on in row[1:-1]) for row in grid[1:-1]))
    return path


def row(work: str, ours: Sample, peer: Sample, most: float | None, memory: bool = False) -> bool:
    ratio = ours.seconds / peer.seconds
    targets = [f"at most {most}"] * (most is not None) + ["under 1 GB"] * memory
    met = (most is None or ratio <= most) and (not memory or ours.megabytes < GIGABYTE)
    size = f", {ours.megabytes:.0f} MB" if memory else ""
    verdict = f"{', '.join(targets)}: {'met' if met else 'MISSED'}" if targets else "none"
    times = f"{ours.seconds:.2f} s{size} | {peer.seconds:.2f} s"
    print(f"| {work} | {times} | {ratio:.2f} | {verdict} |", flush=True)
    return met


def start_up() -> list[bool]:
    imports = command([sys.executable, "-c", "import z3, networkx, flint"])
    return [row("`tilecheck 8x8`", *side_by_side(15, tilecheck("8x8"), imports), 2)]


def large_boards(folder: Path) -> list[bool]:
    proof, met = str(folder / "proof.json"), []
    boards = [
        ("5% holes", board_file(folder / "a.txt", 1000, 50_000), "untileable"),
        (
            "5% holes, no cell alone",
            board_file(folder / "b.txt", 1000, 50_000, lonely_cells=False),
            "untileable",
        ),
        ("0.5% holes, tileable", board_file(folder / "c.txt", 1000, 5_000), "tileable"),
    ]
    for name, path, verdict in boards:
        whole, alone, peer = side_by_side(
            3,
            tilecheck(str(path), "--no-count", "--certificate", proof, "--expect", verdict),
            in_process(HERE / "jobs.py", "matching", str(path)),
            in_process(HERE / "jobs.py", "ortools", str(path)),
        )
        if alone.output != peer.output:
            sys.exit(f"the matchings differ in size: {alone.output} and {peer.output}")
        tilecheck("verify", str(path), proof)()
        hard = verdict == "untileable"
        met.append(row(f"Matching, {name}", alone, peer, 0.2 if hard else None))
        met.append(row(f"Whole command, {name}", whole, peer, 1.5 if hard else None, memory=True))
    return met


def counting(folder: Path) -> list[bool]:
    path = str(board_file(folder / "d.txt", 300, 40))
    alone, report, peer = side_by_side(
        5,
        tilecheck("count", path),
        tilecheck(path, "--json"),
        in_process(HERE / "jobs.py", "flint"),
    )
    if json.loads(report.output)["count"] != alone.output or len(alone.output) < 10_000:
        sys.exit("the report does not hold the count")
    if peer.output != tilecheck("count", "48x48")().output:
        sys.exit("the dense determinant is not the count for 48x48")
    return [
        row("`tilecheck count`, 300x300 with 40 holes", alone, peer, 1),
        row("The main job with its count, same board", report, peer, 1),
    ]


def counting_in_depth(folder: Path) -> list[bool]:
    holed = str(board_file(folder / "e.txt", 60, 72))
    jobs = {
        "`tilecheck count 30x30 --up-to symmetry`": (("count", "30x30", "--up-to", "symmetry"), 1),
        "`tilecheck sample`, 60x60 with 72 holes": (("sample", holed, "--seed", "1", "--json"), 1),
        "`tilecheck sample aztec:200`": (("sample", "aztec:200", "--seed", "1", "--json"), 1),
        "`tilecheck count 1000x1000`": (("count", "1000x1000"), 2),
    }
    ours = [tilecheck(*arguments) for arguments, _ in jobs.values()]
    *timed, peer = side_by_side(3, *ours, in_process(HERE / "jobs.py", "flint"))
    if [len(json.loads(sample.output)["tiling"]) for sample in timed[1:3]] != [1764, 40200]:
        sys.exit("a sample is not a tiling of its board")
    pairs = zip(jobs.items(), timed, strict=True)
    return [row(name, sample, peer, most) for (name, (_, most)), sample in pairs]


def pentominoes() -> list[bool]:
    ours, peer = side_by_side(
        3,
        tilecheck("count", "6x10", "--tiles", "pentominoes:1"),
        in_process(HERE / "jobs.py", "xcover"),
    )
    if not ours.output == peer.output == "9356":
        sys.exit(f"the counts are {ours.output} and {peer.output}, and not 9356")
    return [row("`tilecheck count`, the pentominoes on 6x10", ours, peer, 0.5)]


def course_problems() -> list[bool]:
    """Each problem takes turns with the mutilated chessboard. The slowest few are shown."""
    mutilated, timed = tilecheck("8x8", "--remove", "a8,h1", "--no-count"), []
    problems = runpy.run_path(str(HERE.parent / "tests" / "course_problems.py"))["PROBLEMS"]
    for board, remove, tiles, tilings in problems:
        verdict = "untileable" if tilings == 0 else "tileable"
        job = tilecheck(
            board, "--remove", remove, "--tiles", tiles, "--no-count", "--expect", verdict
        )
        name = f"{board}{f' without {remove}' * bool(remove)} by `{tiles}`"
        timed.append((name, *side_by_side(3, job, mutilated)))
    timed.sort(key=lambda each: each[2].seconds / each[1].seconds)
    shown = timed if "--all" in sys.argv else timed[:3]
    return [
        row(f"Course problem {place} of {len(timed)}: {name}", ours, peer, 10)
        for place, (name, ours, peer) in enumerate(shown, 1)
    ]


if __name__ == "__main__":
    print("| Work | tilecheck | Peer | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        results = start_up() + large_boards(Path(name)) + counting(Path(name))
        results += counting_in_depth(Path(name))
    results += pentominoes() + course_problems()
    sys.exit(0 if all(results) else 1)
