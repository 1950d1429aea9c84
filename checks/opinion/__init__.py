"""Give the exported constraints to solvers that tilecheck does not use."""
