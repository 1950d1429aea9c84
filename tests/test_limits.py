"""What is said at a limit. `python -m checks limits` goes just past each one."""

from pathlib import Path

import pytest

from checks.limits import manual
from checks.limits.command import CASES
from checks.measuring import Measured
from tilecheck import TooLarge, burnside, count, solve


@pytest.mark.parametrize("strip", ["4x10000000", "4x100000000"])
@pytest.mark.parametrize(
    ("flags", "named", "limit"),
    [
        ("--up-to symmetry", "--up-to", "250,000"),
        ("--up-to rotation --table", "--up-to", "250,000"),
        ("--fault-free", "--fault-free", "20,000"),
        ("--fault-free --up-to symmetry", "--fault-free", "20,000"),
    ],
)
def test_a_long_strip_is_refused_by_the_limit_of_the_flag(strip, flags, named, limit, cli):
    outcome = cli("count", strip, *flags.split())
    assert outcome.status == 2
    assert outcome.err.startswith(f"{named}: ")
    assert f"the limit here is {limit}\n" in outcome.err


@pytest.mark.parametrize("job", [burnside, count])
def test_and_so_it_is_from_python(job):
    with pytest.raises(TooLarge, match="250,000"):
        job("4x10000000", up_to="symmetry")


@pytest.mark.parametrize(
    ("line", "picture"),
    [
        ("1x99", "p.svg"),
        ("pack 1x99", "p.txt"),
        ("gallery 2x11", "p.svg"),
        ("6x50 --tiles I4", "p.svg"),
        ("rooms.txt --tiles L3", "p.dot"),
    ],
)
def test_a_report_suggests_a_picture_only_if_none_was_drawn(line, picture, cli):
    Path("rooms.txt").write_text("####.###\n##.#####\n##.###.#\n####.###")
    assert "--picture" in cli(*line.split()).out
    report = " ".join(cli(*line.split(), "--picture", picture).out.split())
    assert ("--picture" in report, f"see {picture}" in report) == (False, True)
    assert "--picture" in solve("1x99").text()


@pytest.mark.parametrize(
    "case",
    [case for case in CASES if "sentence" in case.row or "w.tex" in case.line],
    ids=lambda case: case.figure,
)
def test_what_is_too_long_to_read_is_not_merely_called_unclear(case, cli):
    for name, text in case.files().items():
        Path(name).write_text(text)
    outcome = cli(*case.line.split())
    assert list(case.faults(Measured(outcome.status, outcome.out, outcome.err, 0, 0))) == []


def test_the_manual_states_each_figure_that_is_checked():
    assert [case.row for case in CASES if not manual.is_stated(case)] == []
    assert not manual.is_stated(CASES[0]._replace(figure="194,304"))
