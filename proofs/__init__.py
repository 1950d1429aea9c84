"""Theorems for boards of every size, discharged by z3. Run them with `python -m proofs`."""
