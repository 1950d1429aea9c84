"""Play: Domineering against the program."""

from collections.abc import Iterator

from tilecheck.api.domineering.matches import Match, read_player
from tilecheck.api.options import check_choice
from tilecheck.api.workbench.boards import board_of
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.api.workbench.showing import picture, ways_by_cell
from tilecheck.board.moves import NAMES, OTHER
from tilecheck.errors import Unreadable


def play(request: Request) -> Iterator[Answer]:
    """If the program is to move, the first part has the position before its reply.

    >>> *_, last = play(Request({"board": "2x2", "first": "program"}))
    >>> last["moves"], last["winner"]
    ([((1, 1), (1, 2))], 'H')
    """
    first = request.text("first", "you")
    check_choice("first", first, ("you", "program"))
    match = Match(board_of(request), read_player(request.text("side", "V"), "side"), first == "you")
    for turn, cells in enumerate(request.each("moves", Request.cells), 1):
        try:
            match.play(cells)
        except Unreadable as error:
            raise Unreadable(f"move {turn}", error.cause, "start a new game") from None
    if request.flag("undo"):
        match.undo()
    story = ""
    if match.legal and match.mover != match.person:
        yield _position(match, f"{NAMES[match.mover]} is thinking", "")
        story = match.reply()
    if not match.legal:
        status = "You lose" if match.mover == match.person else "You win"
        yield _position(match, status, f"{story} {match.result()}".strip())
        return
    yield _position(match, "Your move", story or match.introduction())
    if request.flag("hint"):
        yield {"advice": match.hint(), "hint": match.advice(len(match.moves)).move}


def _position(match: Match, status: str, story: str) -> Answer:
    legal = match.legal
    return {
        "moves": list(match.moves),
        "winner": None if legal else OTHER[match.mover],
        "status": status,
        "story": story,
        "ways": ways_by_cell(legal if match.mover == match.person else ()),
        "undoable": len(match.moves) > (match.starter != match.person),
        "picture": picture(match.scene()),
    }
