"""The commands, each with a way to make its input at any size."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import tilecheck

ROOT = Path(__file__).parents[2]
Inputs = Callable[[int], Mapping[str, str]]


class Job(NamedTuple):
    name: str
    usual: int
    unit: str
    line: Callable[[int], str]
    files: Inputs = lambda _: {}
    power: float = 1  # of the size, that the method needs
    least: int = 1


def _square(cells: int, step: int = 2, more: int = 0) -> str:
    """Of about so many cells, with a side of `more` plus a multiple of `step`."""
    side = step * max(1, round(math.sqrt(cells) / step)) + more
    return f"{side}x{side}"


def _on_square(
    name: str, usual: int, line: str, power: float = 1, step: int = 2, more: int = 0
) -> Job:
    return Job(
        name, usual, "cells", lambda n: line.format(_square(n, step, more)), power=power, least=36
    )


def _on_files(name: str, usual: int, unit: str, line: str, files: Inputs, power: float = 1) -> Job:
    return Job(name, usual, unit, lambda _: line, files, power, least=36 if unit == "cells" else 2)


def _on_strip(name: str, usual: int, line: str, power: float = 1) -> Job:
    return Job(name, usual, "columns", line.format, power=power, least=6)


def _in_pieces(number: int) -> dict[str, str]:
    return {"b.txt": ("###." * number + "\n") * 2}


def _with_holes(cells: int) -> dict[str, str]:
    """A domino is missing from each block of 10x10."""
    blocks = max(1, round(math.sqrt(cells) / 10))
    rows = ["#" * 10] * 4 + ["####..####"] + ["#" * 10] * 5
    return {"b.txt": "\n".join(row * blocks for row in rows * blocks)}


def _certificate(cells: int) -> dict[str, str]:
    files = _with_holes(cells)
    report = tilecheck.solve(tilecheck.read_board(files["b.txt"]), count=False)
    return {**files, "c.json": report.certificate() or ""}


def _letters(cells: int) -> dict[str, str]:
    pairs = max(1, round(math.sqrt(cells) / 4))
    return {"t.txt": ("aabb" * pairs + "\n" + "ccdd" * pairs + "\n") * 2 * pairs}


def _drawn_answer(cells: int) -> dict[str, str]:
    return {"a.toml": f'board = "{_square(cells, 4)}"', "w.txt": _letters(cells)["t.txt"]}


def _forced_answer(lines: int) -> dict[str, str]:
    steps = (f"(1,{c}) can only be covered by (1,{c})-(1,{c + 1})." for c in range(1, 2 * lines, 2))
    ending = f"Now (1,{2 * lines + 1}) cannot be covered. So there is no tiling."
    return {"a.toml": f'board = "1x{2 * lines + 1}"', "w.txt": "\n".join([*steps, ending])}


def _class(students: int) -> dict[str, str]:
    examples = ROOT / "examples/problem-set"
    answers = (examples / "model-answers.txt").read_text("utf-8")
    return {
        "a.toml": (examples / "problems.toml").read_text("utf-8"),
        "g.csv": "ID,Mark\n" + "".join(f"s{n},\n" for n in range(students)),
        **{f"class/s{n}.txt": answers for n in range(students)},
    }


def _questions(number: int) -> dict[str, str]:
    boards = (f"{4 + 2 * (n % 10)}x{4 + 2 * (n // 10)}" for n in range(number))
    return {"a.toml": "".join(f'[[question]]\nboard = "{b}"\nremove = "a1,b2"\n' for b in boards)}


def _roster(students: int) -> dict[str, str]:
    return {
        "a.toml": 'board = "8x8"\nremove = "a8,h1"\nvary = "holes"',
        "r.txt": "".join(f"s{n}\n" for n in range(students)),
    }


def _six_rows(_: int) -> dict[str, str]:
    library = ROOT / "proofs/library"
    return {f"p.{end}": (library / f"six-rows.{end}").read_text("utf-8") for end in ("toml", "txt")}


def _kingdoms(number: int) -> dict[str, str]:
    kingdom = (ROOT / "examples/kingdom.txt").read_text("utf-8")
    return {f"{n}.txt": kingdom for n in range(number)}


JOBS = (
    _on_files("main job", 40_000, "cells", "b.txt --no-count --certificate c.json", _with_holes),
    _on_square("main job, untileable", 40_000, "{} --remove a1,b2 --certificate c.json"),
    _on_square("main job, `L3`", 90_000, "{} --tiles L3 --no-count", step=6),
    _on_square("main job, `T4`, untileable", 10_000, "{} --tiles T4", step=4, more=2),
    _on_square("main job, SVG", 10_000, "{} --no-count --picture p.svg"),
    _on_square("main job, `--fault-free`", 10_000, "{} --no-count --fault-free", more=2),
    _on_files("`verify`", 40_000, "cells", "verify b.txt c.json", _certificate),
    _on_square("`count`", 40_000, "count {}", power=2),
    _on_files("`count`, with holes", 4_000, "cells", "count b.txt", _with_holes, power=2.5),
    _on_square("`count --up-to`", 900, "count {} --up-to symmetry", power=2.5),
    Job(
        "`count`, a strip by `L3`",
        600_000,
        "columns",
        lambda n: f"count 4x{3 * (n // 3)} --tiles L3",
        least=90,
    ),
    Job("`recurrence`", 500, "terms", lambda n: f"recurrence 6 --terms {n}", power=2),
    Job(
        "`gallery`",
        150,
        "tilings",
        lambda n: f"gallery 2x{round(math.log(n, 1.618)) + 1} --picture p.svg",
    ),
    _on_files("`sample`", 1_600, "cells", "sample b.txt --seed 1 --json", _with_holes, power=2),
    Job(
        "`sample`, Aztec diamond",
        10_000,
        "cells",
        lambda n: f"sample aztec:{math.isqrt(n // 2)} --seed 1",
        power=1.5,
        least=8,
    ),
    _on_square("`sample --heat-map`", 900, "sample {} --heat-map --json", power=2.5),
    _on_square("`holes`", 121, "holes {}", power=2, more=1),
    _on_square("`pack`", 20_000, "pack {} --certificate c.json", more=1),
    _on_square("`generate`", 10_000, "generate {} --seed 1"),
    _on_files("`rank`", 10_000, "cells", "rank t.txt", _letters),
    _on_square("`export`, SMT-LIB", 20_000, "export {} -o p.smt2"),
    _on_square("`export`, DIMACS", 20_000, "export {} -o p.cnf"),
    _on_square("`explain`", 3_600, "explain {}"),
    _on_files("`grade`, a drawn tiling", 3_600, "cells", "grade a.toml w.txt", _drawn_answer),
    _on_files("`grade`, forced tiles", 190, "lines", "grade a.toml w.txt", _forced_answer),
    _on_files("`grade`, a class", 30, "students", "grade a.toml class --gradebook g.csv", _class),
    _on_files("`assignment check`", 10, "questions", "assignment check a.toml", _questions),
    _on_files(
        "`assignment sheet`", 100, "students", "assignment sheet a.toml --roster r.txt", _roster
    ),
    _on_files("`autograder`", 10, "questions", "autograder prairielearn a.toml -o q", _questions),
    Job("`run`", 2_000, "columns", lambda n: f"run p.toml p.txt --at n={n}", _six_rows, least=4),
    Job(
        "`domineering value`",
        20,
        "cells in a column",
        lambda n: f"domineering value {n}x1",
        power=2,
    ),
    Job(
        "`kingdomino score`",
        20,
        "kingdoms",
        lambda n: f"kingdomino score {' '.join(_kingdoms(n))}",
        _kingdoms,
    ),
    Job(
        "`kingdomino practice`",
        10,
        "questions",
        lambda n: f"kingdomino practice --seed 1 --questions {n}",
    ),
    _on_strip("a strip: main job", 20_000, "3x{}"),
    _on_strip("a strip: main job, `L3`", 6_000, "5x{} --tiles L3"),
    _on_strip("a strip: main job, cases", 300, "3x{}1 --tiles L3 --certificate c.json"),
    _on_strip("a strip: `count --up-to`", 2_000, "count 4x{} --up-to symmetry", power=2),
    _on_strip("a strip: `count --fault-free`", 300, "count 5x{} --fault-free", power=2),
    _on_strip("a strip: `sample`", 2_000, "sample 4x{} --seed 1"),
    _on_strip("a strip: `generate`", 2_000, "generate 4x{} --seed 1"),
    _on_strip("a strip: `explain`", 1_000, "explain 4x{}"),
    _on_files("pieces: main job", 4_000, "pieces", "b.txt", _in_pieces),
    _on_files("pieces: main job, `L3`", 1_000, "pieces", "b.txt --tiles L3", _in_pieces),
    _on_files("pieces: `sample`", 2_000, "pieces", "sample b.txt --seed 1", _in_pieces),
)
