"""Measure Domineering beside its peers, and verify a strategy for 8x8.

    pip install -e ".[bench]" && python benchmarks/games.py

Needs an otherwise idle machine, and some minutes. Exits 1 if a target is missed.
"""

import json
import sys
import tempfile
from pathlib import Path

from measure import in_process, side_by_side, tilecheck
from run import HERE, row

MOST_POSITIONS, OBSEQUI = 7_000_000, 2_023_301


def targets() -> list[bool]:
    solve = tilecheck("domineering", "solve", "8x8", "--json")
    solved, flint = side_by_side(3, solve, in_process(HERE / "jobs.py", "flint"))
    value = tilecheck("domineering", "value", "5x5", "--json")
    valued, cgt = side_by_side(3, value, in_process(HERE / "jobs.py", "cgt"))
    found = json.loads(solved.output)
    answers = found["outcome"], json.loads(valued.output)["value"], cgt.output
    if answers != ("first", "0", "CanonicalForm('0')"):
        sys.exit("8x8 must be a win for the first player, and 5x5 worth 0")
    met = [row("`domineering solve 8x8`", solved, flint, 2)]
    met += [row("`domineering value 5x5`", valued, cgt, 1), found["positions"] <= MOST_POSITIONS]
    figures = f"{found['positions']:,} | {OBSEQUI:,} | {found['positions'] / OBSEQUI:.2f}"
    verdict = f"at most {MOST_POSITIONS:,}: {'met' if met[-1] else 'MISSED'}"
    print(f"| Positions for 8x8 | {figures} | {verdict} |")
    return met


def strategy(path: Path) -> None:
    written = tilecheck("domineering", "solve", "8x8", "--certificate", str(path))()
    checked = tilecheck("verify", "8x8", str(path))()
    if "the first player wins" not in checked.output:
        sys.exit("the strategy proves something else")
    print(f"\n{checked.output}\nThe file has {path.stat().st_size / 1e6:.0f} MB.")
    for name, sample in (("To solve, write and check it", written), ("To verify it", checked)):
        print(f"{name}: {sample.seconds:.0f} s, {sample.megabytes:.0f} MB")


if __name__ == "__main__":
    print("| Work | tilecheck | Peer | Ratio | Target |\n|---|---|---|---|---|")
    results = targets()
    with tempfile.TemporaryDirectory() as folder:
        strategy(Path(folder) / "8x8.json")
    sys.exit(0 if all(results) else 1)
