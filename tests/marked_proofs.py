"""Files of short proofs, each line with its right verdict. A file opens with its own key."""

from pathlib import Path

from sample_proofs import mark


def load(name):
    return Path(__file__).with_name(name).read_text("utf-8").strip().split("\n\n")[1:]


def differences(proof):
    """Where the mark is not as the file says, as pairs of what is wanted and what is found."""
    head, *lines = proof.splitlines()
    problem, expected = head.split(" -> ")
    board, tiles, *holes = problem.split()
    texts, words = zip(*[line[2:].partition(" -> ")[::2] for line in lines], strict=True)
    marked = mark((board, "".join(holes), tiles), "\n".join(texts))
    pairs = [
        ([line[0] for line in lines], [line.verdict[0] for line in marked.lines]),
        (expected.split(), [marked.status, *marked.mistakes, *marked.methods]),
    ]
    said = zip(words, [line.message for line in marked.lines], strict=True)
    return [(a, b) for a, b in pairs if a != b] + [(a, b) for a, b in said if a not in b]
