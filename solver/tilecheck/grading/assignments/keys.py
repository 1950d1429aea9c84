"""The keys whose value can be read without a look at any other."""

from typing import Literal, get_args

from tilecheck.board.moves import Player
from tilecheck.grading.assignments import families
from tilecheck.grading.assignments.tables import Table
from tilecheck.grading.questions import FOR_ALL_METHODS, METHODS, Answer, Claim

MAX_POINTS = 1_000_000

Vary = Literal["none", "holes", "size"]


def read_answer(table: Table) -> Answer:
    answer: Answer = table.choice("answer", get_args(Answer))
    return answer


def read_starter(table: Table) -> Player:
    return "V" if table.choice("starter", ("vertical", "horizontal")) == "vertical" else "H"


def read_points(table: Table) -> float:
    return table.number("points", 1, MAX_POINTS)


def read_claim(table: Table) -> Claim | None:
    claim: Claim | Literal["either"] = table.choice("claim", ("either", *get_args(Claim)))
    return None if claim == "either" else claim


def read_vary(table: Table) -> Vary:
    value = table.data.get("vary", "none")
    if isinstance(value, list) or value is False:
        return "none"
    if not isinstance(value, str):
        table.refuse_type("vary", '"holes", "size" or a list of boards', '"holes"')
    vary: Vary = table.choice("vary", get_args(Vary))
    return vary


def read_methods(table: Table, key: str) -> frozenset[str]:
    known = [*(method for methods in METHODS.values() for method in methods), *FOR_ALL_METHODS]
    words = ",".join(table.texts(key, '["colouring"]')).split(",")
    return frozenset(table.chosen(key, word, known) for word in words if word.strip())


def check_defaults(top: Table, folder: str) -> None:
    """A slip in a default is refused even while every question overrides it."""
    for read in (read_vary, read_points, read_answer, read_starter):
        read(top)
    general = families.is_general(top.data.get("claim"))
    if not general and not families.is_for_all(lambda _: top, folder):
        read_claim(top)
    read_methods(top, "allow")
    read_methods(top, "require")
