"""The table of limits in the manual."""

import re
from pathlib import Path

from checks.limits.case import Case

PAGE = Path(__file__).parents[2] / "docs/limits.md"


def is_stated(case: Case) -> bool:
    """Whether the case's row gives its figure as a whole number, and not as a part of one."""
    rows = re.findall(rf"^\| {re.escape(case.row)}[^|]*\|([^|]*)", PAGE.read_text("utf-8"), re.M)
    return any(re.search(rf"(?<![\d,]){re.escape(case.figure)}(?!,?\d)", row) for row in rows)
