"""The public functions, which join the layers. `tilecheck` re-exports them.

Engines are imported inside the functions that need them. That keeps start-up short, and lets
`verify` run with no solver loaded.
"""
