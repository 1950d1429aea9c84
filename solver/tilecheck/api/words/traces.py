"""A run as a table of paths and swaps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilecheck.board.cells import Placement, spell


@dataclass(frozen=True)
class Swap:
    """On `path`, the `s` at `place`, counted from 1, and the `e` two places on lay `domino`."""

    path: str
    place: int
    domino: Placement


def table(swaps: Sequence[Swap], final: str) -> Iterator[str]:
    length = len(final)
    widths = [max(4, len(str(len(swaps)))), max(4, length), max(4, (length + 1) // 2)]
    widths += [max(4, length // 2), 15 + 2 * len(str(length))]

    def line(*columns: str) -> str:
        return "  ".join(text.ljust(n) for text, n in zip(columns, [*widths, 0], strict=False))

    yield line("Rank", "Path", "Odd", "Even", "Swap", "Domino")
    for rank, swap in enumerate(swaps):
        path, place = swap.path, swap.place
        old = path[place - 1 : place + 2]
        move = f"{old} to {old[::-1]} at {place}-{place + 2}"
        yield line(str(rank), path, path[::2], path[1::2], move, spell(*swap.domino))
    yield line("end", final, final[::2], final[1::2]).rstrip()


def as_json(swaps: Sequence[Swap]) -> list[dict[str, object]]:
    return [{**vars(swap), "odd": swap.path[::2], "even": swap.path[1::2]} for swap in swaps]
