"""Mark students' answers. Nothing here is trusted, and nothing here imports a solver.

`language` reads sentences, `marking` judges them and builds a certificate, and only the kernel's
theorem makes a proof complete.
"""
