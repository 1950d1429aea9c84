"""The solvers. They only propose: no verdict of theirs counts until the kernel has checked it.

Each module imports its own library, so that a run loads only the libraries it uses.
"""
