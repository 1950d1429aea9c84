"""Show marks to a student: on a terminal, as a page, and as JSON.

`levels` takes out what the teacher holds back before any of the others sees a mark.
"""
