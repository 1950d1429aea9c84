"""Assignment files, with the claims for all n in them."""

import re
from functools import cache
from random import Random

from checks.fuzzing.mutations import Mutator, words_of
from checks.fuzzing.parser import NAME, ROOT, Parser, Sample, texts
from tilecheck import Assignment
from tilecheck.api.sheets import Sheets
from tilecheck.board.files import decode
from tilecheck.grading.assignments.reading import read_settings

_SOURCES = ("grading/assignments/*.py", "grading/for_all/claims.py", "grading/questions.py")
_SETTING = re.compile(r"^([\w.]+) = (.*)$", re.MULTILINE)
_VALUES = (
    *("0", "-1", "2.5", "1e308", "nan", "inf", "true", "1979-05-27", "07:32:00", "0x" + "f" * 5000),
    *('""', '"\\u0000"', '"\\n"', "[]", "[[]]", "[1, 2]", "[[1, 1], [2]]", '["", 1]', "{}", "[{}]"),
    *("{ counts = 0 }", '"0x0"', '"1x1"', '"."', '"any"', '"n"', '"size"', '"holes"'),
)
_RARER = """\
version = 1
feedback = "mark"
seed = "spring"
rubric.setup = 2
[[question]]
id = "2a"
board = "oo-/-oo"
cell = "o"
tiles = ["L3:1", "monomino"]
remove = [[1, 1]]
answer = "tiling"
[[question]]
vary = ["2x3", "region.txt", "aztec:2"]
[question.rubric]
false_line = 0.5
[[question]]
answer = "ranking"
tiling = "tiling.txt"
[[question]]
answer = "domineering"
board = "3x4"
starter = "horizontal"
"""


def _assignments() -> list[Sample]:
    found = [_RARER, *texts("examples/**/*.toml", "proofs/library/*.toml")]
    for page in texts("docs/*.md"):
        found += re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    for text in [*found, *texts("benchmarks/problems.toml")]:
        found += text.split("[[question]]\n")[1:]
    return [Sample(text) for text in found]


@cache
def _words() -> list[str]:
    return words_of(_SOURCES)


def _reshape(random: Random, text: str, other: str) -> str:
    """Change or add one setting, so that the text stays TOML."""
    own, borrowed = list(_SETTING.finditer(text)), _SETTING.findall(other + "\n" + _RARER)
    if not own:
        return text
    old, (key, value) = random.choice(own), random.choice(borrowed)
    alike = random.choice([v for k, v in borrowed if k == old[1]] or [value])
    inside = Mutator(random, _words()).change(old[2].strip('"'), alike.strip('"'))
    escaped = re.sub(r'["\\\x00-\x1f\x7f]', lambda char: f"\\u{ord(char[0]):04x}", inside)
    changed = f'{old[1]} = "{escaped}"'
    new = random.choice(
        [
            *[changed] * 4,
            f"{old[1]} = {random.choice(_VALUES)}",
            f"{old[1]} = {alike}",
            f"{old[1]} = [{old[2]}, {value}]",
            f"{old[0]}\n{key} = {random.choice([value, value, random.choice(_VALUES)])}",
        ]
    )
    return text[: old.start()] + new + text[old.end() :]


def _read(data: bytes, _: str) -> str:
    """Boards that vary are left unmade, since that takes a solver."""
    settings = read_settings(decode(data, NAME), NAME, str(ROOT / "examples"))
    assignment = Assignment(settings, NAME)
    first = settings.questions[0].listed[0]
    if not assignment.varies and all(q.board.area < 500 for q in assignment.paper().questions):
        Sheets(assignment).document().encode()
    return f"{first.answer} {first.claim} {first.for_all is None} {bool(assignment.notes)}"


ASSIGNMENTS = Parser(_assignments, _read, _SOURCES, _reshape)
