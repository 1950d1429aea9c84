"""The checker for claims about every size. `spec/for-all.md` defines its rules.

Read it in this order: terms, arithmetic, families, rules, data, counts, theorem, recurrences. Like
the rest of the kernel it uses the standard library alone. It decides its own side conditions, so no
solver is trusted, and an autograder gives the same marks as any other machine.
"""
