"""A model answer in the proof language, marked before it is handed out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tilecheck.api.deciding import decide
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.board.tile_sets import read_entries, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import InternalFault, TooLarge, Unreadable

if TYPE_CHECKING:
    from tilecheck.grading.questions import Question

_USE_A_CERTIFICATE = "for a certificate, run: tilecheck BOARD --certificate FILE"


def explain(
    board: BoardLike,
    *,
    tiles: str = "domino",
    claim: str | None = None,
    timeout: float | None = None,
    status: Callable[[str], None] | None = None,
) -> str:
    """A proof that gets full marks: a tiling, or a reason why there is none.

    With `claim="fault-line"` it shows that every tiling by dominoes has a fault line. It raises
    `TooLarge` if the proof is past the limits on an answer, and `OutOfTime` after `timeout`.

    >>> print(explain("3x3"))
    The board has 9 cells.
    Every domino covers 2 cells.
    But 9 is not a multiple of 2.
    So there is no tiling.
    """
    from tilecheck.api.words import model_answers
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock
    from tilecheck.grading.questions import MAX_CELLS, Question

    entries, board = read_entries(tiles), as_board(board)
    dominoes = tiles_of(entries) == DOMINOES
    if board.area > MAX_CELLS:
        cause = f"the board has {board.area:,} cells, and the limit for a proof is {MAX_CELLS:,}"
        raise TooLarge("explain", cause, _USE_A_CERTIFICATE)
    if claim not in (None, "fault-line"):
        mend = "write fault-line, or leave it out for whichever verdict holds"
        raise Unreadable("--claim", "this is not a claim that can be asked for", mend)
    if claim is not None:
        lines = model_answers.fault_line(board.cells) if dominoes else None
        if lines is None:
            cause = "counting the dominoes that cross each line does not show it here"
            raise Unreadable("--claim", cause, "choose dominoes and a board such as 6x6")
        return _marked(Question(board, entries, claim="fault-line"), lines)
    clock = Clock(timeout, status=status)
    found = in_time(
        clock, partial(decide, board, entries, "matching" if dominoes else "auto", clock)
    )
    if found.theorem is None:
        raise TooLarge("explain", found.why_unknown, "use a smaller board")
    return _marked(Question(board, entries), model_answers.proof(found))


def _marked(question: Question, lines: list[str]) -> str:
    from tilecheck.grading.answers import mark_answer

    text = "\n".join(lines)
    mark = mark_answer(question, text)
    if mark.status == "review" and not mark.lines:
        cause = f"the proof does not fit the limits on an answer. {mark.summary.rstrip('.')}"
        raise TooLarge("explain", cause, _USE_A_CERTIFICATE)
    if mark.status != "accepted":
        fault = next((f"{x.text} {x.message}" for x in mark.lines if x.verdict != "correct"), "")
        raise InternalFault(f"a model answer did not get full marks: {fault or mark.summary}")
    return text
