"""What is mutated, and which tests must notice."""

from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Subject(NamedTuple):
    files: tuple[str, ...]  # patterns, from solver/tilecheck
    tests: tuple[str, ...]  # files in tests, the quickest first
    excuses: Path
    without: tuple[str, ...] = ()  # parts of the names of tests to leave out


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
    Subject(
        ("grading/games.py",),
        ("test_game_answer_edges.py",),
        Path(__file__).with_name("games.txt"),
    ),
    Subject(
        ("grading/proofs/ledger.py", "grading/proofs/clashes.py"),
        ("test_ledger_edges.py",),
        Path(__file__).with_name("counts.txt"),
    ),
    Subject(
        ("grading/proofs/cases.py", "grading/proofs/mirrors.py"),
        ("test_case_edges.py",),
        Path(__file__).with_name("cases.txt"),
    ),
    Subject(
        ("grading/proofs/building.py",),
        ("test_building_edges.py",),
        Path(__file__).with_name("building.txt"),
    ),
)
