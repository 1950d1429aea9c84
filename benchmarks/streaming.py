"""The rate and the memory of `tilecheck generate --all`: `python benchmarks/streaming.py`.

Exits 1 if the memory grows with the number of tilings, or if closing the pipe does not end it.
"""

import sys
from pathlib import Path

from measure import command, tilecheck

FEW, MANY = 5_000, 500_000
SLACK = 2  # MB

if __name__ == "__main__":
    ours = ("generate", "8x8", "--all", "--json")
    plain = [sys.executable, str(Path(__file__).with_name("backtracking.py"))]
    rows = [
        ("`tilecheck generate 8x8 --all --json`", tilecheck(*ours, lines=FEW)()),
        ("The same", tilecheck(*ours, lines=MANY)()),
        ("Plain backtracking", command(plain, MANY)()),
    ]
    print("| Enumerator | Tilings | Time | Tilings a second | Peak memory |\n|---|---|---|---|---|")
    for name, sample in rows:
        number = int(sample.output)
        speed = f"{sample.seconds:.1f} s | {number / sample.seconds:,.0f}"
        print(f"| {name} | {number:,} | {speed} | {sample.megabytes:.1f} MB |")
    (_, few), (_, many), _ = rows
    sys.exit(0 if int(many.output) == MANY and many.megabytes <= few.megabytes + SLACK else 1)
