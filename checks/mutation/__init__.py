"""Put one small fault at a time into the checker, in memory, and see that a test notices.

mutmut passes over decorated functions, such as the kernel's `solution`, and drops no statement.
Cosmic Ray edits the files in place and starts the tests afresh for each fault. So neither is used.
"""
