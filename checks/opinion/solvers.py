"""CaDiCaL and cvc5, each given the text as it is exported. None means that the effort ran out."""

import cvc5  # type: ignore[import-not-found, import-untyped, unused-ignore]
from pysat import formula, solvers  # type: ignore[import-not-found, import-untyped, unused-ignore]

CONFLICTS = 200_000  # for each call of CaDiCaL
RESOURCE_UNITS = 300_000  # for cvc5


def count_models(dimacs: str, most: int) -> int | None:
    """The number of satisfying assignments, or `most` if there are more."""
    clauses = formula.CNF(from_string=dimacs).clauses
    if not clauses:
        return 1
    with solvers.Solver(name="cadical195", bootstrap_with=clauses) as solver:
        for found in range(most):
            solver.conf_budget(CONFLICTS)
            if not (answer := solver.solve_limited()):
                return None if answer is None else found
            solver.add_clause([-literal for literal in solver.get_model()])
    return most


def is_satisfiable(smtlib: str) -> bool | None:
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("strict-parsing", "true")
    solver.setOption("rlimit", str(RESOURCE_UNITS))
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, smtlib, "export")
    said = ""
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, parser.getSymbolManager())
    return {"sat": True, "unsat": False, "unknown": None}[said.split()[0]]
