"""Damage proofs for all n and their claims. Whatever is still accepted must be true.

Each way to write a claim stands beside its meaning in Python, so their reader is tested too.
"""

import itertools
import json
import random
import re

import pytest

import oracle
from ready import proof
from tilecheck import Unreadable, grade, run_proof
from tilecheck.api.assignments import load_assignment

SIZES = {
    "m x n": lambda m, n: (m, n),
    "2m x n": lambda m, n: (2 * m, n),
    "n x n": lambda n: (n, n),
    "n x (n+4)": lambda n: (n, n + 4),
    "n x (n+1)": lambda n: (n, n + 1),
    "2^n x 2^n": lambda n: (2**n, 2**n),
    "2n x 2n": lambda n: (2 * n, 2 * n),
    "2 x 3n": lambda n: (2, 3 * n),
    "4 x 3n": lambda n: (4, 3 * n),
    "3 x 3n": lambda n: (3, 3 * n),
    "6 x n": lambda n: (6, n),
    "5 x n": lambda n: (5, n),
}
GIVEN = {
    "": lambda n: True,
    "n >= 2": lambda n: n >= 2,
    "n >= 3": lambda n: n >= 3,
    "n is even": lambda n: n % 2 == 0,
    "n is odd": lambda n: n % 2 == 1,
}
CLAIMS = {
    "tileable": lambda n, m=1: True,
    "untileable": lambda n, m=1: False,
    "tileable iff mn is even": lambda n, m: m * n % 2 == 0,
    "tileable iff n is even": lambda n, m=1: n % 2 == 0,
    "tileable iff 4 divides n": lambda n, m=1: n % 4 == 0,
    "tileable iff 8 divides n": lambda n, m=1: n % 8 == 0,
}
HOLES = {
    "": lambda rows, columns, n: [[]],
    "any": lambda rows, columns, n: [[cell] for cell in sorted(oracle.rectangle(rows, columns))],
    "(1,1), (n,n)": lambda rows, columns, n: [[(1, 1), (n, n)]],
    "(1,1), (1,n)": lambda rows, columns, n: [[(1, 1), (1, n)]],
}
TILES = {"domino": "##", "L3": "##/#.", "I4": "####", "T4": "###/.#.", "I3": "###"}
KEYS = {"board": SIZES, "remove": HOLES, "for": GIVEN, "tiles": TILES, "claim": CLAIMS}
ASKED = {
    "golomb": ("2^n x 2^n", "any", "", "L3", "tileable"),
    "rectangles": ("m x n", "", "", "domino", "tileable iff mn is even"),
    "corners": ("n x n", "(1,1), (n,n)", "n >= 2", "domino", "untileable"),
    "bars": ("n x n", "", "", "I4", "tileable iff 4 divides n"),
    "tees": ("n x n", "", "", "T4", "tileable iff 4 divides n"),
    "two-rows": ("2 x 3n", "", "", "L3", "tileable"),
    "six-rows": ("6 x n", "", "n >= 2", "L3", "tileable"),
}
SWAPS = ["even odd", "black white", "row column", "horizontal vertical", "bottom top", "m n", "+ -"]


def damaged(text, chooser):
    lines = text.splitlines()
    at, kind = chooser.randrange(len(lines)), chooser.randrange(5)
    if kind == 0:
        del lines[at]
    elif kind == 1:
        lines.insert(chooser.randrange(len(lines)), lines[at])
    elif kind == 2:
        lines.insert(chooser.randrange(len(lines)), lines.pop(at))
    else:
        swaps = {a: b for pair in SWAPS for a, b in itertools.permutations(pair.split())}
        swaps |= {str(n): str(abs(n + chooser.choice([-1, 1, 2]))) for n in range(9)}
        word = chooser.choice([w for w in re.finditer(r"[a-z]+|\d+|[-+]", text) if w[0] in swaps])
        return text[: word.start()] + swaps[word[0]] + text[word.end() :]
    return "\n".join(lines)


