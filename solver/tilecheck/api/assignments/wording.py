"""The text of a question for which the teacher wrote none. It never hints at the verdict."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilecheck.api.words import tiles
from tilecheck.board.cells import spell
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES
from tilecheck.board.polyominoes import picture_of
from tilecheck.board.reading.shorthand import read_shorthand
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural
from tilecheck.grading.questions import FOR_ALL_METHODS, METHODS, Question

if TYPE_CHECKING:
    from tilecheck.grading.for_all.claims import ForAll

_MOST_HOLES = 6  # that are named
_MOST_KINDS = 3  # that are named if they have one count; two more if not
_FAMILIES = {3: "tromino", 4: "tetromino", 5: "pentomino"}
_METHODS = {
    "area": "the area",
    "colouring": "a colouring",
    "marking": "marked cells",
    "weights": "weights",
    "neighbours": "a count of neighbours",
    "forced": "forced tiles",
    "cases": "cases",
    "symmetry": "symmetry",
    "drawing": "a drawing",
    "parts": "a split into parts",
    "induction": "induction",
    "tour": "a closed tour",
    "crossings": "a count of the tiles that cross each line",
}


def text_of(question: Question) -> str:
    board, kinds = _board(question.board), _tiles(question.entries)
    if question.answer == "ranking":
        return (
            "Rank the tiles of the tiling shown: list them so that, of any two that share a side, "
            "the southern or western one comes first."
        )
    if question.answer == "domineering":
        starter = NAMES[question.starter]
        return (
            f"Vertical and Horizontal play Domineering on {board}. They take turns to lay a domino "
            f"in their own direction, and whoever cannot move loses. {starter} starts. Who wins? "
            f"If it is {starter}, give the two cells of a winning first move."
        )
    if question.for_all is not None:
        task = f"{_for_all(question.for_all, kinds)} {notes_on(question)}"
    elif question.answer == "count":
        task = f"In how many ways can {board} be tiled with {kinds}? Count tilings that differ by "
        task += "a turn or a flip of the board as different."
    elif question.answer == "tiling":
        task = f"Draw a tiling of {board} with {kinds}."
    elif question.claim == "fault-line":
        task = f"Prove that every tiling of {board} with {kinds} has a fault line: a grid line "
        task += "that runs right across the board and cuts no tile."
    elif question.claim is None:
        task = f"Can {board} be tiled with {kinds}? Prove your answer."
    else:
        can = "can" if question.claim == "tileable" else "cannot"
        task = f"Prove that {board} {can} be tiled with {kinds}."
    return " ".join(filter(None, [task, moves_of(question.entries), methods_of(question)]))


def notes_on(question: Question) -> str:
    """What goes with any wording of a question about every size."""
    if (claim := question.for_all) is None:
        return ""
    kinds = _tiles(question.entries)
    results = [
        f"You may use the earlier result that {_statement(each, kinds)}." for each in claim.lemmas
    ]
    return " ".join([*results, f"The picture is just one example: {claim.shown}."])


def _for_all(claim: "ForAll", kinds: str) -> str:
    if not claim.is_recurrence:
        return f"Prove that {_statement(claim, kinds)}."
    name, letter = claim.written.name, claim.written.letter
    counts = f"Let {name}({letter}) be the number of tilings of {_boards(claim)} with {kinds}."
    return f"{counts} Prove that {claim.claim.strip().rstrip('.')}."


def _statement(claim: "ForAll", kinds: str) -> str:
    given = claim.given.strip()
    free = claim.from_one
    given = f"({given})" if free and " or " in given else given
    ranges = [f"{', '.join(free)} >= 1"] * bool(free) + [given] * bool(given)
    start = f"whenever {' and '.join(ranges)}, " * bool(ranges)
    can = "cannot" if claim.claim.strip().lower().startswith("un") else "can"
    iff = f" if and only if {claim.iff}" * bool(claim.iff)
    return f"{start}{_boards(claim)} {can} be tiled with {kinds}{iff}"


def _boards(claim: "ForAll") -> str:
    holes = (
        listed([f"any one {colour} cell".replace("  ", " ") for colour in claim.anywhere], "and")
        if claim.anywhere
        else claim.remove.strip()
    )
    holes = "its top-left and bottom-right cells" if holes.lower() == "opposite corners" else holes
    return (
        f"the {claim.board.strip()} board"
        + f" without {holes}" * bool(holes)
        + ", where (1,1) is black," * any(claim.anywhere)
    )


def methods_of(question: Question) -> str:
    """What a proof must use and may use, if the question says."""
    order = [*FOR_ALL_METHODS, *(method for methods in METHODS.values() for method in methods)]
    must = [_METHODS[method] for method in order if method in question.require]
    may = [_METHODS[method] for method in order if method in question.allow - question.require]
    if not must:
        return f"Use only {listed(may, 'or')}." if may else ""
    use = f"Use {listed(must, 'and')}"
    if may:
        return f"{use}. You may also use {listed(may, 'or')}, but no other method."
    return f"{use}, and no other method." if question.allow else f"{use}."


def moves_of(entries: Sequence[Entry]) -> str:
    """Which turns and flips are allowed, unless that goes without saying."""
    if all(e.flips and "." not in picture_of(e.shape) for e in entries):
        return ""
    by_moves: dict[str, list[str]] = {}
    for entry, name in named_tiles(entries):
        by_moves.setdefault(tiles.allowed_moves(entry), []).append(
            name if name.startswith("shape") else f"the {name}"
        )
    if len(by_moves) == 1:
        return f"Each tile {tiles.allowed_moves(entries[0])}."
    text = "; ".join(f"{listed(names, 'and')} {moves}" for moves, names in by_moves.items())
    return f"{text[0].upper()}{text[1:]}."


def tile_names(entries: Sequence[Entry]) -> list[str]:
    """As a textbook has them, in the singular. Kinds with no such name are lettered in order."""
    found = []
    for entry, name in zip(entries, tiles.names(entries), strict=True):
        lying, _, short = name.rpartition(" ")
        if "#" in name or lying == "tile":
            name = "shape" if len(entries) == 1 else f"shape {entry.place + 1}"
        elif short == "O4":
            name = "square tetromino"
        elif short[0].isupper():
            name = f"{lying} {short[0]}-{_FAMILIES[entry.tile.size]}".strip()
        elif short[0].isdigit():
            name += " tile"
        found.append(name)
    return found


def named_tiles(entries: Sequence[Entry]) -> list[tuple[Entry, str]]:
    return sorted(zip(entries, tile_names(entries), strict=True), key=lambda pair: pair[0].place)


def _tiles(entries: Sequence[Entry]) -> str:
    counts = {entry.tile.count for entry in entries}
    if len(entries) > _MOST_KINDS + 2 * (len(counts) > 1):
        if counts == {None}:
            return "any number of each of the tiles shown"
        if len(counts) == 1:
            return f"{_exactly(counts.pop() or 0)} of each of the {len(entries)} tiles shown"
        return "the tiles shown, in the numbers given"
    phrases = []
    for entry, name in named_tiles(entries):
        count, drawn = entry.tile.count, name.startswith("shape")
        phrase = plural(2 if count is None else count, "tile" if drawn else name).partition(" ")[2]
        if count is None:
            phrase = "any number of " * (len(counts) > 1) + phrase
        else:
            phrase = f"{_exactly(count)} {phrase}"
        phrases.append(phrase + f" of {'the shape shown' if name == 'shape' else name}" * drawn)
    return listed(phrases, "and")


def _exactly(count: int) -> str:
    return "exactly one" if count == 1 else f"exactly {count:,}"


def _board(board: Board) -> str:
    rows, columns = board.rows, board.columns
    whole, missing = f"the {rows}x{columns} board", rows * columns - board.area
    if not missing:
        return whole
    if rows == columns and board == read_shorthand(f"aztec:{rows // 2}", "board"):
        return f"the Aztec diamond of order {rows // 2}"
    if missing > min(_MOST_HOLES, board.area // 3):
        return "the board shown"
    squares = ((r, c) for r in range(1, rows + 1) for c in range(1, columns + 1))
    holes = [spell(cell) for cell in squares if cell not in board.cells]
    return f"{whole} without the cell{'s' * (missing > 1)} {listed(holes, 'and')}"
