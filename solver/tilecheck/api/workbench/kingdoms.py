"""Play: a Kingdomino kingdom, scored as it is built. The castle is at (size, size)."""

import random
from collections.abc import Iterator
from dataclasses import replace

from tilecheck.api import scenes
from tilecheck.api.kingdomino import scores, showing
from tilecheck.api.options import check_choice
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.api.workbench.showing import inset, picture
from tilecheck.board.cells import spell
from tilecheck.errors import Unreadable
from tilecheck.games.kingdomino import choices
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move
from tilecheck.games.kingdomino.pieces import BOX, Domino
from tilecheck.games.kingdomino.scoring import BONUSES, score

_DEALT = 4  # dominoes on offer at each turn


def build(request: Request) -> Iterator[Answer]:
    """`offers` are drawn by `seed` from the dominoes that fit. `ways` are those of `domino`.

    >>> move = {"domino": 19, "cells": [[5, 6], [5, 7]]}
    >>> next(build(Request({"moves": [move]})))["score"]
    1
    """
    size = showing.checked_size(request.number("size", 5))
    bonuses = tuple(request.each("bonuses", Request.text))
    for name in bonuses:
        check_choice("bonuses", name, tuple(BONUSES))
    kingdom, box, made = _played(request, size)
    fitting = [each for each in box.values() if any(choices.moves(kingdom, each, size, True))]
    dealer = random.Random(f"{request.number('seed', 0)} {len(made)}")
    offers = sorted(sorted(fitting, key=lambda _: dealer.random())[:_DEALT])
    asked = box.get(request.number("domino", 0))
    chosen = asked if asked in fitting else next(iter(offers), None)
    own = score(kingdom, size, bonuses)
    scene = showing.scene_of(kingdom, "The kingdom", size=size * bool(fitting))
    last = [tuple(sorted(move.cells)) for move in made[-1:]]
    yield {
        "score": own.total,
        "working": scores.working(
            replace(own, territories=[t for t in own.territories if t.crowns])
        ),
        "offers": [_domino(each) for each in sorted({*offers, *filter(None, [chosen])})],
        "box": [{"domino": each.number, "text": str(each)} for each in fitting],
        "domino": chosen and chosen.number,
        "ways": _ways(kingdom, chosen, size) if chosen else [],
        "picture": picture(replace(scene, frames=last if fitting else ())),
    }


def _played(request: Request, size: int) -> tuple[Kingdom, dict[int, Domino], list[Move]]:
    kingdom, box, made = Kingdom((size, size), {}), {each.number: each for each in BOX}, []
    for turn, written in enumerate(request.each("moves", Request.part), 1):
        number, cells = written.number("domino"), written.cells("cells")
        if number not in box:
            raise Unreadable(f"move {turn}", f"the box has no domino {number}", "start a new game")
        move = Move(box.pop(number), (cells[0], cells[1])) if len(cells) == 2 else None
        if move is None or not kingdom.allows(move, size, True):
            cause = f"domino {number} may not lie on {spell(*cells) or 'no cells'}"
            raise Unreadable(f"move {turn}", cause, "start a new game")
        kingdom = kingdom.after(move)
        made.append(move)
    return kingdom, box, made


def _domino(domino: Domino) -> Answer:
    halves = Move(domino, ((1, 1), (1, 2))).squares
    scene = replace(
        scenes.tile_scene(tuple(halves), str(domino)),
        patches={cell: showing.patch(square) for cell, square in halves.items()},
        crowns={cell: square.crowns for cell, square in halves.items()},
    )
    return inset(scene) | {"domino": domino.number, "halves": list(map(str, halves.values()))}


def _ways(kingdom: Kingdom, domino: Domino, size: int) -> list[Answer]:
    """A domino with equal halves may be begun at either end."""
    ends = (1, -1) if domino.one == domino.other else (1,)
    return [
        {"cells": way.move.cells[::end], "gain": way.gain}
        for way in choices.choices(kingdom, domino, size, True)
        for end in ends
    ]
