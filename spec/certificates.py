"""The rules of `certificate.md`, on parsed JSON that has the form of `certificate.schema.json`."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from spec.cells import Cell, Region
from spec.domineering import strategy_holds
from spec.fault_lines import Line, crossings_hold, divides, fault_lines, inner_lines
from spec.rankings import is_ranking
from spec.tilings import DOMINOES, Kind, Placement, Position, is_tiling, start

Json = Any

_AXES = ("horizontal", "vertical")


def proves(region: Region, kinds: Sequence[Kind], certificate: Json) -> bool:
    """Whether the certificate proves its claim about this region and these kinds of tile."""
    rule: dict[str, Callable[[Position, Json], bool]] = {
        "tileable": tiling_holds,
        "untileable": steps_hold,
        "packing": packing_holds,
        "fault-free": fault_free_holds,
        "fault-line": lambda position, proof: steps_hold(position, proof, inner_lines(region)),
        "domineering": strategies_hold,
    }
    return rule[certificate["claim"]](start(region, kinds), certificate)


def tiling_holds(position: Position, certificate: Json) -> bool:
    tiles = [_cells(tile) for tile in certificate["tiling"]]
    kinds, ranks = certificate.get("kinds"), certificate.get("ranks")
    if kinds is None:
        kinds = [0] * len(tiles)
    return (
        len(kinds) == len(tiles)
        and is_tiling(position.bare, position.kinds, list(zip(kinds, tiles, strict=True)))
        and (ranks is None or is_ranking(tiles, ranks))
    )


def fault_free_holds(position: Position, certificate: Json) -> bool:
    tiles = [_cells(tile) for tile in certificate["tiling"]]
    return tiling_holds(position, certificate) and not fault_lines(position.bare, tiles)


def steps_hold(position: Position, certificate: Json, lines: Sequence[Line] = ()) -> bool:
    """The steps form a tree from step 0, and each obeys its rule at its own position.

    So no tiling crosses all of `lines`. A step's position includes those not yet crossed.
    """
    steps = certificate["steps"]
    thens = [case["then"] for step in steps for case in step.get("cases", [])]
    if sorted([0, *thens]) != list(range(len(steps))):
        return False
    positions: dict[int, tuple[Position, list[Line]]] = {}
    waiting = [(0, position, list(lines))]
    while waiting:
        number, here, uncrossed = waiting.pop()
        positions[number] = here, uncrossed
        for case in steps[number].get("cases", []):
            left = [line for line in uncrossed if not divides(line, _cells(case["tile"]))]
            waiting.append((case["then"], here.after(_placement(case)), left))

    def holds(number: int) -> bool:
        step, (here, uncrossed) = steps[number], positions[number]
        if step["rule"] == "same":
            same = positions.get(step["step"]) == positions[number]
            return same and steps[step["step"]]["rule"] != "same"
        if step["rule"] == "uncrossed":
            line = (_AXES.index(step["line"]), step["after"])
            return line in uncrossed and not any(divides(line, tile) for _, tile in here.legal())
        if step["rule"] == "crossings":
            return bool(lines) and _count_holds(position, step)
        return {"cases": cases_hold, "weights": weights_hold}[step["rule"]](here, step)

    return len(positions) == len(steps) and all(map(holds, positions))


def _count_holds(whole: Position, step: Json) -> bool:
    listed = [((axis, n["after"]), n["least"]) for axis in (0, 1) for n in step[_AXES[axis]]]
    once = len(dict(listed)) == len(listed)
    return whole.kinds == DOMINOES and once and crossings_hold(whole.bare, dict(listed))


def cases_hold(position: Position, step: Json) -> bool:
    """The cell is bare, and the cases are the legal placements on it, once each."""
    (cell,) = _cells([step["cell"]])
    listed = [_placement(case) for case in step["cases"]]
    return cell in position.bare and sorted(listed) == sorted(position.legal_on(cell))


def weights_hold(position: Position, step: Json) -> bool:
    """Every legal placement has a good weight, and the total is not good."""
    cells = [(c, group["weight"]) for group in step["weights"] for c in _cells(group["cells"])]
    kinds = [(entry["kind"], entry["weight"]) for entry in step.get("kind_weights", [])]
    left = {kind: n for kind, (_, n) in enumerate(position.kinds) if n is not None}
    modulus = step.get("modulus")
    if not (
        _different_members([cell for cell, _ in cells], position.bare)
        and _different_members([kind for kind, _ in kinds], left)
        and (modulus is None or modulus >= 2)
    ):
        return False
    of_cell, of_kind = dict(cells), dict(kinds)
    total = sum(of_cell.values()) + sum(weight * left[kind] for kind, weight in kinds)
    return not is_good(total, modulus) and all(
        is_good(of_kind.get(kind, 0) + sum(of_cell.get(cell, 0) for cell in tile), modulus)
        for kind, tile in position.legal()
    )


def is_good(weight: int, modulus: int | None) -> bool:
    """At least 0, or with a modulus a multiple of it. Shared."""
    return weight >= 0 if modulus is None else weight % modulus == 0


def packing_holds(position: Position, certificate: Json) -> bool:
    """So many dominoes fit, and every possible domino lies on one of so many cells."""
    dominoes = [_cells(domino) for domino in certificate["dominoes"]]
    cover, possible = _cells(certificate["cover"]), position.legal()
    return (
        position.kinds == DOMINOES
        and all((0, domino) in possible for domino in dominoes)
        and _different_members([cell for domino in dominoes for cell in domino], position.bare)
        and _different_members(cover, position.bare)
        and len(cover) == len(dominoes)
        and all(set(domino) & set(cover) for _, domino in possible)
    )


def strategies_hold(position: Position, certificate: Json) -> bool:
    """Each starter has a strategy that wins for the player whom it names."""
    starts = {"V": certificate["vertical_first"], "H": certificate["horizontal_first"]}
    return position.kinds == DOMINOES and all(
        strategy_holds(position.bare, starter, strategy["winner"], strategy["moves"])
        for starter, strategy in starts.items()
    )


def _different_members(listed: Sequence[Hashable], allowed: Iterable[Hashable]) -> bool:
    return len(set(listed)) == len(listed) and set(listed) <= set(allowed)


def _cells(listed: Json) -> tuple[Cell, ...]:
    return tuple(sorted((row, column) for row, column in listed))


def _placement(case: Json) -> Placement:
    return case.get("kind", 0), _cells(case["tile"])
