"""The kernel's rule for Domineering where it only just holds, with no solver.

`python -m checks mutation` found the faults that these tests would catch.
"""

import random
from functools import cache

import pytest

import oracle
from spec import domineering as spec
from tilecheck import Rejected
from tilecheck.kernel import GameTheorem, Strategies, Strategy
from tilecheck.kernel.domineering import View
from tilecheck.kernel.domineering_bound import Tally, moves_left, tally, wins_first, wins_second

PIECES = [oracle.rectangle(*sides) for sides in [(2, 2), (2, 2), (1, 2), (1, 3), (2, 1), (1, 1)]]


def patchwork(chooser, size):
    """Small blocks, which give far more areas and stacked dominoes than random holes do."""
    cells = set()
    while len(cells) < size:
        down, along = chooser.randrange(5), chooser.randrange(5)
        cells |= {(r + down, c + along) for r, c in chooser.choice(PIECES)}
    return frozenset(cells)


def with_spare_moves(cells, spare):
    """Beside the cells, dominoes that only V can play, or only H if `spare` is negative."""
    extra = [((1, 9 + 2 * n), (2, 9 + 2 * n)) for n in range(spare)]
    extra += [((1, 9 + 3 * n), (1, 10 + 3 * n)) for n in range(-spare)]
    return cells.union(*extra)


@cache
def mover_wins(cells, player, spare):
    """Minimax on `with_spare_moves`."""
    other, own = spec.OTHER[player], 1 if player == "V" else -1
    after = [(cells - set(move), spare) for move in spec.moves(cells, player)]
    after += [(cells, spare - own)] * (spare * own > 0)
    return any(not mover_wins(rest, other, left) for rest, left in after)


def tally_of(cells):
    view = View(cells, "H")
    return tally(sum(map(view.bit, cells)), view.stride)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [10, 20])
def test_the_bound_with_no_move_to_spare(size, seed):
    """A bound that is one too bold is still right on most boards, but not on these."""
    chooser = random.Random(seed)
    for _ in range(15):
        least, most = moves_left(tally_of(cells := patchwork(chooser, size)))
        assert wins_second(tally_of(with_spare_moves(cells, least - most)))
        for spare in range(least - most, least - most + 3):
            count = tally_of(whole := with_spare_moves(cells, spare))
            assert count == tuple(map(spec.numbers(whole).get, "frsaltxyu"))
            for mover, settled in (("H", wins_first(count)), ("V", wins_second(count))):
                assert settled == spec.settled(whole, "H", mover)
                if settled and size == 10:
                    assert mover_wins(cells, mover, spare) == (mover == "H")


@pytest.mark.parametrize("seed", range(3))
def test_the_formula_on_any_numbers(seed, monkeypatch):
    chooser = random.Random(seed)
    for _ in range(150):
        n = {letter: chooser.choice([0, 0, 1, 2, 3, 4, 6]) for letter in "saltu"}
        n |= {"x": chooser.randint(0, n["l"]), "y": chooser.randint(0, n["t"])}
        least, _ = moves_left(Tally(0, 0, *map(n.get, "saltxyu")))
        n["r"] = least + n["a"] + chooser.choice([0, 1, 2, 9, 9])
        monkeypatch.setattr(spec, "numbers", lambda _, n=n: n)
        for more in range(10):
            n["f"] = 4 * least + n["u"] + more
            count = Tally(*map(n.get, "frsaltxyu"))
            assert wins_first(count) == spec.settled(frozenset(), "H", "H")
            assert wins_second(count) == spec.settled(frozenset(), "H", "V")


def test_with_nothing_to_spend_the_other_numbers_do_not_matter():
    assert not any(wins_first(Tally(0, room, *[0] * 7)) for room in range(-3, 3))


def strategy_for(board, starter):
    """By minimax. It lists only the positions that the rule needs, and no mirror image of one."""
    winner = starter if spec.mover_wins(board, starter) else spec.OTHER[starter]
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*board, strict=True))
    loser, pictures, covered = spec.OTHER[winner], [], set()

    def cover(free):
        if free not in covered and not spec.settled(free, winner, winner):
            move = next(m for m in spec.moves(free, winner) if wins(free - set(m)))
            marks = dict.fromkeys(free, "#") | dict.fromkeys(move, "o")
            pictures.append(
                "/".join("".join(marks.get((r, c), ".") for c in columns) for r in rows)
            )
            for down in (rows, rows[::-1]):
                for along in (columns, columns[::-1]):
                    image = ((down[r - rows[0]], along[c - columns[0]]) for r, c in free)
                    covered.add(frozenset(image))
            answer(free - set(move))

    def wins(free):
        return not spec.mover_wins(free, loser)

    def answer(free):
        for move in () if spec.settled(free, winner, loser) else spec.moves(free, loser):
            cover(free - set(move))

    (cover if starter == winner else answer)(board)
    return Strategy(winner, tuple(pictures))


