"""An assignment as JSON that needs no other file and no solver: every board, with its key."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from tilecheck.board.grid import from_mask
from tilecheck.board.reading.letters import Drawing
from tilecheck.board.tile_sets import Entry
from tilecheck.board.tiles import Tile
from tilecheck.errors import Unreadable
from tilecheck.grading.assignments.pools import Pool, pick
from tilecheck.grading.questions import Feedback, Key, Paper, Question, Rubric

FORMAT, VERSION = "tilecheck-autograder", 1
FILE = "assignment.json"

Json = dict[str, Any]

_OF_A_VARIANT = ("board", "tiling", "text", "key")


@dataclass(frozen=True)
class Sealed:
    """`timeout` is the seconds for one submission. `identifier` names the platform's field that
    chooses a student's boards. A variant becomes a `Question` only when it is asked for."""

    title: str
    feedback: Feedback
    timeout: float
    identifier: str
    questions: list[Json]

    @property
    def varies(self) -> bool:
        return any(question["size"] > 1 for question in self.questions)

    def paper_for(self, student: str) -> Paper:
        """The same paper as the assignment gives this student."""
        chosen = []
        for question in self.questions:
            variants = {variant["number"]: variant for variant in question["variants"]}
            number = pick(question["seed"], question["size"], student, variants.__contains__)
            chosen.append(unseal(question, variants[number]))
        return Paper(tuple(chosen), self.title, self.feedback, student)

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, "version": VERSION, **vars(self)}).encode() + b"\n"


def read_sealed(path: str) -> Sealed:
    with open(path, "rb") as stream:
        data = json.load(stream)
    if (data.pop("format", None), data.pop("version", None)) != (FORMAT, VERSION):
        cause = f"this is not version {VERSION} of a sealed assignment"
        raise Unreadable(FILE, cause, "build the autograder again")
    return Sealed(**data)


def seal(pool: Pool) -> Json:
    """This calls the key of every variant, and so runs the solvers."""
    first = next(iter(pool.variants.values()))
    shared = {f.name: getattr(first, f.name) for f in fields(first) if f.name not in _OF_A_VARIANT}
    shared |= {
        "entries": [asdict(entry) for entry in first.entries],
        "rubric": asdict(first.rubric),
        "allow": sorted(first.allow),
        "require": sorted(first.require),
        "for_all": first.for_all and asdict(first.for_all),
    }
    variants = [_variant(number, question) for number, question in pool.variants.items()]
    return {"seed": pool.seed, "size": pool.size, "shared": shared, "variants": variants}


def _variant(number: int, question: Question) -> Json:
    key, board = question.key(), question.board
    drawn: Json = {
        "board": [board.rows, board.columns, str(board).replace("\n", "")],
        "tiling": question.tiling and asdict(question.tiling) | {"notes": []},
    }
    # All that an answer depends on, but not the wording, whose slips a teacher may mend.
    asked: list[object] = [drawn, [*map(asdict, question.tiles)], question.answer, question.claim]
    asked += [sorted(question.allow), sorted(question.require)]
    asked += [asdict(question.for_all)] if question.for_all else []
    asked += [question.starter] * (question.answer == "domineering")
    return {
        "number": number,
        "name": hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:16],
        **drawn,
        "text": question.text,
        "tileable": key.tileable,
        "count": None if key.count is None else hex(key.count),  # Python limits decimal digits
        "replies": key.replies,
    }


def unseal(question: Json, variant: Json) -> Question:
    shared = question["shared"]
    rows, columns, marks = variant["board"]
    count = variant["count"] and int(variant["count"], 16)
    key = Key(variant["tileable"], count, _frozen(variant.get("replies")))
    typed = {
        "board": from_mask(rows, columns, bytes(mark == "#" for mark in marks)),
        "entries": tuple(
            Entry(**_frozen(entry) | {"tile": Tile(**_frozen(entry["tile"]))})
            for entry in shared["entries"]
        ),
        "tiling": variant["tiling"] and Drawing(**_frozen(variant["tiling"])),
        "rubric": Rubric(**shared["rubric"]),
        "allow": frozenset(shared["allow"]),
        "require": frozenset(shared["require"]),
        "for_all": shared.get("for_all") and _claim(shared["for_all"]),
    }
    return Question(**shared | typed, text=variant["text"], key=lambda: key)


def _claim(keys: Json) -> object:
    from tilecheck.grading.for_all.claims import ForAll

    typed: Json = {"lemmas": tuple(map(_claim, keys["lemmas"]))}
    return ForAll(**keys | typed)


def _frozen(value: Any) -> Any:
    """JSON has made lists of the tuples."""
    if isinstance(value, Mapping):
        return {name: _frozen(each) for name, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
