"""The sentences of proofs for all n, in the notation of `language/notation.py`."""

from tilecheck.grading.for_all.grammar import building, conditions, framing, parts, remarks, strips

__all__ = ["building", "conditions", "framing", "parts", "remarks", "strips"]
