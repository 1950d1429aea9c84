"""The jobs by name. `docs/workbench.md` has their keys, which later releases keep."""

from collections.abc import Callable, Iterator

from tilecheck.api.workbench import (
    boards,
    downloads,
    examples,
    exploring,
    kingdoms,
    lemma,
    matches,
    papers,
    proving,
)
from tilecheck.api.workbench.requests import Answer, Request

JOBS: dict[str, Callable[[Request], Iterator[Answer]]] = {
    "examples": examples.examples,
    "text": boards.text_of_file,
    "board": boards.board_of_text,
    "explore": exploring.explore,
    "download": downloads.download,
    "lemma": lemma.step,
    "paper": papers.describe,
    "prove": proving.prove,
    "domineering": matches.play,
    "kingdomino": kingdoms.build,
}


def warm_up() -> None:
    """Load the solvers and the grammar, so that the first edit is as quick as the rest."""
    for board in ("2x2", "3x3"):
        list(exploring.explore(Request({"board": board})))
    proof = {"assignment": 'board = "3x3"', "answers": ["The board has 9 cells."]}
    list(proving.prove(Request(proof)))
