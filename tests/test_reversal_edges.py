"""A line must not pass merely because the board bears it out, if the tiles lead to its opposite."""

import pytest

from line_trials import check, trials


@pytest.mark.parametrize(("problem", "lines"), list(trials("reversed_lines.txt")))
def test_the_verdict_on_each_line(problem, lines):
    check(problem, lines)