def refusal(board, *strategies):
    try:
        GameTheorem(board, Strategies(*strategies))
    except Rejected as fault:
        return fault.cell, fault.reason
    return None


@pytest.mark.parametrize(
    "picture",
    ["###/###/###", "#####/" * 3, "###/" * 5, "..../.###/.###/.###/..#.", "####/" * 4],
)
def test_a_strategy_needs_each_picture_and_its_winner(picture):
    board = oracle.cells_of(picture)
    right = [strategy_for(board, starter) for starter in "VH"]
    assert GameTheorem(board, Strategies(*right)).winners == (right[0].winner, right[1].winner)
    for at, (winner, moves) in enumerate((it.winner, it.moves) for it in right):
        wrong = [Strategy(winner, moves[:n] + moves[n + 1 :]) for n in range(len(moves))]
        for strategy in (*wrong, Strategy(spec.OTHER[winner], ())):
            assert refusal(board, *right[:at], strategy, *right[at + 1 :])


@pytest.mark.parametrize("at", [0, 1])
@pytest.mark.parametrize("picture", ["###/###/###", "..../.###/.###/.###/..#.", "####/####/####"])
def test_a_picture_that_is_never_reached_must_win_too(picture, at):
    """The other strategy has passed by then, and must not vouch for this one."""
    board = oracle.cells_of(picture)
    right = [strategy_for(board, starter) for starter in "VH"]
    winner, chooser, seen = right[at].winner, random.Random(picture), set()
    view = View(board, winner)
    for _ in range(25):
        rows = [chooser.choices("##.", k=view.columns) for _ in range(view.rows)]
        r, c = chooser.randrange(view.rows - 1), chooser.randrange(view.columns - 1)
        rows[r][c] = rows[r + (winner == "V")][c + (winner == "H")] = "o"
        moves = (*right[at].moves, "/".join(map("".join, rows)))
        seen.add(holds := spec.strategy_holds(board, "VH"[at], winner, moves))
        assert holds != bool(refusal(board, *right[:at], Strategy(winner, moves), *right[at + 1 :]))
    assert seen == {True, False}


def test_the_second_table_is_taken_on_trust_only_if_it_is_the_first_again():
    board = oracle.rectangle(3, 5)  # H wins, whoever starts
    right = strategy_for(board, "H").moves
    good, bad = "oo#../#..../.....", "#oo../#..../....."
    needed = right[-1]
    # Another position, whose move leaves the same cells.
    twin = needed.replace("oo", "..").replace("..", "oo", 1)
    assert twin != needed
    for one, other, holds in [
        ((*right, good), (*right, good), True),
        ((*right, good), (*right, bad), False),
        ((*right, good), (*right, good, bad), False),
        ((*right, twin), (*right[:-1], twin), False),
    ]:
        assert (refusal(board, Strategy("H", one), Strategy("H", other)) is None) == holds


@pytest.mark.parametrize(
    ("strategy", "cell", "words"),
    [
        (Strategy("X", ()), None, "neither V nor H"),
        (Strategy("H", ()), (2, 5), "is in the move (2,5)-(3,5), unanswered at the start"),
        (Strategy("V", ("###/###/###",)), None, "not one move of V"),
        (Strategy("V", ("oo#/###/###",)), None, "not one move of V"),
        (Strategy("V", ("o##/###/###",)), None, "not one move of V"),
        (Strategy("V", ("o##/o##/o##",)), None, "not one move of V"),
        (Strategy("V", ("#o#/###/o##",)), None, "not one move of V"),
        (Strategy("V", ("o##/o##",)), None, "no picture of a 3x3 board"),
        (Strategy("V", ("o##/o##/###",)), (3, 5), "is in the move (3,5)-(3,6), unanswered after o"),
    ],
)
def test_a_refusal_names_its_cause(strategy, cell, words):
    board = frozenset((r + 1, c + 3) for r, c in oracle.rectangle(3, 3))
    named, reason = refusal(board, strategy, Strategy("H", ()))
    assert words in reason
    assert named == cell


def test_a_refusal_names_both_cells_of_a_move_in_either_view():
    board, hopeless = frozenset({(2, 3), (3, 3), (3, 4), (2, 4)}), Strategy("V", ())
    assert refusal(board, hopeless, hopeless)[1].startswith("is in the move (2,3)-(2,4)")
    hopeless = Strategy("H", ())
    assert refusal(board, hopeless, hopeless)[1].startswith("is in the move (2,3)-(3,3)")


def test_with_no_cells_the_starter_loses():
    assert refusal(frozenset(), Strategy("H", ()), Strategy("V", ())) is None
    unmoved = refusal(frozenset(), Strategy("V", ()), Strategy("V", ()))
    assert unmoved == (None, "gives no first move for V")