def assignment(path, keys):
    path.write_text("".join(f'{key} = "{value}"\n' for key, value in keys.items() if value))
    try:
        return load_assignment(path)
    except Unreadable:
        return None


def small_boards(keys):
    letters = "mn" if "m" in keys["board"] else "n"
    for values in itertools.product(range(1, 7), repeat=len(letters)):
        at = dict(zip(letters, values, strict=True))
        rows, columns = SIZES[keys["board"]](**at)
        if GIVEN[keys["for"]](at["n"]) and rows * columns <= 36:
            for holes in HOLES[keys["remove"]](rows, columns, at["n"]):
                yield at, holes, oracle.rectangle(rows, columns) - set(holes)


@pytest.mark.parametrize("name", ASKED)
@pytest.mark.slow
def test_what_is_accepted_runs_and_agrees_with_brute_force(name, tmp_path):
    chooser, accepted, refused = random.Random(name), 0, 0
    for trial in range(36):
        keys, text = dict(zip(KEYS, ASKED[name], strict=True)), proof(name)
        if trial % 3:
            key = chooser.choice(list(KEYS))
            keys[key] = chooser.choice([each for each in KEYS[key] if each != keys[key]])
        if trial % 3 != 1:
            text = damaged(text, chooser)
        if (asked := assignment(tmp_path / "a.toml", keys)) is None:
            continue
        if grade(asked, text.encode()).score < 1:
            refused += 1
            continue
        accepted += 1
        kinds = [(oracle.ways_to_lie(TILES[keys["tiles"]]), None)]
        boards = list(small_boards(keys))
        for at, _, cells in boards:
            assert any(True for _ in oracle.tilings(cells, kinds)) == CLAIMS[keys["claim"]](**at)
        for at, holes, cells in chooser.sample(boards, min(2, len(boards))):
            remove = holes if keys["remove"] == "any" else ()
            report = run_proof(asked, text.encode(), at=at, remove=remove)
            assert report.board.cells == cells
            assert (report.verdict == "tileable") == CLAIMS[keys["claim"]](**at)
            assert oracle.certificates.proves(cells, kinds, json.loads(report.certificate())), (
                keys,
                text,
            )
    assert min(accepted, refused) > 0


@pytest.mark.parametrize(
    ("name", "rows", "stride", "true"),
    [("fibonacci", 2, 1, [1, 1, 1, 1]), ("three-rows", 3, 2, [4, -1, 1, 3])],
)
def test_an_accepted_recurrence_gives_the_true_counts(name, rows, stride, true, tmp_path):
    chooser, scores = random.Random(name), set()
    f, n = "an" if stride == 1 else "Sk"
    counts = [oracle.count_tilings(oracle.rectangle(rows, stride * k)) for k in range(5)]
    for trial in range(40):
        numbers, text = list(true), damaged(proof(name), chooser)
        numbers[chooser.randrange(4)] += trial % 2
        a, b, *terms = numbers
        step = f"{f}({n}) = {a}{f}({n}-1) {b:+}{f}({n}-2)"
        if trial % 4 == 1:  # the proof follows the claim
            text = re.sub(rf"So {f}\({n}\) = [^T\n]*\nAlso.*", "", proof(name))
            text += f"So {step}.\nAlso {f}(0) = {terms[0]} and {f}(1) = {terms[1]}."
        claim = f"{step} for {n} >= 2, {f}(0) = {terms[0]}, {f}(1) = {terms[1]}"
        asked = assignment(tmp_path / "a.toml", {"board": f"{rows} x {stride}{n}", "claim": claim})
        scores.add(full := bool(asked) and grade(asked, text.encode()).score == 1)
        while len(terms) < len(counts):
            terms.append(a * terms[-1] + b * terms[-2])
        assert not full or terms == counts
    assert scores == {True, False}
