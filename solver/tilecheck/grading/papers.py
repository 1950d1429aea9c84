"""Mark all that one student handed in.

Whatever could not be read or placed casts a doubt, and a doubt sends every answer that it might
have helped to review. So no student gets a low mark for work that nobody has seen.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tilecheck.errors import Unreadable, listed, printable, quote
from tilecheck.grading import bundles
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.documents import read_document
from tilecheck.grading.headings import question_in_name
from tilecheck.grading.marks import Mark, for_review
from tilecheck.grading.questions import Paper, Question
from tilecheck.grading.sections import Section, split_answers

_PROVISIONAL = 0.99  # the most that an answer scores while it waits for review


@dataclass
class _Answer:
    versions: dict[str, Section] = field(default_factory=dict)  # by file
    doubts: list[str] = field(default_factory=list)


@dataclass
class _Work:
    answers: list[_Answer]
    strays: list[str] = field(default_factory=list)
    guessed: bool = False


def mark_paper(paper: Paper, files: Iterable[bundles.File]) -> tuple[Mark, ...]:
    """One mark for each question. `files` are names and contents. Bad work never raises."""
    work = _Work([_Answer() for _ in paper.questions])
    try:
        for name, data in bundles.opened(files):
            _take(work, paper, name, data)
    except Unreadable as error:
        return unmarked(paper, f"the submission {error.cause}")
    except Exception as error:
        return unmarked(paper, f"reading the submission {_failure(error)}")
    if not work.strays and not any(each.versions or each.doubts for each in work.answers):
        return unmarked(paper, "the submission is empty")
    marks = [_mark(*pair) for pair in zip(paper.questions, work.answers, strict=True)]
    doubts = work.strays[:1]
    if work.guessed and all(mark.status != "accepted" for mark in marks):
        doubts.append("it is not clear which text answers which question")
    for at, answer in enumerate(work.answers):
        if marks[at].status != "accepted" and (reasons := answer.doubts + doubts):
            marks[at] = _referred(marks[at], reasons, bool(answer.versions))
    if work.strays and all(mark.status == "accepted" for mark in marks):
        marks[0] = _referred(marks[0], work.strays[:1], True)
    return tuple(marks)


def answer_to(paper: Paper, number: int, files: Iterable[bundles.File]) -> str:
    """The text under one question, from the first file that has any."""
    work = _Work([_Answer() for _ in paper.questions])
    for name, data in bundles.opened(files):
        _take(work, paper, name, data)
    return next((section.text for section in work.answers[number].versions.values()), "")


def unmarked(paper: Paper, reason: str) -> tuple[Mark, ...]:
    return (for_review(_sentence(reason)),) * len(paper.questions)


def _take(work: _Work, paper: Paper, name: str, data: bytes | Unreadable) -> None:
    shown = f"the file {quote(name.rpartition('/')[2])}"
    named = question_in_name(name, [question.id for question in paper.questions])
    concerned = work.answers if named is None else [work.answers[named]]
    try:
        if isinstance(data, Unreadable):
            raise data
        document = read_document(name, data)
    except Unreadable as error:
        doubt = f"{shown} {error.cause}"
    except Exception as error:
        doubt = f"reading {shown} {_failure(error)}"
    else:
        split = split_answers(paper, name, document.lines)
        for at, section in split.answers.items():
            versions = work.answers[at].versions
            versions[name if name not in versions else f"{name} ({len(versions)})"] = section
        concerned = concerned + [work.answers[at] for at in split.answers]
        work.strays += [f"in {shown}, {split.stray}"] * bool(split.stray)
        work.guessed |= split.guessed
        doubt = document.unread and f"{shown} has {document.unread}, which may not have been read"
    for answer in concerned:
        if doubt and doubt not in answer.doubts:
            answer.doubts.append(doubt)


def _mark(question: Question, answer: _Answer) -> Mark:
    """Several versions must agree, or a student could hand in every possible count."""
    if not answer.versions:
        return Mark("incomplete", 0.0, f"There is no answer to question {question.id}.")
    marks = {name: _mark_section(question, section) for name, section in answer.versions.items()}
    # A PDF that was made from another file says the same, and is the harder one to read.
    sources = {name.rpartition(".")[0] for name in marks if not name.lower().endswith(".pdf")}
    marks = {
        name: mark
        for name, mark in marks.items()
        if not (name.lower().endswith(".pdf") and name[:-4] in sources and mark.status == "review")
    }
    best = max(marks, key=lambda name: marks[name].score)
    if len({(mark.status, mark.score) for mark in marks.values()}) == 1:
        return marks[best]
    names = listed([quote(name) for name in list(marks)[:5]], "and")
    reason = f"the files {names} answer this differently, and {quote(best)} is shown"
    return _referred(marks[best], [reason], True)


def _mark_section(question: Question, section: Section) -> Mark:
    try:
        mark = mark_answer(question, section.text, section.first_line)
    except Exception as error:
        return for_review(_sentence(f"marking this answer {_failure(error)}"))
    if not section.titles:
        return mark
    titles = listed(map(quote, section.titles), "and")
    note = f"Taken for a name or a title, and not marked: {titles}."
    return replace(mark, summary=f"{_sentence(mark.summary)} {note}".strip())


def _referred(mark: Mark, reasons: list[str], answered: bool) -> Mark:
    summary = " ".join(map(_sentence, reasons[:3]))
    if not answered:
        return for_review(summary)
    summary = f"{summary} {_sentence(mark.summary)}".strip()
    return replace(mark, status="review", score=min(mark.score, _PROVISIONAL), summary=summary)


def _failure(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "took more memory than the limit"
    return f"met a fault in tilecheck ({printable(repr(error)[:200])})"


def _sentence(text: str) -> str:
    return text and text[0].upper() + text[1:] + "." * (text[-1] not in ".!?")
