"""Where the cases of a proof for all n begin and end, and what each of them carries.

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import replace

import pytest

from marked_families import desk_after, differences
from marked_proofs import load
from tilecheck.grading.for_all import scopes
from tilecheck.grading.for_all.expressions import made, named, number
from tilecheck.grading.for_all.threads import Result
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.kernel.for_all.terms import FALSE, TRUE, NotLinear, letter

N = letter("n")


@pytest.mark.parametrize("proof", load("for_all_case_proofs.txt"))
def test_each_line_has_its_verdict_and_its_case(proof):
    assert differences(proof) == []


def test_there_may_be_200_cases():
    thread = desk_after("strip").whole
    opened = scopes.Scopes(thread, print)
    opened.open([thread] * 199, "case")
    opened.open([thread], "case")
    with pytest.raises(Beyond, match="200 cases"):
        opened.open([thread], "case")


def test_an_expression_may_have_300_parts():
    thread, expr = desk_after("strip").whole, named("n")
    for _ in range(149):
        expr = made("+", expr, number(1))
    assert thread.meaning(made("floor", expr)).size() == 300
    with pytest.raises(NotLinear):
        thread.meaning(made("+", expr, number(1)))


@pytest.mark.parametrize(
    ("name", "facts", "wanted"),
    [
        ("square", TRUE, [1, 2, 9]),
        ("square", N.equals(1) | N.equals(9), [1, 9]),
        ("square", N.equals(51), []),
        ("square", FALSE, []),
    ],
)
def test_the_examples_are_the_first_few_and_a_large_one(name, facts, wanted):
    examples = desk_after(name).whole.within(facts).examples(2)
    assert [example.values["n"] for example in examples] == wanted


def test_the_large_example_lacks_another_cell_than_the_first():
    row, column = letter("row 0"), letter("column 0")
    for name, facts, wanted in [
        ("corner", column.equals(1), [1, 2]),
        ("hole", column.equals(1) & (N.equals(row) | (N >= 9)), [1, 2, 2]),
    ]:
        examples = desk_after(name).whole.within(facts).examples(2)
        assert [example.values["row 0"] for example in examples] == wanted


def test_a_flaw_is_shown_on_the_smallest_board():
    thread = desk_after("strip").whole.within(N >= 2)
    plain = thread.flaw((N % 2).equals(1), "it fails.").finding
    assert plain.message == "At n = 3 (the 2x3 board), it fails."
    assert plain.sketches[0].caption == "At n = 3 (the 2x3 board)"
    keyed = thread.flaw(TRUE, "it fails.", key="the part").finding
    assert keyed.sketches[0].caption == "At n = 2 (the 2x2 board): the part"
    assert thread.flaw(N.equals(1), "it fails.").finding.message == "It fails."


def test_only_a_case_with_no_cases_of_its_own_is_finished_quietly():
    first, settled = desk_after("strip").whole, []
    opened = scopes.Scopes(first, settled.append)
    (outer,) = desk_after("strip", "Split the board into 2x1 blocks.").scopes.top.threads
    opened.open([outer], "case")
    opened.open([inner := first.within(N.equals(1))], "case")
    opened.close_finished()
    assert settled == []  # nothing has been done to the board yet
    opened.close()
    opened.close_finished()
    opened.close()
    assert settled == [inner]


def test_a_case_is_done_when_all_its_threads_are():
    first = desk_after("strip").whole
    assert not scopes.Scope([first, replace(first, done=True)]).is_done


def test_nothing_is_shown_at_the_start():
    work = desk_after("row").work
    assert not work.has_begun
    work.results.append(Result(N.equals(1), False, None))
    assert (work.done(False), work.done(True)) == (N.equals(1), FALSE)
