"""Offers that cannot be right, because the box has too few of a domino."""

from collections.abc import Iterator, Sequence

from tilecheck.errors import listed, plural
from tilecheck.games.kingdomino.building import Obstacle, build
from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import BOX, Domino


def shortages(
    kingdom: Kingdom, offers: Sequence[Sequence[Domino]], size: int, matching: bool
) -> Iterator[str]:
    """Each offer lists the copies that it could mean. Only what is certain is said."""

    def is_needed(dominoes: Sequence[Domino]) -> bool:
        rest = [each for each in BOX if each not in dominoes]
        return isinstance(build(kingdom, size, matching, rest), Obstacle)

    taken: list[Domino] = []
    repeated: list[Domino] = []
    for copies in sorted(offers, key=len):  # a number keeps its own copy
        if left := [each for each in copies if each not in taken]:
            taken.append(left[0])
        elif copies[0] not in repeated:
            repeated.append(first := copies[0])
            yield (
                f"domino {first.number}, {first}, is offered more than once"
                if len(copies) == 1
                else f"{first} is offered too often, as the box has only {len(copies)}"
            )
    # A kingdom that cannot be built at all says nothing about which dominoes it holds.
    if not is_needed(taken) or is_needed([]):
        return
    alike = {each.faces: [d for d in taken if d.faces == each.faces] for each in taken}
    short = [group for group in alike.values() if is_needed(group)]
    yield from map(_too_few, short)
    if not short:
        for each in list(taken):
            if is_needed(fewer := [d for d in taken if d != each]):
                taken = fewer
        numbers = listed([str(each.number) for each in taken], "or")
        yield f"domino {numbers} must already be in the kingdom"


def _too_few(offered: Sequence[Domino]) -> str:
    first = offered[0]
    copies = sum(each.faces == first.faces for each in BOX)
    if copies == 1:
        return f"domino {first.number}, {first}, must already be in the kingdom"
    return (
        f"the box has {copies} of {first}, and the kingdom must already hold too many of them "
        f"to leave {plural(len(offered), 'domino')} on offer"
    )
