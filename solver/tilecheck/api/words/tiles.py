"""What the tiles are called, and what the user allowed."""

from collections.abc import Iterable, Sequence

from tilecheck.board.polyominoes import picture_of
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import listed

_LONGEST_NAME = 20
_MOST_NAMED = 5


def noun(entries: Sequence[Entry]) -> str:
    return "domino" if tiles_of(entries) == DOMINOES else "tile"


def names(entries: Sequence[Entry]) -> list[str]:
    """A different name for each kind. Kinds of one shape are told apart by how they lie."""
    plain = [entry.name for entry in entries]
    found = []
    for name, entry in zip(plain, entries, strict=True):
        if plain.count(name) > 1 and not entry.flips:
            picture = picture_of(entry.shape)
            straight = "horizontal" if "/" not in picture else "vertical"
            is_bar = "." not in picture and ("/" not in picture or "##" not in picture)
            if entry.turns:
                name = f"{picture}:rotate"
            else:
                name = f"{straight} {name}" if is_bar else f"{picture}:fixed"
        found.append(name if len(name) <= _LONGEST_NAME else f"tile {entry.place + 1}")
    return found


def named(entries: Sequence[Entry], kinds: Iterable[int], conjunction: str) -> str:
    """These kinds, in the order in which they were written."""
    every = names(entries)
    chosen = sorted(kinds, key=lambda kind: entries[kind].place)
    return listed([every[kind] for kind in chosen], conjunction)


def required(number: int) -> str:
    """The tiles that have a count, after "the"."""
    return f"{number:,} required tiles" if number > 1 else "required tile"


def describe(entries: Sequence[Entry]) -> str:
    """The supply, and the turns and flips that are allowed."""
    if tiles_of(entries) == DOMINOES:
        return "any number of dominoes, across or down"
    order = sorted(range(len(entries)), key=lambda kind: entries[kind].place)
    by_count: dict[int | None, list[int]] = {}
    by_moves: dict[str, list[int]] = {}
    for kind in order:
        by_count.setdefault(entries[kind].tile.count, []).append(kind)
        by_moves.setdefault(allowed_moves(entries[kind]), []).append(kind)
    supplies = []
    for count, kinds in by_count.items():
        amount = "any number" if count is None else f"exactly {count:,}"
        many = len(kinds) == len(entries) > _MOST_NAMED
        which = f"these {len(kinds)}" if many else named(entries, kinds, "and")
        supplies.append(f"{which} ({amount}{' of each' * (len(kinds) > 1)})")
    if len(by_moves) == 1:
        subject = "each" if len(entries) > 1 else "it"
        return f"{', '.join(supplies)}; {subject} {allowed_moves(entries[0])}"
    moves = [f"{named(entries, kinds, 'and')} {allowed}" for allowed, kinds in by_moves.items()]
    return "; ".join([", ".join(supplies), *moves])


def allowed_moves(entry: Entry) -> str:
    if entry.flips:
        return "may be turned and flipped"
    return "may be turned but not flipped" if entry.turns else "must lie as drawn"


def as_json(entries: Sequence[Entry]) -> list[dict[str, object]]:
    return [
        {
            "name": name,
            "shape": picture_of(entry.shape),
            "count": entry.tile.count,
            "turns": entry.turns,
            "flips": entry.flips,
        }
        for name, entry in zip(names(entries), entries, strict=True)
    ]
