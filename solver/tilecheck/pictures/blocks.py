"""Set blocks of text side by side, whether or not they are coloured."""

import re
from collections.abc import Iterable
from itertools import zip_longest

GAP = 3
_PAINT = re.compile(r"\x1b\[[0-9;]*m")

Block = list[str]


def flowed(blocks: Iterable[Block], width: int) -> Block:
    """Side by side on their last lines, in as many rows as `width` needs."""
    rows: list[list[Block]] = []
    for block in blocks:
        if not rows or sum(width_of(b) + GAP for b in rows[-1]) + width_of(block) > width:
            rows.append([])
        rows[-1].append(block)
    lines: Block = []
    for row in rows:
        height = max(map(len, row))
        lines += ["", *beside([[""] * (height - len(block)) + block for block in row], GAP)]
    return lines[1:]


def width_of(block: Block) -> int:
    return max((len(_PAINT.sub("", line)) for line in block), default=0)


def beside(blocks: list[Block], gap: int) -> Block:
    widths = [width_of(block) + gap for block in blocks]
    return [
        "".join(p + " " * (w - width_of([p])) for p, w in zip(parts, widths, strict=True)).rstrip()
        for parts in zip_longest(*blocks, fillvalue="")
    ]
