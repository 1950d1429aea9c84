"""What is true, as definitions that run. `README.md` is the index.

Nothing here imports tilecheck, and nothing is written for speed. A function marked *shared* uses
only comparison, arithmetic, `&` and `|`, so `proofs/` calls that same function on z3 terms.
"""
