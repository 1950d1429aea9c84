"""The grammar, and the exact arithmetic behind "this follows"."""

import itertools
import random
import re
from pathlib import Path

import pytest

from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import suggestions as for_all
from tilecheck.grading.for_all.sentences import read_clauses
from tilecheck.grading.language import matcher
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.grading.language.suggestions import EXAMPLES
from tilecheck.grading.proofs.linear import Row, clash_in_remainder, clash_in_size

DOCS = Path(__file__).parent.parent / "docs"


def sentences_in(page, part=0):
    """Its parts are about one board, about all n, and about recurrences."""
    text = (DOCS / page).read_text(encoding="utf-8")
    parts = re.split("## Proofs for all n|For a recurrence, take cases", text)
    return re.findall(r"`([A-Z][^`]* [^`]*[.:])`", parts[part])


@pytest.mark.parametrize(
    "sentence", sorted({*sentences_in("card.md"), *sentences_in("language.md"), *EXAMPLES})
)
def test_every_sentence_that_is_offered_is_understood(sentence):
    reading = read_sentence(sentence.removesuffix("."))
    assert reading is not None
    assert not reading.clauses[0].loose


@pytest.mark.parametrize(("part", "offered"), [(1, for_all.EXAMPLES), (2, for_all.FOR_STRIPS)])
def test_so_is_every_sentence_about_all_n(part, offered):
    sentences = [*sentences_in("card.md", part), *offered]
    assert len(sentences) > len(offered) + 5
    readings = {each: read_clauses([Line(1, each)], part == 2) for each in sentences}
    assert [each for each, clauses in readings.items() if clauses[0].statement is None] == []


def test_every_rule_is_well_formed_and_used():
    patterns = [text for rules in matcher._RULES.values() for text, _ in rules]
    used = {name for text in patterns for name in re.findall(r"<(?:\w+:)?(\w+)>", text)}
    tops = {"clause", "link", "afterthought", "fallacy", "gist", "aside"}
    assert used | tops | {"all_clause", "all_link", "all_strip"} == set(matcher._RULES)
    assert all(matcher._starting(name, "no such word") == [] for name in matcher._RULES)


@pytest.mark.parametrize(
    "sentence",
    [
        "Some tile covers 2 black cells",
        "Not every tile covers 1 black cell",
        "Each tile can cover 3 black cells",
        "Most tiles cover 1 black cell",
        "There are about 30 black cells",
        "Maybe there is no tiling",
        "If there are 30 black cells then there is no tiling",
        "Cell (1,1) might be covered by (1,1)-(1,2)",
        "This drawing is not a tiling",
        "The tiling is unique",
    ],
)
def test_words_that_change_the_meaning_are_not_passed_over(sentence):
    assert read_sentence(sentence) is None


def test_clashes_are_certified_and_agree_with_brute_force():
    chooser, clashes = random.Random(1), [0, 0]
    for _ in range(1500):
        rows = tuple(
            Row(
                tuple(chooser.randint(-1, 4) for _ in range(3)),
                chooser.randint(-2, 9),
                *chooser.choice([(False, 0), (False, 0), (True, 0), (False, 4)]),
            )
            for _ in range(chooser.randint(1, 3))
        )

        def fits(row, x):
            gap = sum(a * n for a, n in zip(row.coefficients, x, strict=True)) - row.total
            return gap % row.modulus == 0 if row.modulus else gap >= 0 if row.at_least else not gap

        def combined(y, rows=rows):
            columns = zip(*[(*row.coefficients, row.total) for row in rows], strict=True)
            return [sum(a * b for a, b in zip(y, column, strict=True)) for column in columns]

        by_size, by_remainder = clash_in_size(rows), clash_in_remainder(rows)
        if by_size:
            *left, total = combined(by_size)
            assert max(left) <= 0 < total
            assert all(y >= 0 for y, row in zip(by_size, rows, strict=True) if row.at_least)
        if by_remainder:
            *left, total = combined(by_remainder)
            assert all(each % 1 == 0 for each in left)
            assert total % 1
        if any(all(fits(r, x) for r in rows) for x in itertools.product(range(5), repeat=3)):
            assert by_size is by_remainder is None
        clashes = [clashes[0] + bool(by_size), clashes[1] + bool(by_remainder)]
    assert min(clashes) > 200
