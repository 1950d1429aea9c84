"""The long run: each parser in turn for so many seconds, with its faults saved as files."""

import resource
import sys
import tempfile
import time
from collections.abc import Sequence

from checks.fuzzing.campaign import Campaign, Fault
from checks.fuzzing.parsers import PARSERS

MEMORY = 4 * 2**30  # bytes, so that a runaway input is a fault and spares the machine


def fuzz(names: Sequence[str], seconds: float, seed: int) -> bool:
    """Whether no fault was found."""
    if sys.platform == "linux":
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY if hard < 0 else min(MEMORY, hard), hard))
    print("| Parser | Seconds | Inputs | Read to a result | Kinds of outcome | Faults |")
    print("|---|---|---|---|---|---|", flush=True)
    faults = 0
    for name in names:
        campaign = Campaign(PARSERS[name], seed)
        start = time.process_time()
        while (spent := time.process_time() - start) < seconds or not campaign.inputs:
            if fault := campaign.step():
                _report(name, campaign.inputs, fault)
        print(
            f"| {name} | {spent:.0f} | {campaign.inputs:,} "
            f"| {1 - campaign.refused / campaign.inputs:.0%} "
            f"| {len(campaign.kinds):,} | {len(campaign.faults)} |",
            flush=True,
        )
        faults += len(campaign.faults)
    return not faults


def _report(name: str, number: int, fault: Fault) -> None:
    with tempfile.NamedTemporaryFile(prefix=f"fuzz-{name}-", delete=False) as file:
        file.write(fault.data)
    print(
        f"\nFAULT in {name}, input {number:,}: {fault.kind}\n"
        f"saved as {file.name}, with the setting {fault.setting!r}\n{fault.trace}",
        file=sys.stderr,
        flush=True,
    )
