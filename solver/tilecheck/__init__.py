"""Find, refute, count and certify tilings.

The names in `__all__` are the public API. Submodules are private and may change.

>>> board = load_board("8x8", remove="a8,h1")
>>> report = solve(board)
>>> report.verdict, report.reason.kind
('untileable', 'colouring')
>>> verify(board, report.certificate()).verdict
'untileable'
"""

from tilecheck.api.assignments import Assignment, load_assignment
from tilecheck.api.classes import grade_class
from tilecheck.api.counting import count, count_perfect_matchings
from tilecheck.api.explaining import explain
from tilecheck.api.exporting import export
from tilecheck.api.galleries import Gallery, gallery
from tilecheck.api.generating import count_runs, generate, generate_all
from tilecheck.api.inputs import load_board, read_board
from tilecheck.api.orbits import Burnside, burnside
from tilecheck.api.packing import Packed, pack
from tilecheck.api.probabilities import HeatMap, heat_map, probability
from tilecheck.api.ranking import rank
from tilecheck.api.rankings import Ranking
from tilecheck.api.reasons import Reason
from tilecheck.api.recurrence_checks import RecurrenceCheck
from tilecheck.api.recurrences import Recurrence, recurrence
from tilecheck.api.removals import Holes, holes
from tilecheck.api.report import Report
from tilecheck.api.running import run_proof
from tilecheck.api.runs import Run
from tilecheck.api.sampling import Sample, sample
from tilecheck.api.solving import solve
from tilecheck.api.submissions import grade
from tilecheck.api.verifying import Verified, verify
from tilecheck.board.cells import Cell
from tilecheck.board.grid import Board
from tilecheck.errors import (
    InternalFault,
    OutOfTime,
    Rejected,
    TilecheckError,
    TooLarge,
    Unreadable,
)

__all__ = [
    "Assignment",
    "Board",
    "Burnside",
    "Cell",
    "Gallery",
    "HeatMap",
    "Holes",
    "InternalFault",
    "OutOfTime",
    "Packed",
    "Ranking",
    "Reason",
    "Recurrence",
    "RecurrenceCheck",
    "Rejected",
    "Report",
    "Run",
    "Sample",
    "TilecheckError",
    "TooLarge",
    "Unreadable",
    "Verified",
    "burnside",
    "count",
    "count_perfect_matchings",
    "count_runs",
    "explain",
    "export",
    "gallery",
    "generate",
    "generate_all",
    "grade",
    "grade_class",
    "heat_map",
    "holes",
    "load_assignment",
    "load_board",
    "pack",
    "probability",
    "rank",
    "read_board",
    "recurrence",
    "run_proof",
    "sample",
    "solve",
    "verify",
]
