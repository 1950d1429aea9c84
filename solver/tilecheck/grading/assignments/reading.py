"""From an assignment's text to its questions. `docs/assignments.md` describes the keys."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import get_args

from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import read_entries
from tilecheck.errors import TooLarge, quote
from tilecheck.grading.assignments import families, keys
from tilecheck.grading.assignments.boards import Value, cut
from tilecheck.grading.assignments.document import Document
from tilecheck.grading.assignments.tables import Table
from tilecheck.grading.questions import Answer, Feedback, Question, Rubric

VERSION = 1  # what a file with no `version` is, for good
MAX_QUESTIONS = 100
MAX_LISTED = 2048  # boards in one `vary`
MAX_LISTED_SQUARES = 4_000_000  # in all of them together
MAX_TITLE, MAX_TEXT = 200, 10_000  # characters

_FOR_PROOFS = ("claim", "allow", "require")
_FOR_BOARDS = ("board", "remove", "cell", "tiles", "tiling", "vary", "seed", "starter")
_SHARED = (*_FOR_BOARDS, "text", "points", "answer", "rubric", *_FOR_PROOFS, *families.KEYS)
_ONLY_LISTED = {
    "ranking": ("a ranking", "drawings", '["aab/ccb", "abb/acc"]'),
    "domineering": ("a game", "boards", '["3x4", "4x4"]'),
}
_TOP = ("version", "title", "feedback", "question")
_PARTS = tuple(field.name for field in fields(Rubric))
_ID = re.compile(r"[^\W_]+(?:[._-][^\W_]+)*")


@dataclass(frozen=True)
class Setting:
    """A question as the teacher set it. `listed` has it once for each board in the file.

    `uncut` is the first board before `remove`, and `places` has the line of each key.
    """

    listed: tuple[Question, ...]
    uncut: Board
    vary: keys.Vary
    seed: str
    places: Mapping[str, str]


@dataclass(frozen=True)
class Settings:
    """`files` are those that boards and drawings were read from."""

    title: str
    feedback: Feedback
    questions: tuple[Setting, ...]
    files: tuple[str, ...]


def read_settings(text: str, name: str, folder: str) -> Settings:
    document = Document(text, name)
    top = Table(document, (), document.data)
    _check_version(top)
    tables = _question_tables(top)
    elsewhere = dict.fromkeys(_PARTS, "put it in the rubric, as in rubric = { counts = 2 }")
    top.check_keys(
        (*_TOP, *_SHARED, *["id"] * (not tables)), {"id": "put it in a [[question]]"} | elsewhere
    )
    elsewhere |= dict.fromkeys(_TOP, "move it to the top of the file, above the first [[question]]")
    for table in tables:
        table.check_keys(("id", *_SHARED), elsewhere)
    keys.check_defaults(top, folder)
    readers = [_Reader(top, table, folder) for table in tables or [top]]
    settings: list[Setting] = []
    for reader in readers:
        settings.append(reader.setting([each.listed[0] for each in settings]))
    seen: dict[str, Table] = {}
    for reader, setting in zip(readers, settings, strict=True):
        label = setting.listed[0].id
        if (first := seen.setdefault(_as_heading(label), reader.own)) is not reader.own:
            cause = f"the id {quote(label)} is also that of the question at {first.place('id')}"
            reader.own.refuse("id", cause, "give each question an id of its own")
    if not any(setting.listed[0].points for setting in settings):
        readers[0].table("points").refuse("points", "no question has points", "give one at least 1")
    title = " ".join(top.text("title", '"Homework 3"', MAX_TITLE).split())
    feedback: Feedback = top.choice("feedback", get_args(Feedback))
    return Settings(title, feedback, tuple(settings), tuple(document.files))


def _as_heading(label: str) -> str:
    """Students' headings cannot tell "Q01" from "1"."""
    return re.sub(
        r"^(?:question|problem|exercise|task|prob|qn|ex|q)?0*(?=\d)", "", label.casefold()
    )


