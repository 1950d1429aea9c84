"""The grammar, a file to a topic. `notation.py` explains how a rule is written.

A sentence is a chain of `clause` and `link`. A clause means a statement or a tuple of them. Of two
clauses that fit the same words the earlier is meant, so the order here matters.
"""

from importlib import import_module

_PHRASES = "formulas places tiles amounts ways"
_CLAUSES = """framing fault_lines cases moves neighbours symmetry patterns paints looks covering
    counts sums letters pieces"""
_LAST_RESORTS = "fragments gists skeletons asides"

for _topic in f"{_PHRASES} {_CLAUSES} {_LAST_RESORTS}".split():
    import_module(f"{__name__}.{_topic}")
