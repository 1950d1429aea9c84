"""Show marks to a student: on a terminal, as a page, and as JSON.

All three start from `views.View`, which holds only what the teacher lets the student see.
"""
