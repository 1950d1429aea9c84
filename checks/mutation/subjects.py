"""What is mutated, and which tests must notice."""

from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Subject(NamedTuple):
    files: tuple[str, ...]  # patterns, from solver/tilecheck
    tests: tuple[str, ...]  # files in tests, the quickest first
    excuses: Path
    without: tuple[str, ...] = ()  # parts of the names of tests to leave out


def _rules(folder: str, names: str, topic: str) -> Subject:
    """Files of the grader, with one file of tests and one list that are named after the topic."""
    files = tuple(Path("grading", folder, f"{name}.py").as_posix() for name in names.split())
    return Subject(files, (f"test_{topic}_edges.py",), Path(__file__).with_name(f"{topic}.txt"))


SUBJECTS = (
    Subject(
        ("kernel/**/*.py",),
        (
            "test_kernel_edges.py",
            "test_for_all_edges.py",
            "test_arithmetic_edges.py",
            "test_domineering_edges.py",
            "test_kernel.py",
            "test_domineering_kernel.py",
            "test_damaged_certificates.py",
            "test_for_all_kernel.py",
            "test_arithmetic.py",
        ),
        Path(__file__).with_name("kernel.txt"),
        without=(
            *("has_a_near_miss", "imports_only"),  # these read the source
            *("z3_finds", "damaged_proof_is", "Golomb", "for_the_squares"),  # and these are slow
        ),
    ),
    Subject(
        (
            "grading/proofs/conclusions.py",
            "grading/proofs/marker.py",
            "grading/proofs/standing.py",
            "grading/for_all/marker.py",
        ),
        (
            "test_verdict_edges.py",
            "test_method_edges.py",
            "test_for_all_verdict_edges.py",
            "test_marking.py",
            "test_broken_arguments.py",
        ),
        Path(__file__).with_name("grading.txt"),
        without=("layout_does", "past_a_limit"),  # these are slow
    ),
    _rules(".", "games", "game_answer"),
    _rules("proofs", "ledger clashes", "ledger"),
    _rules("proofs", "totals accounts counting reversals", "total"),
    _rules("proofs", "arithmetic values looks neighbours", "fact"),
    _rules("proofs", "claims linear measures", "claim"),
    _rules("proofs", "painting canvas picks choices", "colouring"),
    _rules("proofs", "crossings", "crossing"),
    _rules("proofs", "cases mirrors", "case"),
    _rules("proofs", "reader tree ways", "reader"),
    _rules("proofs", "building", "building"),
    _rules("proofs", "drawings filling parts", "part"),
    _rules("for_all", "claims keys", "for_all_claim"),
    _rules("for_all", "reader cases scopes threads", "for_all_case"),
    _rules("for_all", "conclusions naming passing", "for_all_fact"),
    _rules("for_all", "splitting arranging pieces placing", "for_all_split"),
    _rules("for_all", "choosing", "for_all_choice"),
    _rules("for_all", "filling methods fitting", "for_all_filling"),
    _rules("for_all", "refuting", "for_all_count"),
    _rules("for_all", "tours", "for_all_tour"),
    _rules("for_all", "strips ends sequences combining", "for_all_strip"),
)
