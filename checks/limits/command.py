"""Run each case under the caps, and print a table."""

import shlex
import sys

from checks.limits import boards, games, grading, manual, workbench
from checks.measuring import Caps, measure

CAPS = Caps(seconds=10, megabytes=1000)
CASES = (*boards.CASES, *games.CASES, *grading.CASES, *workbench.CASES)


def limits(words: str) -> bool:
    """Whether there are cases with `words` in their row, and each is refused as it should be."""
    print("| Limit | Figure | CPU seconds | Peak MB | Faults |\n|---|---|---|---|---|", flush=True)
    passed = []
    for case in (case for case in CASES if words.lower() in case.row.lower()):
        result = measure([*case.program, *shlex.split(case.line)], case.files, CAPS)
        faults = list(case.faults(result))
        if not manual.is_stated(case):
            faults.append("the manual's table does not have this figure")
        figures = f"{result.seconds:.1f} | {result.megabytes:.0f} | {len(faults)}"
        print(f"| {case.row} | {case.figure} | {figures} |", flush=True)
        if faults:
            said = (result.out + result.err)[-600:]
            print(f"FAULT in {case.line[:80]}: {'; '.join(faults)}\n{said}", file=sys.stderr)
        passed.append(not faults)
    print(f"{sum(passed)} passed, {passed.count(False)} failed")
    return bool(passed) and all(passed)
