"""Short constructions for all n, judged sentence by sentence."""

import re
from functools import cache
from itertools import groupby

from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import reader
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import implies
from tilecheck.grading.for_all.sentences import Clause, read_clauses
from tilecheck.grading.for_all.statements import Induction
from tilecheck.grading.for_all.threads import Work
from tilecheck.grading.for_all.tokens import read_tokens
from tilecheck.grading.proofs.findings import worst

# It goes last, so that a proof which ends by tiling a part does not claim to be finished.
NO_CONCLUSION = Clause(Induction(None), read_tokens(""), sentence=-1)


@cache
def asked(problem):
    """As in "2 x n; tiles L3; without (1,1); for n >= 2; given 2 x 3, 3 x 2n", or just "2 x n"."""
    board, *more = problem.split("; ")
    keys = {"tiles": "domino", "without": "", "for": ""} | dict(x.split(" ", 1) for x in more)
    given = [each.partition(" for ") for each in keys.get("given", "").split(", ") if each]
    lemmas = tuple(ForAll(size, "", when, "tileable") for size, _, when in given)
    claim = ForAll(board, keys["without"], keys["for"], "tileable", lemmas)
    return question("2x2", "", keys["tiles"]), claim


class Judged:
    """A drawing is written [aab/abb]. `verdicts` has the initial of each sentence's verdict, and
    then "!" if every board is tiled. The kernel checks each case that is said to be finished."""

    def __init__(self, problem, text):
        text = re.sub(r" ?\[(.*?)\] ?", lambda x: "\n{}\n\n".format(x[1].replace("/", "\n")), text)
        clauses = read_clauses([Line(*each) for each in enumerate(text.split("\n"), 1)], False)
        self.work = work = Work(*asked(problem))
        desk, goal = reader.read(work, [*clauses, NO_CONCLUSION]), work.goals[True]
        for thread in desk.scopes.top.ends():
            if not (thread.done or thread.faulty or thread.layout.untiled()):
                desk.keep(thread, thread.layout.proof())
        for result in work.results:
            goal.check(goal.family.domain & result.facts, goal.family.board, result.proof)
        sentences = groupby(zip(clauses, desk.findings[:-1], strict=True), lambda x: x[0].sentence)
        findings = [worst([finding for _, finding in each]) for _, each in sentences]
        self.verdicts = "".join(finding.verdict[0] for finding in findings)
        self.verdicts += "!" * implies(goal.family.domain, work.done(True))
        self.fault = next((each for each in findings if each.verdict != "correct"), None)
        self.thread = desk.scopes.top.ends()[-1]
        self.layout = self.thread.layout


def rows_of(table):
    """A line at the margin is a problem. Below it are verdicts, a proof, and after "|" some words
    of the first fault's message. A line that is indented further continues the one above."""
    problem = ""
    for line in re.sub(r"\n {4,}", " ", table).splitlines():
        if line.startswith(" "):
            verdicts, rest = line.split(None, 1)
            text, _, words = rest.partition(" | ")
            yield problem, text, verdicts, words
        elif line and not line.startswith("#"):
            problem = line


def check(problem, text, verdicts, words):
    judged = Judged(problem, text)
    assert judged.verdicts == verdicts
    assert words in (judged.fault.message if judged.fault else "")
