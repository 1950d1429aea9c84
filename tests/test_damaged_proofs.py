"""Damage valid proofs, and compare with brute force."""

import random
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import oracle
import tilecheck
from boards import puzzles
from sample_proofs import SAMPLES, claim_of, mark
from spec import fault_lines
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.questions import Question

# In these a changed number may leave a true statement or another good argument.
_LOOSE = re.compile(r"at most|at least|multiple|, with \(|Consider|Mark|Colour|Give|^[-\d .]+$")


def accepts(cells, tiles, text):
    question = Question(tilecheck.Board(cells), read_entries(tiles))
    return mark_answer(question, text).status == "accepted"


def with_a_number_changed(text):
    for line in re.finditer(r".+", text):
        for found in (
            ()
            if _LOOSE.search(line[0])
            else re.finditer(r"(?<![\dx])(?<!colour )\d+(?![\dx])", line[0])
        ):
            start, end = (line.start() + at for at in found.span())
            for step in (-1, 1):
                yield text[:start] + str(int(found[0]) + step) + text[end:]


def without(text, number):
    return "\n".join(x for n, x in enumerate(text.splitlines(), 1) if n != number)


@pytest.mark.parametrize("name", SAMPLES)
def test_no_sample_survives_the_loss_of_a_needed_line(name):
    problem, text, _, needed = SAMPLES[name]
    for number in needed:
        assert mark(problem, without(text, number), **claim_of(name)).score < 1, number


@pytest.mark.parametrize("name", SAMPLES)
def test_no_sample_survives_a_changed_number(name):
    problem, text, _, _ = SAMPLES[name]
    damaged = [*with_a_number_changed(text), text.replace("aab", "abb")]
    for each in set(damaged) - {text}:
        assert mark(problem, each, **claim_of(name)).score < 1, each


@settings(max_examples=100, phases=[Phase.generate])
@given(puzzles(), st.integers(0, 2**32).map(random.Random))
def test_a_model_answer_breaks_when_it_is_damaged(puzzle, chooser):
    cells, tiles, kinds = puzzle
    text = tilecheck.explain(tilecheck.Board(cells), tiles=tiles)
    assert text.endswith("can be tiled.") == (oracle.count_by_kinds(cells, kinds) > 0)
    lines = text.splitlines()
    needed = re.compile(r"cannot be covered|only \d+ neighbour|^But the(?!.* marked)|^[a-z.]+$")
    damaged = [without(text, n) for n, line in enumerate(lines, 1) if needed.search(line)]
    if not re.search(r"covers \d+ or|add up to|no room|Suppose", text):
        damaged += with_a_number_changed(text)
    for each in chooser.sample(damaged, min(len(damaged), 6)):
        if not re.search(r"(?m)^\.+$", text):  # a row of holes can go
            assert not accepts(cells, tiles, each), each


@settings(max_examples=100, phases=[Phase.generate])
@given(puzzles(), st.integers(0, 2**32).map(random.Random))
def test_a_proof_for_one_board_never_proves_a_falsehood_of_another(puzzle, chooser):
    cells, tiles, kinds = puzzle
    text = tilecheck.explain(tilecheck.Board(cells), tiles=tiles)
    squares = sorted(oracle.rectangle(5, 6))
    for _ in range(5):
        out = chooser.sample(sorted(cells), min(len(cells), chooser.randint(0, 2)))
        near = [c for c in squares if c not in cells]
        other = (cells - set(out)) | set(near[: chooser.randint(0, 2)])
        if accepts(other, tiles, text):
            assert text.endswith("can be tiled.") == (oracle.count_by_kinds(other, kinds) > 0)


def by_cases(position, chooser, depth=0):
    """A proof by exhaustion from brute force alone, with any branch that tiles passed over."""
    cell = min(position.bare, key=lambda c: (len(position.legal_on(c)), chooser.random()))
    ways = position.legal_on(cell)
    name = "({},{})".format
    if not ways:
        return [f"Cell {name(*cell)} cannot be covered."]
    lines = [f"Consider the tile covering {name(*cell)}."]
    for way in ways:
        lines.append(f"Case {'-'.join(name(*c) for c in way[1])}:")
        after = position.after(way)
        lines += by_cases(after, chooser, depth + 1) if after.bare else ["Contradiction."]
    return [*lines, "End of cases."]


def test_cases_are_accepted_exactly_when_they_are_all_there():
    chooser, seen = random.Random(3), {True: 0, False: 0}
    for _ in range(120):
        picture, size = chooser.choice([("##", 2), ("##/#.", 3), ("###", 3), ("###/.#.", 4)])
        full = sorted(oracle.rectangle(4, 4))
        cells = frozenset(chooser.sample(full, 14 // size * size))
        kinds = [(oracle.ways_to_lie(picture), None)]
        lines = [*by_cases(oracle.start(cells, kinds), chooser), "So there is no tiling."]
        untileable = oracle.count_by_kinds(cells, kinds) == 0
        seen[untileable] += 1
        assert accepts(cells, picture, "\n".join(lines)) == untileable
        for at, line in enumerate(lines):
            if line.startswith("Case") and lines[at + 1].startswith("Cell"):
                assert not accepts(cells, picture, "\n".join(lines[:at] + lines[at + 2 :]))
                claimed = [*lines[: at + 1], "By symmetry.", *lines[at + 2 :]]
                assert untileable or not accepts(cells, picture, "\n".join(claimed))
    assert min(seen.values()) > 10


def test_lines_from_many_proofs_never_prove_a_falsehood():
    chooser = random.Random(8)
    pool = [line for _, text, _, _ in SAMPLES.values() for line in text.splitlines()]
    for _ in range(400):
        text = "\n".join(chooser.choices(pool, k=chooser.randint(2, 9)))
        for problem in [("4x4",), ("8x8",), ("4x4", "", "T4")]:
            assert mark(problem, text + "\nSo there is no tiling.", claim="untileable").score < 1


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (4, 4), (6, 6), (5, 6), (4, 6), (2, 8)])
def test_the_count_of_crossings_passes_only_where_it_is_true(rows, columns):
    lines, region = rows + columns - 2, oracle.rectangle(rows, columns)
    text = SAMPLES["fault line"][1].replace("10 ", f"{lines}#").replace("20 ", f"{2 * lines}#")
    text = text.replace("18 ", f"{rows * columns // 2}#").replace("#", " ")
    accepted = mark((f"{rows}x{columns}",), text, claim="fault-line").status == "accepted"
    tilings = ([cells for _, cells in tiling] for tiling in oracle.tilings(region, oracle.DOMINOES))
    assert accepted == all(fault_lines.fault_lines(region, tiling) for tiling in tilings)
