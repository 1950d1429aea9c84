"""The limits on assignments, on what students hand in, and on proofs."""

from collections.abc import Callable
from itertools import pairwise

from checks.limits.case import REVIEW, Case
from tests.submissions import ONE_COUNT, docx, pdf, zipped

MIB = 2**20
Content = Callable[[], str | bytes | int]

_SQUARE = 'board = "30x30"\n'
_FOR_ALL = 'board = "2 x n"\nclaim = "tileable"\n'
_STRIP = 'board = "2 x n"\nclaim = "a(n) = a(n-1) + a(n-2) for n >= 2, with a(0) = 1 and a(1) = 1"'


def _setting(row: str, figure: str, content: Content) -> Case:
    return Case(row, figure, "assignment check a.toml", lambda: {"a.toml": content()})


def _answer(
    row: str, figure: str, content: Content, question: str = _SQUARE, name: str = "w.txt"
) -> Case:
    line = f"grade a.toml {name} --single"
    return Case(row, figure, line, lambda: {"a.toml": question, name: content()}, REVIEW)


def _with_count(
    row: str, figure: str, line: str, files: Callable[[], dict[str, str | int]]
) -> Case:
    return Case(row, figure, line, lambda: {"a.toml": ONE_COUNT, **files()})


def _nested(depth: int) -> bytes:
    return zipped({"w.zip": _nested(depth - 1)} if depth > 1 else {"w.txt": "36"})


def _macros() -> str:
    tenfold = "".join(rf"\newcommand\{a}{{{(chr(92) + b) * 10}}}" for a, b in pairwise("qwzyxkm"))
    return rf"\newcommand\m{{}}{tenfold}\begin{{document}}\q\end{{document}}"


def _placements(number: int) -> str:
    return "".join(f"Place a tile on (1,{c}), (2,{c}).\n" for c in range(1, number + 1))


_ASSIGNMENTS = (
    _setting("An assignment's file", "4 MiB", lambda: 4 * MIB + 1),
    _setting("Questions", "100", lambda: _SQUARE + "[[question]]\n" * 101),
    _setting("A question's board", "40,000", lambda: 'board = "13x3077"'),
    _setting(
        "A question's board", "250,000", lambda: 'board = """\n' + f"#{'.' * 498}#\n" * 501 + '"""'
    ),
    _setting("A list under `vary`", "2,048", lambda: f"vary = {['2x2'] * 2049}"),
    _setting("A list under `vary`", "4,000,000", lambda: f"vary = {['200x200'] * 101}"),
    _setting("`title`", "200", lambda: f'{_SQUARE}title = "{"x" * 201}"'),
    _setting("`title`", "10,000", lambda: f'{_SQUARE}text = "{"x" * 10_001}"'),
    _setting("`points`", "1,000,000", lambda: f"{_SQUARE}points = 1000001"),
    _setting("A question for all n", "3", lambda: 'board = "(m+k) x (n+j)"\nclaim = "tileable"'),
    _setting(
        "A question for all n",
        "8",
        lambda: f'{_FOR_ALL}remove = "{", ".join(f"(1,{c})" for c in range(1, 10))}"',
    ),
    _setting("A question for all n", "8", lambda: f"{_FOR_ALL}lemmas = {['2x2'] * 9}"),
    _setting("A question for all n", "300", lambda: f'{_FOR_ALL}for = "n >= {"1" * 296}"'),
    _setting("The strip of a question", "6", lambda: _STRIP.replace("2 x", "7 x")),
    _with_count(
        "Sheets",
        "5,000",
        "assignment sheet a.toml --roster r.txt",
        lambda: {"r.txt": "".join(f"s{n}\n" for n in range(5001))},
    ),
    _with_count("Sheets", "200", f"assignment sheet a.toml --student {'s' * 201}", dict),
    _with_count(
        "An autograder's `--timeout`",
        "540",
        "autograder gradescope a.toml -o a.zip --timeout 541",
        dict,
    ),
    _with_count(
        "A download",
        "100,000",
        "grade a.toml c.zip",
        lambda: {"c.zip": zipped({f"{n}.txt": "" for n in range(100_001)}, 0)},
    ),
    _with_count(
        "A gradebook",
        "64 MiB",
        "grade a.toml c --gradebook g.csv",
        lambda: {"c/1.txt": "36", "g.csv": 64 * MIB + 1},
    ),
    _with_count(
        "Gradescope's metadata",
        "512 MiB",
        "grade a.toml c",
        lambda: {"c/submission_1/w.txt": "36", "c/submission_metadata.yml": 512 * MIB + 1},
    ),
)

