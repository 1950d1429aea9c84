"""Mark the answer to "who wins at Domineering, and by which move?"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tilecheck.board.cells import Placement, spell
from tilecheck.board.moves import NAMES, OTHER, Player, player_named, why_illegal
from tilecheck.board.reading.names import read_move_cells
from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.board.reading.source import tidy, with_hyphens
from tilecheck.errors import Unreadable
from tilecheck.grading.language.markup import plain
from tilecheck.grading.marks import Line, Mark, Sketch, Status, Verdict, for_review
from tilecheck.grading.questions import Question

FORMS = ("Vertical wins by (1,1)-(2,1).", "Horizontal wins by (1,1)-(1,2).", "Horizontal wins.")

_LONGEST = 300  # characters; a longer answer says more than can be read here
_FOR_THE_WINNER = 0.5  # if a move is needed too
_WHO = r"(?:the )?(?:player )?(vertical|horizontal|v|h|first|second)\b(?: player)?"
_CELL = r"(?:[(\[] ?\d+ ?, ?\d+ ?[)\]]|\d+,\d+|\b[a-z]\d+)"
_LEAD = (
    r"by|with|the|an?|its|their|first|opening|winning|move|moving|is|plays?|playing|placing|"
    r"laying|covers?|covering|starting|domino|cells|squares|at|on|e\.g|for example"
)
_ANSWER = re.compile(
    r"(?:(?:answer|so|i think)[:, ]+)*"
    rf"(?:(?:the )?winner(?: is|:) {_WHO}"
    rf"|{_WHO}(?: (?:(?:will|can) win|wins|has a winning (?:move|strategy))| (loses|will lose))?)?"
    rf"(?:[ .,:;-]*(?:(?:{_LEAD})\b[ .,:;]*)*({_CELL} ?(?:-+|,|and|to|&)? ?{_CELL}))?[ .!]*"
)


@dataclass(frozen=True)
class _Claim:
    winner: Player
    move: Placement


def mark_game(question: Question, lines: Sequence[SourceLine]) -> Mark:
    """Every word must be understood, since one that is passed over could be a "not"."""

    def mark(status: Status, score: float, summary: str, message: str, *shown: Sketch) -> Mark:
        verdicts: dict[Status, Verdict] = {"review": "not understood", "rejected": "false"}
        verdict = verdicts.get(status, "correct")
        *earlier, last = lines
        marked = [Line(number, text, verdict) for number, text in earlier]
        return Mark(status, score, summary, (*marked, Line(*last, verdict, message, (), shown)))

    starter, free = question.starter, question.board.cells
    first, second = NAMES[starter], NAMES[OTHER[starter]]
    example = f"{first} wins by (row,column)-(row,column)."  # real cells could be the answer
    if (claim := _read(question, lines)) is None:
        form = f"Say only who wins, and if it is {first}, by which move. Write: {example}"
        return mark("review", 0, "The answer was not understood.", form)
    if (replies := question.key().replies) is None:
        return for_review("The game could not be solved in the time allowed.")
    starter_wins = None in dict(replies).values()
    if claim.winner != starter:
        if starter_wins:
            return mark("rejected", 0, "The winner is wrong.", f"{first} has a winning move.")
        if claim.move:
            message = f"{second} moves second, so no one move of theirs is asked for."
            return mark("review", 0, "The winner is right, but the move is unclear.", message)
        return mark("accepted", 1, "The winner is right.", "")
    if not claim.move and starter_wins:
        message = f"Add a winning first move, as in: {example}"
        return mark(
            "incomplete", _FOR_THE_WINNER, "The winner is right, but no move is given.", message
        )
    score = _FOR_THE_WINNER * starter_wins
    summary = "The winner is right, but not the move." if starter_wins else "The winner is wrong."
    if not claim.move:
        return mark("rejected", score, summary, f"{second} can answer every first move.")
    if why := why_illegal(free, starter, claim.move):
        return mark("rejected", score, summary, f"{why}.")
    if (reply := dict(replies)[claim.move]) is None:
        return mark("accepted", 1, "The winner and the move are right.", "")
    message = f"After {spell(*claim.move)}, {second} wins by {spell(*reply)}."
    sketch = Sketch(free, "Your move, and the reply in outline", laid=(claim.move,), shown=(reply,))
    return mark("rejected", score, summary, message, sketch)


def _read(question: Question, lines: Sequence[SourceLine]) -> _Claim | None:
    if sum(len(line.text.strip()) for line in lines) > _LONGEST:
        return None
    text = " ".join(
        " ".join(plain(with_hyphens(tidy(line.text))) for line in lines).lower().split()
    )
    if not (found := _ANSWER.fullmatch(text)) or not any(found.groups()):
        return None
    who, loses, cells = found[1] or found[2] or "first", found[3], found[4] or ""
    named = player_named(who) or (question.starter if who == "first" else OTHER[question.starter])
    try:
        move = read_move_cells(cells, question.board.rows, "answer")
    except Unreadable:
        return None
    return None if loses and move else _Claim(OTHER[named] if loses else named, move)
