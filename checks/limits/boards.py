"""The limits on boards, certificates, pictures and counts."""

from checks.limits.case import Case

MIB = 2**20


def _rows(row: str, number: int) -> dict[str, str]:
    return {"b.txt": f"{row}\n" * number}


def _with_holes() -> dict[str, str]:
    """A hole of two cells in each block of 4x5."""
    return {"b.txt": ("#####" * 30 + "\n" + "#..##" * 30 + "\n" + ("#" * 150 + "\n") * 2) * 65}


CASES = (
    Case("Cells in a board", "4,194,304", "5x838861"),
    Case("Cells in a board", "4,194,304", "aztec:1448"),
    Case("Cells in a board", "4,194,304", "b.txt", lambda: _rows("#" * 2048, 2049)),
    Case(
        "Squares in the rectangle around a board",
        "16,777,216",
        "b.txt",
        lambda: {"b.txt": "(1,1) (4097,4096)"},
    ),
    Case(
        "Squares in the rectangle around a board",
        "16,777,216",
        "b.txt",
        lambda: _rows("#" + "." * 4094 + "#", 4097),
    ),
    Case("A board's file", "128 MiB", "b.txt", lambda: {"b.txt": 128 * MIB + 1}),
    Case("Squares in the rectangle around a tile", "1,024", "8x8 --tiles 25x41"),
    Case("A certificate's file", "512 MiB", "verify 2x2 c.json", lambda: {"c.json": 512 * MIB + 1}),
    Case(
        "A number in a certificate",
        "100 digits",
        "verify 2x2 c.json",
        lambda: {"c.json": f"[{'1' * 101}]"},
    ),
    Case(
        "Brackets in a certificate",
        "Python",
        "verify 2x2 c.json",
        lambda: {"c.json": "[" * 200_000},
        says="nested far deeper",
    ),
    Case("Cells for `--engine z3`", "250,000", "2x125001 --engine z3"),
    Case("Cells for `--engine z3`", "250,000", "2x125001 --engine networkx"),
    Case("Cells for `--engine z3`", "250,000", "count 2x125001 --engine networkx"),
    Case("Cells for `--engine z3`", "250,000", "export 2x125001"),
    Case("Cells times the ways", "5,000,000", "export 126x126 --tiles pentominoes"),
    Case("Cells times the ways", "5,000,000", "126x126 --tiles pentominoes --engine z3"),
    Case(
        "Clauses in DIMACS",
        "10,000,000",
        "export 60x60 --tiles domino:400,monomino --format dimacs",
    ),
    Case("Cells for `holes`", "10,000", "holes 73x137"),
    Case("Cells for `explain`", "40,000", "explain 13x3077"),
    Case("Cells for `generate` and `rank`", "250,000", "generate 500x501"),
    Case("Cells for `generate` and `rank`", "250,000", "rank b.txt", lambda: _rows("a" * 500, 501)),
    Case("A file for `rank`", "4 MiB", "rank b.txt", lambda: {"b.txt": 4 * MIB + 1}),
    Case("Rows and columns together, for `generate`", "25,000", "generate 2x24999"),
    Case("Letters in all the paths", "20,000,000", "generate 2x4472 --trace"),
    Case("Dominoes in an animation", "1,000", "generate 2x1001 --animate --picture p.svg"),
    Case(
        "Tiles in the graph",
        "500",
        "rank b.txt --picture p.dot",
        lambda: _rows("aabb" * 250 + "aa", 1),
    ),
    Case("Squares in an SVG", "250,000", "53x4717 --picture p.svg"),
    Case("Squares in a TikZ", "2,500", "41x61 --picture p.tex"),
    Case("Squares in a TikZ", "200", "2x201 --picture p.tikz"),
    Case("The estimated time", "a day", "count 120x120 --fault-free"),
    Case("Cells in a strip's shorthand", "100,000,000", "count 2x50000001"),
    Case("A strip for a recurrence", "100", "recurrence 101"),
    Case("A strip for a recurrence", "100,000", "recurrence 20"),
    Case("A strip for a recurrence", "100", "recurrence 2x101k"),
    Case("`--terms`", "10,000", "recurrence 2 --terms 10001"),
    Case("`--terms`", "200,000", "recurrence 2x100k --terms 1002"),
    Case("A recurrence to `--check`", "2,000", "recurrence 2 --check a(n)=a(n-2001)"),
    Case("A recurrence to `--check`", "4,000", f"recurrence 2 --check a(n)={'1' * 4001}a(n-1)"),
    Case("States in the picture", "40", "recurrence 8 --picture p.dot"),
    Case("Cells for `--up-to`", "250,000", "count 53x4717 --up-to symmetry"),
    Case("Cells for `--up-to`", "250,000", "2x125001 --fault-free"),
    Case("Cells for `--up-to`", "250,000", "sample 2x125001"),
    Case("Cells for `count --fault-free`", "20,000", "count 2x10001 --fault-free"),
    Case("Cells for `--heat-map`", "50,000", "sample 2x25001 --heat-map"),
    Case("Unknowns for `sample`", "2,000", "sample b.txt", _with_holes),
    Case("Unknowns for `sample`", "2,000", "sample b.txt --heat-map", _with_holes),
    Case("A gallery", "2,500", "gallery 2x17"),
    Case("A gallery", "2,500", "gallery 1x2502"),
    Case("Squares in a gallery's picture", "40,000", "gallery 2x16 --picture p.tex"),
)
