"""From the text of a proof for all n to its mark, and to the kernel's theorems."""

import re
from itertools import islice

from tilecheck.board.reading.source import Line, split_lines
from tilecheck.errors import InternalFault, Rejected, listed
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.desk import Desk
from tilecheck.grading.for_all.examples import can_be, implies, in_order, smallest
from tilecheck.grading.for_all.reader import read
from tilecheck.grading.for_all.sentences import length_fault, read_clauses
from tilecheck.grading.for_all.strips import StripReader
from tilecheck.grading.for_all.suggestions import EXAMPLES, FOR_STRIPS
from tilecheck.grading.for_all.threads import Work
from tilecheck.grading.for_all.tokens import with_plain_scripts
from tilecheck.grading.language.suggestions import suggestion
from tilecheck.grading.marks import Mark, for_review
from tilecheck.grading.proofs.credit import Credit
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, UNREAD, Beyond, Finding, worst
from tilecheck.grading.proofs.standing import Standing, mark_of, note
from tilecheck.grading.questions import Question
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.rules import Either
from tilecheck.kernel.for_all.terms import Formula, some_of
from tilecheck.kernel.for_all.theorem import FamilyTheorem

MAX_LINES = 1_000
MAX_CLAUSES = 500
MAX_WORDS = 3_000

_SIZES = 12  # that the share of finished sizes is taken over
_PARTS = (
    "A sound first step",
    "Sizes with a sound case or step",
    "Cases that reach every size",
    "The conclusion",
)
_STRIP_PARTS = ("A sound case", "Cases that are complete", "The first values", "The recurrence")
_UNDECIDED = "The checker could not decide a step within its limits, so a teacher will read this."


def mark_for_all(question: Question, claim: ForAll, text: str, first_line: int = 1) -> Mark:
    return marked(question, claim, text, first_line)[0]


def marked(
    question: Question, claim: ForAll, text: str, first_line: int = 1
) -> tuple[Mark, list[FamilyTheorem]]:
    """With a theorem for each direction, once all are proved."""
    source = [Line(*pair) for pair in enumerate(split_lines(text), first_line)]
    if len(source) > MAX_LINES:
        return for_review(f"The answer is longer than the limit of {MAX_LINES:,} lines."), []
    if len(re.findall(r"[^\W\d]+", text)) > MAX_WORDS:
        return for_review(f"The answer is longer than the limit of {MAX_WORDS:,} words."), []
    if not text.strip():
        return Mark("incomplete", 0.0, "There is no answer."), []
    lines = [Line(*pair) for pair in enumerate(split_lines(with_plain_scripts(text)), first_line)]
    clauses = read_clauses(lines, claim.is_recurrence)
    theorems: list[FamilyTheorem] = []
    try:
        if len(clauses) > MAX_CLAUSES:
            raise Beyond(f"The answer has more than the limit of {MAX_CLAUSES} clauses.")
        if claim.is_recurrence:
            standing = _of_a_recurrence(StripReader(question, claim, clauses))
        else:
            standing, theorems = _of_boards(read(Work(question, claim), clauses))
    except (Beyond, Undecided) as limit:
        return for_review(str(limit) or _UNDECIDED), []
    found: dict[int, list[Finding]] = {}
    for clause, finding in zip(clauses, standing.findings, strict=True):
        if finding == UNREAD:
            examples = FOR_STRIPS if claim.is_recurrence else EXAMPLES
            too_long = length_fault(clause.tokens.text, claim.is_recurrence)
            finding = Finding(finding.verdict, too_long or suggestion(clause.tokens.text, examples))
        note(found, clause.lines, finding)
    return mark_of(question, standing, source, found), theorems


def _of_boards(desk: Desk) -> tuple[Standing, list[FamilyTheorem]]:
    work, claim, findings = desk.work, desk.work.claim, desk.findings
    goals = [work.goals[way] for way in claim.directions]
    missed = some_of(goal.family.domain & ~work.done(goal.tileable) for goal in goals)
    concluded = desk.concluded
    theorems = []
    if not can_be(missed) and concluded is not None:
        for goal in goals:
            cases = tuple((r.facts, r.proof) for r in work.results if r.tileable == goal.tileable)
            try:
                theorems.append(FamilyTheorem(goal, Either(cases)))
            except Rejected as fault:
                raise InternalFault(f"the kernel refused a proof for all n: {fault}") from fault
    ends = desk.scopes.top.ends()
    opened = (
        some_of(t.facts if t.symmetric is None else t.symmetric for t in ends)
        | work.done(True)
        | work.done(False)
    )
    if not theorems and concluded is not None:
        unread = any(finding.verdict == "not understood" for finding in findings)
        sound = all(finding == CORRECT for finding in findings)
        gap = missed if sound else missed & ~opened
        extra = _gap(desk, gap) if can_be(gap) and not unread else DEPENDENT
        findings[concluded] = worst([findings[concluded], extra])
    sizes = list(islice(in_order(claim.family, claim.family.domain), _SIZES))
    share = sum(not example.meets(missed) for example in sizes) / max(len(sizes), 1)
    begun = (
        bool(work.results)
        or work.has_begun
        or any(t.layout.is_begun and not t.faulty for t in ends)
    )
    complete = bool(work.results) and len(ends) > 1 and implies(claim.family.domain, opened)
    shares = (1, 1, 1, 1) if theorems else (float(begun), share, float(complete), 0)
    proved = "the claim holds for every board" + ", given the earlier results" * bool(claim.lemmas)
    standing = Standing(
        Credit(shares, _PARTS),
        proved,
        bool(theorems),
        concluded is not None,
        work.methods,
        findings,
    )
    return standing, theorems


def _gap(desk: Desk, gap: Formula) -> Finding:
    """The smallest board that no case is about."""
    work, family = desk.work, desk.work.claim.family
    example = smallest(family, gap)
    if example is None:
        return DEPENDENT
    tileable = example.meets(work.claimed(True))
    sketch = example.sketch(f"Nothing is shown for {example}")
    if len(work.claim.directions) == 2 and not can_be(work.done(tileable)):
        verdict = "can be tiled" if tileable else "cannot be tiled"
        words = f"The other direction is missing. Nothing shows that it {verdict} at {example}."
        mistake = "one-direction"
    elif desk.inducts and tileable:
        words, mistake = f"No base case and no step reaches {example}.", "missed-base"
    else:
        words, mistake = f"No case is about {example}.", "missed-case"
    return Finding("unjustified", words, (mistake,), (sketch,) if sketch else ())


def _of_a_recurrence(reader: StripReader) -> Standing:
    reader.read()
    findings, missing = reader.findings, reader.missing_values
    try:
        proved = reader.theorem() is not None
    except Rejected as fault:
        raise Beyond(
            f"The argument is sound for long strips, but the claim {fault.reason}."
        ) from None
    if (
        reader.derived
        and missing
        and reader.concluded is not None
        and all(f == CORRECT for f in findings)
    ):
        values = listed([f"{reader.name}({n})" for n in missing], "and")
        findings[reader.concluded] = Finding("unjustified", f"Give {values} too.", ("missed-base",))
    begun = reader.sound_case or bool(reader.splits)
    shares = (
        float(begun),
        float(bool(reader.splits) and not reader.faulty),
        float(begun and not missing),
        float(reader.derived),
    )
    goal = "the recurrence holds for every length"
    return Standing(
        Credit(shares, _STRIP_PARTS),
        goal,
        proved,
        reader.concluded is not None,
        ("cases",),
        findings,
    )
