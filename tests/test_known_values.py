"""Published counts, classic problems, and boards on which other programs go wrong."""

import json
import math

import flint
import pytest

import oracle
import published
from course_problems import PROBLEMS
from tilecheck import Board, count, load_board, read_board, solve, verify

COUNTERS = ["elimination", "networkx"]
ENGINES = ["auto", "z3", "matching", "networkx"]


def reference_counts():
    for n, value in enumerate(published.EVEN_SQUARES, 1):
        yield load_board(f"{2 * n}x{2 * n}"), value
    for name, value in published.RECTANGLES.items():
        yield load_board(name), value
    for n, value in enumerate(published.FOUR_ROWS, 1):
        yield load_board(f"4x{n}"), value
    for n, value in enumerate(published.THREE_ROWS, 1):
        yield load_board(f"3x{2 * n}"), value
    for n in range(16):  # OEIS A006125
        yield load_board(f"aztec:{n}"), 2 ** (n * (n + 1) // 2)
    for n, value in enumerate(published.WITHOUT_CENTRE, 1):
        yield load_board(f"{2 * n - 1}x{2 * n - 1}", remove=[(n, n)]), value
    for n, value in enumerate(published.WITHOUT_CORNER, 1):
        yield load_board(f"{2 * n - 1}x{2 * n - 1}", remove="a1"), value
    for (side, inner), value in published.FRAMES.items():
        rim = (side - inner) // 2
        hole = [(r + rim, c + rim) for r, c in oracle.rectangle(inner, inner)]
        yield load_board(f"{side}x{side}", remove=hole), value


@pytest.mark.parametrize("engine", COUNTERS)
def test_reference_counts(engine):
    boards, values = zip(*reference_counts(), strict=True)
    assert tuple(count(board, engine=engine) for board in boards) == values


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("text", "remove", "tilings", "reason"),
    [
        ("8x8", "", 12988816, None),
        ("8x8", "a8,h1", 0, "colouring"),
        ("8x8", "a1,a8,h1,h8", 913952, None),
        ("8x8", "(2,3),(6,6)", 1064880, None),
        ("8x8", "(1,2),(2,1),(5,5),(8,8)", 0, "uncoverable"),
        ("4x4", "a4,d1", 0, "colouring"),
        ("5x7", "(2,4)", 1560, None),
        ("5x5", "", 0, "area"),
        (".#../####/..#.", "", 0, "hall"),
        pytest.param("3x3", "b2", 2, None, id="a hole of odd size"),
        pytest.param("5x5", "c3", 196, None, id="signs by column give 192"),
        pytest.param(
            "#######/#.....#/#.###.#/#.#.#.#/#.###.#/#.....#/#######", "", 4, None, id="an island"
        ),
        pytest.param("##.##/##.##", "", 4, None, id="two pieces"),
        pytest.param("#.##.#", "", 0, "uncoverable", id="cells in no edge"),
        pytest.param(".#..#./######", "", 0, "hall", id="balanced colours"),
        pytest.param("###.###/###.###/###.###", "(1,1),(1,5)", 16, None, id="two even pieces"),
        pytest.param("###..###/###..###/###..###", "", 0, "area", id="two odd pieces"),
        pytest.param("###/#..", "", 1, None, id="greed fails"),
        pytest.param("12x12", "", 53060477521960000, None, id="past a double's precision"),
        pytest.param("1x2000", "", 1, None, id="too deep to recurse"),
    ],
)
def test_problems_and_traps(text, remove, tilings, reason, engine):
    board = read_board(text.replace("/", "\n"), remove=remove)
    report = solve(board, engine=engine)
    assert (report.verdict, report.count) == ("tileable" if tilings else "untileable", tilings)
    assert (report.reason and report.reason.kind) == reason
    assert verify(board, report.certificate()).verdict == report.verdict


@pytest.mark.parametrize(("text", "remove", "tiles", "tilings"), PROBLEMS)
def test_course_problems(text, remove, tiles, tilings):
    board = load_board(text, remove=remove)
    report = solve(board, tiles=tiles, count=tilings is not None)
    assert (report.verdict, report.count) == ("untileable" if tilings == 0 else "tileable", tilings)
    assert verify(board, report.certificate(), tiles=tiles).verdict == report.verdict
    assert report.reason is None or report.reason.kind not in ("forced", "cases")


def test_answers_keep_the_coordinates_of_the_file():
    report = solve(read_board("....\n..##\n..##"))
    assert {cell for tile in report.tiling for cell in tile} == {(2, 3), (2, 4), (3, 3), (3, 4)}


def test_a_count_too_long_for_str(cli):
    digits = cli("count", "2x20577").out.strip()
    assert (len(digits), digits[-12:]) == (4301, "102670484839")
    assert json.loads(cli("2x20577", "--json").out)["count"] == digits
    assert f"{digits[:20]}...{digits[-20:]}" in cli("2x20577").out


@pytest.mark.parametrize(("rows", "columns"), [(64, 64), (31, 200), (260, 260)])
def test_large_rectangles_against_the_product_formula(rows, columns):
    """Kasteleyn's, and Temperley and Fisher's, in interval arithmetic."""

    def terms(n):
        return [4 * flint.arb(flint.fmpq(j, n + 1)).cos_pi() ** 2 for j in range(1, (n + 3) // 2)]

    with flint.ctx.workprec(rows * columns // 2):
        across = terms(columns)
        product = math.prod(a + b for a in terms(rows) for b in across)
        assert count(f"{rows}x{columns}") == product.unique_fmpz()


def test_z3_refutes_the_mutilated_40x40():
    report = solve(Board(oracle.rectangle(40, 40) - {(1, 1), (40, 40)}), engine="z3")
    assert (report.verdict, report.engine) == ("untileable", "z3")
