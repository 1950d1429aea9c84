"""Split one file into answers. Every line keeps its number: one that is left out becomes blank."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tilecheck.errors import quote
from tilecheck.grading import headings
from tilecheck.grading.front_matter import is_label, is_title, words_of
from tilecheck.grading.headings import Heading
from tilecheck.grading.questions import Paper

_MOST_TITLES = 6  # lines above an answer that may be guessed to be a name or a title


@dataclass(frozen=True)
class Section:
    """`titles` are lines that were guessed to be no part of the answer, for the student to see."""

    text: str
    first_line: int
    titles: tuple[str, ...] = ()


@dataclass
class Split:
    """`answers` go by their places in the paper. `stray` says what text fits none of them.

    `guessed` is true if the headings might have been something else.
    """

    answers: dict[int, Section] = field(default_factory=dict)
    stray: str = ""
    guessed: bool = False


def split_answers(paper: Paper, name: str, source: Sequence[str]) -> Split:
    ids = [question.id for question in paper.questions]
    lines, split = list(source), Split()
    found = headings.find_headings(lines, ids)
    named = 0 if len(ids) == 1 else headings.question_in_name(name, ids)
    if len(ids) == 1 and len(found) == 1:  # it may have had another number on the teacher's sheet
        found = [found[0]._replace(question=0)]
    if not found and named is None:
        found = headings.guess_headings(lines, ids)
        split.guessed = bool(found)
    top = found[0].line if found else len(lines)
    titles = _clear_top(paper, lines, 0, top, guess=True, last=not found)
    owners: list[int | None] = [named] * top
    if named is None and found and _lacks_only_its_heading(lines[:top], found):
        owners, split.guessed = [0] * top, True
    above: dict[int | None, list[str]] = {}
    for heading, end in zip(found, [*(each.line for each in found[1:]), len(lines)], strict=False):
        owners += [heading.question] * (end - heading.line)
        if heading.question is not None:
            lines[heading.line] = heading.rest
            dropped = _clear_top(paper, lines, heading.line, end, bool(heading.rest), last=True)
            above.setdefault(heading.question, []).extend(dropped)
    written: dict[int | None, list[int]] = {}
    for at, line in enumerate(lines):
        if line.strip():
            written.setdefault(owners[at], []).append(at)
    for owner, places in written.items():
        first, last = places[0], places[-1]
        if owner is None:
            split.stray = f"line {first + 1}, {quote(lines[first].strip())}, is under no heading"
            split.stray += " that names a question"
            continue
        text = "\n".join(lines[at] if owners[at] == owner else "" for at in range(first, last + 1))
        split.answers[owner] = Section(text, first + 1, (*titles, *above.get(owner, ())))
        titles = []
    return split


def _lacks_only_its_heading(top: Sequence[str], found: Sequence[Heading]) -> bool:
    """Whether the text above the headings can only be the first answer."""
    places = [heading.question for heading in found]
    return any(map(str.strip, top)) and places[0] == 1 and 0 not in places


def _clear_top(
    paper: Paper, lines: list[str], start: int, end: int, guess: bool, last: bool
) -> list[str]:
    """Blank out what comes before the argument, and return the lines that were only guessed at.

    If `last`, a guess never takes the last line, which is then all the answer that there is.
    """
    written = [at for at in range(start, end) if lines[at].strip()]
    known = [words_of(text) for text in (paper.title, *(each.text for each in paper.questions))]
    titles: list[str] = []
    done = 0
    while done < len(written):
        at, final = written[done], done == len(written) - 1
        line = lines[at]
        count = (
            1 if is_label(line) else _copied([lines[n] for n in written[done : done + 20]], known)
        )
        if not count and guess and len(titles) < _MOST_TITLES and not (last and final):
            below = lines[at + 1] if at + 1 < end else ""
            if line.strip() == paper.student or is_title(line, below):
                count = 1
                titles.append(line.strip())
        if not count:
            break
        for at in written[done : done + count]:
            lines[at] = ""
        done += count
    return titles


def _copied(lines: Sequence[str], known: Sequence[list[str]]) -> int:
    """How many of the first lines together repeat the teacher's title or question."""
    words: list[str] = []
    for count, line in enumerate(lines, 1):
        words += words_of(line)
        if not words or not any(text[: len(words)] == words for text in known):
            break
        if words in known:
            return count
    return 0
