"""Seeded questions, on kingdoms that are built by the rules."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from tilecheck.games.kingdomino.choices import Choice, choices, moves
from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import BOX, Domino
from tilecheck.games.kingdomino.scoring import score

Thing = TypeVar("Thing")


class Question(NamedTuple):
    """With no `offers`, it asks for the score. Each offer is its domino's best placement."""

    kingdom: Kingdom
    offers: Sequence[Choice] = ()


def questions(seed: int, dominoes: int) -> Iterator[Question]:
    """The two kinds take turns. A kingdom has up to so many dominoes, and fewer for a choice."""
    chooser = random.Random(seed)
    while True:
        while not score(kingdom := _played(chooser, dominoes)[0]).total:
            pass
        yield Question(kingdom)
        yield _choice(chooser, min(dominoes, 8))


def _choice(chooser: random.Random, dominoes: int) -> Question:
    """Both fit, and one gains more."""
    while True:
        kingdom, left = _played(chooser, dominoes)
        offers = [best for each in left[:2] for best in choices(kingdom, each, 5, True)[:1]]
        if len({each.gain for each in offers}) == 2:
            return Question(kingdom, offers)


def _played(chooser: random.Random, dominoes: int) -> tuple[Kingdom, list[Domino]]:
    """A player who takes the most points at each turn. It gives the rest of the box too."""
    kingdom, box = Kingdom((1, 1), {}), _shuffled(chooser, BOX)
    for domino in box[:dominoes]:
        after = [kingdom.after(move) for move in moves(kingdom, domino, 5, True)]
        kingdom = max(_shuffled(chooser, after), key=lambda k: score(k).total, default=kingdom)
    return kingdom, box[dominoes:]


def _shuffled(chooser: random.Random, things: Sequence[Thing]) -> list[Thing]:
    """Only `random()` is promised to stay the same in later versions of Python."""
    return sorted(things, key=lambda _: chooser.random())