def _check_version(top: Table) -> None:
    """First of all, since a later format may have keys that are unknown here."""
    version = top.data.get("version", VERSION)
    if type(version) is not int or not 1 <= version < 10**6:
        top.refuse_type("version", "the number of the file's format", str(VERSION))
    if version > VERSION:
        cause = f"the file is in format {version}, and this tilecheck reads up to {VERSION}"
        top.refuse("version", cause, "upgrade tilecheck")


def _question_tables(top: Table) -> list[Table]:
    if "question" not in top:
        return []
    found = top.data["question"]
    if isinstance(found, str):
        top.refuse("question", "question is not the key for the wording", 'write text = "..."')
    if not (isinstance(found, list) and found and all(isinstance(each, dict) for each in found)):
        mend = "start each question with [[question]], in double brackets"
        top.refuse("question", "this is not a list of questions", mend)
    if len(found) > MAX_QUESTIONS:
        cause = f"there are {len(found):,} questions, and the limit is {MAX_QUESTIONS}"
        raise TooLarge(top.place("question"), cause, "split the assignment")
    return [Table(top.document, ("question", n), each) for n, each in enumerate(found)]


@dataclass(frozen=True)
class _Reader:
    """`own` is the question's table, which is `top` in a file with no [[question]]."""

    top: Table
    own: Table
    folder: str

    def table(self, key: str) -> Table:
        return self.own if key in self.own or key not in self.top else self.top

    def setting(self, earlier: list[Question]) -> Setting:
        answer = keys.read_answer(self.table("answer"))
        self._check_fit(answer)
        with (table := self.table("tiles")).blaming("tiles"):
            tiles = ",".join(table.texts("tiles", '"L3"')) if answer != "domineering" else ""
            entries = read_entries(tiles or "domino")
        question = Question(
            Board(()),
            entries,
            self._id(len(earlier) + 1),
            self.table("text").text("text", '"Prove it."', MAX_TEXT).strip(),
            keys.read_points(self.table("points")),
            answer,
            rubric=self._rubric(),
        )
        if answer == "domineering":
            question = replace(question, starter=keys.read_starter(self.table("starter")))
        if answer == "proof":
            allow, require = (
                keys.read_methods(self.table(key), key) for key in ("allow", "require")
            )
            question = replace(question, allow=allow, require=require)
        vary: keys.Vary = "none"
        if self._is_for_all(answer):
            question = families.for_all(
                question, self._source_of, {q.id.casefold(): q for q in earlier}
            )
            listed: tuple[Question, ...] = (question,)
            uncut = question.board
        else:
            claim = keys.read_claim(self.table("claim")) if answer == "proof" else None
            listed, uncut = self._listed(replace(question, claim=claim))
            vary = vary if answer in _ONLY_LISTED else keys.read_vary(self.table("vary"))
        seed = self.table("seed").label("seed", '"spring"')
        if self.own is self.top or "seed" not in self.own:
            seed += f"\n{question.id.casefold()}"
        places = {key: self.table(key).place(key) for key in _SHARED}
        return Setting(listed, uncut, vary, seed, places)

    def _check_fit(self, answer: Answer) -> None:
        """A default that does not suit a question is passed over. Its own key is a slip."""
        for key in (*_FOR_PROOFS, "tiling"):
            suits = "ranking" if key == "tiling" else "proof"
            if key in self.own and answer != suits:
                kind = "game" if answer == "domineering" else answer
                cause = f"{key} is for a {suits}, and the answer here is a {kind}"
                self.own.refuse(key, cause, f'delete it, or write answer = "{suits}"')
        if "starter" in self.own and answer != "domineering":
            mend = 'delete it, or write answer = "domineering"'
            self.own.refuse("starter", "starter is for a game of Domineering", mend)
        if "tiles" in self.own and answer == "domineering":
            self.own.refuse("tiles", "Domineering is played with dominoes", "delete this line")
        if answer in _ONLY_LISTED and keys.read_vary(self.own) != "none":
            what, things, example = _ONLY_LISTED[answer]
            mend = f"list the {things}, as in vary = {example}"
            self.own.refuse("vary", f"{what} can vary only over a list of {things}", mend)

    def _is_for_all(self, answer: Answer) -> bool:
        if not families.is_for_all(self._source_of, self.folder):
            for key in (
                *families.KEYS,
                *["claim"] * families.is_general(self.own.data.get("claim")),
            ):
                if key in self.own:
                    cause = f"{quote(key)} here needs boards of every size, and this is just one"
                    self.own.refuse(key, cause, 'give the board letters, as in board = "6 x n"')
            return False
        if answer != "proof":
            self.table("answer").refuse(
                "answer", "a question about every size needs a proof", "delete this line"
            )
        if self.own.data.get("vary", "none") not in ("none", False):
            self.own.refuse(
                "vary", "a question about every size cannot vary", 'write vary = "none"'
            )
        return True

    def _source_of(self, key: str) -> Table:
        """What is said of the default board is not said of another."""
        apart = key in ("remove", "cell", "for") and "board" in self.own and "board" in self.top
        return self.own if apart else self.table(key)

    def _id(self, number: int) -> str:
        label = self.own.label("id", '"2a"').strip() if "id" in self.own else str(number)
        if len(label) > 40 or not _ID.fullmatch(label):
            mend = 'use up to 40 letters and digits, as in "2a"; students write it after "Question"'
            self.own.refuse("id", f"{quote(label)} cannot be an id", mend)
        return label

    def _rubric(self) -> Rubric:
        rubric = Rubric()
        for outer in (self.top, self.own):
            table = outer.inner("rubric", "{ counts = 2 }")
            misplaced = "move it above the rubric's heading"
            table.check_keys(_PARTS, dict.fromkeys(("id", *_TOP, *_SHARED), misplaced))
            shares = {
                part: table.number(part, getattr(rubric, part), 1000 if part in _PARTS[:4] else 1)
                for part in _PARTS
            }
            rubric = Rubric(**shares)
            if not any(shares[part] for part in _PARTS[:4]):
                outer.refuse("rubric", "no part of the rubric earns anything", "give one part 1")
        return rubric

    def _values(self, key: str, example: str) -> list[Value]:
        """A list under `vary` takes the place of a default, and joins a value beside it."""
        single, several = self.table(key), self.table("vary")
        is_list = isinstance(several.data.get("vary"), list)
        if is_list and several is not self.own and (key in self.own or key == "tiling"):
            is_list = False
        values = []
        if key in single and (single is several or not is_list):
            values.append(Value(single, key, single.text(key, example), self.folder))
        if is_list:
            texts = several.texts("vary", f"[{example}, ...]")
            if not 0 < len(texts) <= MAX_LISTED:
                cause = f"the list has {len(texts):,} entries"
                several.refuse("vary", cause, f"list from 1 to {MAX_LISTED:,}")
            values += [Value(several, "vary", text, self.folder) for text in texts]
        if not values:
            who = "file" if self.own is self.top else "question"
            self.own.refuse("", f"the {who} has no {key}", f"add a line such as {key} = {example}")
        return values

    def _listed(self, question: Question) -> tuple[tuple[Question, ...], Board]:
        ranking = question.answer == "ranking"
        values = self._values(*(("tiling", '"aab/ccb"') if ranking else ("board", '"8x8"')))
        listed, uncut, squares = [], [], 0
        for value in values:
            drawing = None
            if ranking:
                drawing, whole = value.drawing()
                board = whole
                if "board" in self.own or ("board" in self.top and len(values) == 1):
                    table = self.table("board")
                    text = table.text("board", '"8x8"')
                    whole, board = self._board(Value(table, "board", text, self.folder))
            else:
                whole, board = self._board(value)
            if (squares := squares + board.rows * board.columns) > MAX_LISTED_SQUARES:
                cause = f"the boards have more than {MAX_LISTED_SQUARES:,} squares in all"
                raise TooLarge(value.table.place("vary"), cause, "list fewer")
            listed.append(replace(question, board=board, tiling=drawing))
            uncut.append(whole)
        return tuple(dict.fromkeys(listed)), uncut[0]

    def _board(self, value: Value) -> tuple[Board, Board]:
        """Before and after `remove`. What is said of the default board is not said of another."""
        apart = value.table is not self.top and "board" in self.top
        marks, removal = (self.own if apart else self.table(key) for key in ("cell", "remove"))
        whole = value.board(marks.text("cell", '"O"') or None)
        return whole, cut(whole, removal)
