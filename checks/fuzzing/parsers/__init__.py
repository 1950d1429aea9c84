"""Every parser that is fuzzed, by the name that the command line takes."""

from checks.fuzzing.parsers import (
    answers,
    assignments,
    boards,
    certificates,
    classes,
    documents,
    kingdoms,
    notations,
)

PARSERS = {
    "boards": boards.BOARDS,
    "tiles": notations.TILES,
    "certificates": certificates.CERTIFICATES,
    "proofs": answers.PROOFS,
    "assignments": assignments.ASSIGNMENTS,
    "kingdoms": kingdoms.KINGDOMS,
    "tilings": boards.TILINGS,
    "options": notations.OPTIONS,
    "documents": documents.DOCUMENTS,
    "gradebooks": classes.GRADEBOOKS,
}
