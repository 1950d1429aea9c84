"""Certificates. One that is accepted must also be valid by `spec/`."""

import json
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from checks.fuzzing.parser import Parser, Sample, Wrong
from spec.certificates import proves
from tilecheck import Board, pack, read_board, solve, verify
from tilecheck.api.domineering import solving
from tilecheck.board.files import decode
from tilecheck.board.tile_sets import read_tiles

_PLAIN = (
    "2x3 domino",
    "3x3 domino",
    ".###/####/####/###. domino",
    "###../.####/####./..### domino",
    "3x4 L3:2,domino",
    "2x4 O4:1,T4:1",
    "6x6 I4",
    "3x3 L3",
    "3x5 L3",
    "4x5 T4",
    "3x7 L3",
)
_FAULT_FREE = ("5x6 domino", "6x6 domino", "2x4 domino", "1x4 domino", "3x4 L3")
_GAMES = ("2x2 domino", "3x3 domino", "3x4 domino", "4x4 domino", "###./.###/####/##.# domino")
_VALUES = json.loads(
    f'[null, true, false, 0, 1, 2, -1, 1.0, NaN, {10**99}, "", "\\ud800", [], {{}}]'
)


@cache
def _board(setting: str) -> Board:
    return read_board(setting.split()[0].replace("/", "\n"))


def _certificates() -> list[Sample]:
    found = [Sample(pack(_board(each)).certificate(), each) for each in _PLAIN[1:4]]
    found += [Sample(solving.solve(_board(each)).certificate() or "", each) for each in _GAMES]
    for settings, fault_free in ((_PLAIN, False), (_FAULT_FREE, True)):
        for each in settings:
            report = solve(_board(each), tiles=each.split()[1], count=False, fault_free=fault_free)
            found.append(Sample(report.certificate() or "", each))
    return found


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each list or object in a JSON value, with each of its indexes or keys."""
    if isinstance(value, list | dict):
        for key in range(len(value)) if isinstance(value, list) else value:
            yield value, key
            yield from _slots(value[key])


def _slot(random: Random, root: Any) -> tuple[Any, Any]:
    """Each key is as likely as all the lists' members together, which far outnumber them."""
    by_name: dict[str, list[tuple[Any, Any]]] = {}
    for holder, key in _slots(root):
        by_name.setdefault(key if isinstance(key, str) else "", []).append((holder, key))
    return random.choice(by_name[random.choice([*by_name, *[""] * 5 * ("" in by_name)])])


def _reshape(random: Random, text: str, other: str) -> str:
    try:
        root = [json.loads(text)]
        holder, key = _slot(random, root)
    except (ValueError, RecursionError):
        return text
    donor, name = _slot(random, [json.loads(random.choice((text, other)))])
    old, move = holder[key], random.randrange(5)
    if move == 0 and holder is not root:
        del holder[key]
    elif move == 1 and isinstance(holder, dict):
        holder[name if isinstance(name, str) else key] = donor[name]
    elif move == 1:
        holder.insert(random.randint(0, len(holder)), holder.pop(key) if name else old)
    elif move == 2:
        holder[key] = random.choice((*_VALUES, [old], donor[name]))
    elif type(old) is int:
        holder[key] = random.choice((old + 1, old - 1, -old, 2 * old, 0))
    elif isinstance(old, list):
        holder[key] = random.sample(old, len(old) - (move == 3 and bool(old)))
    else:
        holder[key] = donor[name]
    return json.dumps(root[0])


def _verify(data: bytes, setting: str) -> str:
    board, tiles = _board(setting), setting.split()[1]
    verified = verify(board, data, tiles=tiles)
    kinds = [(tile.shapes, tile.count) for tile in read_tiles(tiles)]
    if not proves(board.cells, kinds, json.loads(decode(data, ""))):
        raise Wrong("the kernel accepts a certificate that the specification refuses")
    return verified.text[-60:]


CERTIFICATES = Parser(_certificates, _verify, ("certificates/*.py",), _reshape)
