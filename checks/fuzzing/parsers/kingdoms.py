"""Kingdoms, which are then scored and drawn."""

from random import Random

from checks.fuzzing.parser import NAME, Parser, Sample, texts
from tilecheck.api.kingdomino.scores import Scores
from tilecheck.api.kingdomino.showing import Loaded
from tilecheck.api.page import Page
from tilecheck.board.files import decode
from tilecheck.games.kingdomino.reading import read_kingdom

_SQUARES = ("sea", "Wheat1", "forest", "mine3", "swamp 2", "grass:1", "lakes", ".", "-", "empty")
_ABOVE = ("", "", "Anna's kingdom\n", "# round 2\n", ",,\n", "A,B,C\n")


def _kingdoms() -> list[Sample]:
    random = Random(0)
    found = texts("examples/kingdom.txt")
    for _ in range(60):
        rows, columns = (random.choice((1, 2, 3, 5, 7)) for _ in range(2))
        table = [random.choices(_SQUARES, k=columns) for _ in range(rows)]
        random.choice(table)[random.randrange(columns)] = "castle"
        gap = random.choice((" ", "   ", ",", "; ", "\t"))
        found.append(random.choice(_ABOVE) + "".join(gap.join(row) + "\n" for row in table))
    return [Sample(text) for text in found]


def _score(data: bytes, _: str) -> str:
    kingdom, notes = read_kingdom(decode(data, NAME), NAME)
    scores = Scores([Loaded(NAME, kingdom, notes)], None, ("harmony", "middle"))
    scores.text(Page.of(colour=False, unicode=True, width=80))
    return "span " + "#" * kingdom.span + " notes " + "#" * len(notes)


KINGDOMS = Parser(_kingdoms, _score, ("games/kingdomino/reading.py",))
