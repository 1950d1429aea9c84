"""Tell a grid of letters or numbers from the prose around it."""

import re
from collections.abc import Sequence

from tilecheck.board.reading.source import Line
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.grading.language.statements import Grid

HOLES = frozenset([".", "", " ", "-", "_", "·"])

_NUMBERED = re.compile(r"\s*(?:>\s*)*(?:\(?\d{1,4}[.)]\s+(?=\S)|[-*+•]\s+(?=\S\S+\s*$))")
_WRAPPING = re.compile(r"\\\\|\\hline|\*\*(?=\w)|(?<=\w)\*\*|[`$]|^\s*>+")
_TABLE_RULE = re.compile(r"[\s|:+]*-[-\s|:+]*[|+][-\s|:+]*")
_ENTRY = re.compile(r"[-+]?\d{1,9}|[^\W_]\d{0,4}|[A-Za-z]{2}|[.#*_·×+-]|")
_SOLID = re.compile(r"[\w.#*·×+-]+(?: +[\w.#*·×+-]+)*")
_WORD = re.compile(r"(?i)[a-z]+[.:]?")


def grid_at(lines: Sequence[Line], start: int) -> tuple[Grid, int] | None:
    """The grid that starts at this line, and the index of the line after it."""
    texts: list[str] = []
    end = start
    for index in range(start, len(lines)):
        if lines[index].text.lstrip().startswith(("```", "~~~")):
            break
        text = _bare(lines[index].text)
        if texts and (_TABLE_RULE.fullmatch(text) or _is_spacing(lines, index, texts, start)):
            continue
        if not _could_be_row(text) or (texts and _is_prose(text, texts[-1])):
            break
        texts.append(text)
        end = index + 1
    if not texts or _is_prose(texts[0], texts[1] if texts[1:] else ""):
        return None
    promised = (
        start > 0
        and lines[start - 1].text.rstrip().endswith(":")
        and not texts[0].strip(" .").isdigit()
    )
    if len(texts) == 1 and not (
        _may_stand_alone(texts[0])
        or (
            promised and (len(texts[0].strip(" .")) == 1 or not read_sentence(texts[0].rstrip(".")))
        )
    ):
        return None
    return Grid(_without_headers(_rows(texts))), end


def _bare(text: str) -> str:
    if numbered := _NUMBERED.match(text):
        text = text[numbered.end() :]
    return _WRAPPING.sub("", text).replace("−", "-").replace("–", "-").rstrip()


def _is_spacing(lines: Sequence[Line], index: int, texts: list[str], start: int) -> bool:
    """A word processor puts a blank line after every row. One blank line alone ends a grid."""
    return not lines[index].text.strip() and index - start == 2 * len(texts) - 1


def _fields(text: str) -> list[str] | None:
    for separator in "|&\t,;":
        if separator in text.strip():
            inside = text.strip().removeprefix("|").removesuffix("|") if separator == "|" else text
            fields = [field.strip() for field in inside.split(separator)]
            break
    else:
        fields = text.split()
    return fields if len(fields) > 1 and all(map(_ENTRY.fullmatch, fields)) else None


def _could_be_row(text: str) -> bool:
    if _fields(text):
        return True
    if not _SOLID.fullmatch(text.strip()) or not text.strip(" -_"):
        return False
    return " " not in text.strip() or (
        all(len(set(run)) < len(run) or len(run) < 2 for run in text.split()) and _runs_only(text)
    )


def _runs_only(text: str) -> bool:
    """With spaces for holes, as in "aa bb", no stretch of it is a word."""
    return not any(len(run) > 3 and len(set(run)) * 3 > len(run) * 2 for run in text.split())


def _is_prose(text: str, beside: str) -> bool:
    """ "Proof." and "QED" look like rows."""
    words = text.strip()
    if len(words) == len(beside.strip()) and words.islower() and _SOLID.fullmatch(beside.strip()):
        return False
    if len(words) < 3 or not re.search(r"[A-Za-z]{2}", words) or len(set(words.rstrip("."))) < 3:
        return False
    reading = read_sentence(words.rstrip("."))
    return reading is not None and not any(clause.loose for clause in reading.clauses)


def _may_stand_alone(text: str) -> bool:
    """One line is a grid only if it is no word and no number."""
    row = text.strip()
    return bool(_fields(row) and len(row) > 4) or bool(
        re.fullmatch(r"(?:([^\W\d])\1+(?!\1)|\.)+", row) and row.strip(".")
    )


def _rows(texts: list[str]) -> list[list[str]]:
    fielded = [_fields(text) for text in texts]
    if all(fielded) and len({len(row or ()) for row in fielded}) == 1:
        return [row or [] for row in fielded]
    if all(fielded) and any(len(field) > 1 for row in fielded for field in row or ()):
        return [row or [] for row in fielded]
    if len({len(text.strip()) for text in texts}) == 1:
        return [list(text.strip()) for text in texts]
    indent = min(len(text) - len(text.lstrip()) for text in texts)
    rows = [text[indent:] for text in texts]
    spaced = all(not row[1::2].strip() for row in rows)
    return [list(row[::2] if spaced else row) for row in rows]


def _without_headers(rows: list[list[str]]) -> tuple[tuple[str, ...], ...]:
    def counts(fields: Sequence[str]) -> bool:
        return list(fields) == [str(n) for n in range(1, len(fields) + 1)]

    if rows[1:] and not any(rows[0]):  # Markdown asks for a row of headings
        rows = rows[1:]
    if rows[2:] and counts([row[0] for row in rows[1:] if row]):
        top = rows[0][1:] if rows[0][0] in HOLES else rows[0]
        if counts(top) and len(top) == len(rows[1]) - 1:
            rows = [row[1:] for row in rows[1:]]
    return tuple(map(tuple, rows))
