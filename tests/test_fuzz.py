"""A quick seeded run of the fuzzer. `python -m checks fuzz` is the long one."""

import signal

import pytest

from checks.fuzzing.campaign import Campaign
from checks.fuzzing.parser import NAME, Parser, Sample
from checks.fuzzing.parsers import PARSERS
from tilecheck import Unreadable

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="no processor-time timer")


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_gives_a_result_or_a_located_message(name):
    campaign = Campaign(PARSERS[name], seed=0)
    faults = [fault for _ in range(40 if name == "proofs" else 150) if (fault := campaign.step())]
    assert faults == []
    assert len(campaign.kinds) > 3
    assert campaign.refused < campaign.inputs


def spin():
    while True:
        pass


def refuse(place, mend):
    raise Unreadable(place, "this is wrong", mend)


@pytest.mark.parametrize(
    ("misbehave", "kind"),
    [
        (lambda: [][0], "IndexError"),
        (spin, "Hang"),
        (lambda: refuse(NAME, ""), "lacks its place, its cause or its mend"),
        (lambda: refuse(f"{NAME}:999999", "mend it"), "a line that the file does not have"),
    ],
)
def test_the_fuzzer_notices_each_kind_of_fault_once(misbehave, kind):
    parser = Parser(lambda: [Sample("ab")], lambda *_: misbehave(), ("errors.py",), patience=0.02)
    campaign = Campaign(parser, seed=0)
    assert kind in campaign.step().kind
    assert campaign.step() is None