_FILES = (
    _answer("One file", "16 MiB", lambda: 16 * MIB + 1),
    _answer("One file", "16 MiB", lambda: zipped({"w.txt": " " * (16 * MIB + 1)}), name="w.zip"),
    _answer("One file", "1,000,000", lambda: "x" * 1_000_001),
    _answer(
        "One student's files",
        "100",
        lambda: zipped({f"{n}.txt": "x" for n in range(101)}),
        name="w.zip",
    ),
    _answer(
        "One student's files",
        "32 MiB",
        lambda: zipped({f"{n}.txt": " " * 11 * MIB for n in range(3)}),
        name="w.zip",
    ),
    _answer("One student's files", "2", lambda: _nested(3), name="w.zip"),
    Case(
        "Folders in a download",
        "16",
        "grade a.toml c --single",
        lambda: {"a.toml": _SQUARE, "c/" + "d/" * 17 + "w.txt": "x"},
        REVIEW,
    ),
    _answer("HTML, XML or LaTeX", "100", lambda: "<div>" * 101 + "x</div>", name="w.html"),
    _answer("HTML, XML or LaTeX", "100", lambda: docx("<w:p>" * 99 + "</w:p>" * 99), name="w.docx"),
    _answer("HTML, XML or LaTeX", "100", lambda: r"\frac{" * 101 + "}{2}" * 101, name="w.tex"),
    _answer("HTML, XML or LaTeX", "200,000", _macros, name="w.tex"),
    _answer("The body of a .docx", "8 MiB", lambda: docx(" " * 8 * MIB), name="w.docx"),
    _answer("The body of a .docx", "200,000", lambda: docx("<w:p/>" * 199_999), name="w.docx"),
    _answer("A PDF", "50", lambda: pdf(*[["x"]] * 51), name="w.pdf"),
)

_PROOFS = (
    _answer("One answer", "400,000", lambda: "x" * 400_001),
    _answer("One answer", "10,000", lambda: "QED.\n" * 10_001),
    _answer("One sentence", "2,000", lambda: "So " + "word " * 2000),
    _answer(
        "Tiles laid in one line",
        "2,000",
        lambda: "".join(
            f"(1,{c}) can only be covered by (1,{c})-(1,{c + 1}).\n" for c in range(1, 4002, 2)
        ),
        'board = "1x4005"',
    ),
    _answer(
        "Different colours",
        "200",
        lambda: "Colour each cell by 1000 * row + column.",
        'board = "1x201"',
    ),
    _answer(
        "Totals and equations",
        "60",
        lambda: "".join(f"The board has {n} cells.\n" for n in range(61)),
    ),
    _answer("An answer for all n", "1,000", lambda: "QED.\n" * 1001, _FOR_ALL),
    _answer(
        "An answer for all n", "3,000", lambda: "Use induction.\n" * 500 + "So " * 2001, _FOR_ALL
    ),
    _answer("An answer for all n", "500", lambda: "Use induction.\n" * 501, _FOR_ALL),
    _answer(
        "An answer for all n",
        "200",
        lambda: "".join(f"Case n = {n}:\n" for n in range(1000, 1201)),
        _FOR_ALL,
    ),
    _answer("A sentence for all n", "150", lambda: "So " + "word " * 150, _FOR_ALL),
    _answer("A sentence for all n", "100", lambda: "Let m = n" + " + 1" * 50 + ".", _FOR_ALL),
    _answer(
        "Tiles placed in one line", "40", lambda: _placements(41), f'{_FOR_ALL}for = "n >= 50"'
    ),
)

CASES = (*_ASSIGNMENTS, *_FILES, *_PROOFS)
