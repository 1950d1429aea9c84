"""Autograders for Gradescope and PrairieLearn.

`building` runs on the teacher's machine, where the solvers are. Each platform's module has the
files that it makes, and a `main` that runs there with nothing but what `library` bundles.
"""
