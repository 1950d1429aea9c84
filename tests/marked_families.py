"""Files of short proofs for all n, each line with its right verdict, as in `marked_proofs`."""

from functools import cache
from unittest.mock import patch

from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import marker
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.reader import read
from tilecheck.grading.for_all.sentences import read_clauses
from tilecheck.grading.for_all.threads import Work
from tilecheck.kernel.for_all.terms import letter

# The tiles; and the board, its missing cells, its conditions and the claim.
PROBLEMS = {
    "row": ("domino", "1 x n", "", "", "tileable iff n is even"),
    "odd row": ("domino", "1 x n", "", "n is odd", "untileable"),
    "even row": ("domino", "1 x n", "", "n is even", "tileable"),
    "odd is bad": ("domino", "1 x n", "", "", "untileable iff n is odd"),
    "threes": ("I3", "1 x n", "", "", "tileable iff 3 divides n"),
    "sixes": ("I6", "1 x n", "", "", "tileable iff 6 divides n"),
    "strip": ("domino", "2 x n", "", "", "tileable"),
    "long strip": ("domino", "2 x n", "", "n >= 3", "tileable"),
    "rectangle": ("domino", "m x n", "", "", "tileable iff mn is even"),
    "even rows": ("domino", "2m x n", "", "", "tileable"),
    "square": ("I1", "n x n", "", "", "tileable"),
    "power": ("domino", "2 x 2^n", "", "", "tileable"),
    "ells": ("L3", "2 x 3n", "", "", "tileable"),
    "corner": ("L3", "2x2", "any", "", "tileable"),
    "quarters": ("L3", "4x4", "any", "", "tileable"),
    "hole": ("I1", "2 x n", "any", "", "tileable"),
    "ring": ("domino", "2x4", "any black, any white", "", "tileable"),
}


@cache
def problem(name):
    tiles, *keys = PROBLEMS[name]
    return question("2x2", "", tiles), ForAll(*keys)


def clauses(text):
    return read_clauses([Line(*pair) for pair in enumerate(text.splitlines(), 1)], False)


def desk_after(name, text=""):
    return read(Work(*problem(name)), clauses(text))


def sizes(facts):
    """The values of n up to 9 for which they can hold, as digits."""
    return "".join(str(n) for n in range(10) if can_be(facts & letter("n").equals(n)))


def outline(scope):
    """Each case by its kind and its sizes, with its own cases in brackets."""
    return " ".join(
        f"{case.kind}:{sizes(case.facts)}" + f" ({outline(case)})" * bool(case.children)
        for case in scope.children
    )


def differences(proof):
    """Where the mark is not as the file says, as pairs of what is wanted and what is found."""
    head, *lines = proof.splitlines()
    name, _, expected = head.partition(" -> ")
    cases = lines.pop()[1:].strip() if lines[-1][0] == "=" else None
    texts, words = zip(*[line[2:].partition(" -> ")[::2] for line in lines], strict=True)
    with patch.object(marker, "_SIZES", 0):  # the share of sizes is slow, and is not compared
        marked = marker.mark_for_all(*problem(name), "\n".join(texts))
    pairs = [("".join(x[0] for x in lines), "".join(x.verdict[0] for x in marked.lines))]
    if expected:
        pairs.append((expected.split(), [marked.status, *marked.mistakes]))
    if cases is not None:
        pairs.append((cases, outline(desk_after(name, "\n".join(texts)).scopes.top)))
    said = zip(words, [line.message for line in marked.lines], strict=False)
    return [(a, b) for a, b in pairs if a != b] + [(a, b) for a, b in said if a not in b]
