"""Notice a consequence that is drawn the wrong way round.

Once the lines of a count clash, a statement and its opposite both follow from them. So "each tile
covers an even number, so the total is odd" would pass, merely because the board's total is odd.
"""

from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.terms import Term, has, number, parts_of, rewrite, term
from tilecheck.grading.proofs.accounts import Accounts
from tilecheck.grading.proofs.claims import ALL, TILES, Claim, claim_of, on_cells
from tilecheck.grading.proofs.ledger import Ledger

REVERSED = "The lines about the tiles lead to the opposite. Check which way round this goes."


def is_reversed(accounts: Accounts, condition: Term, clause: Clause, of_board: bool) -> bool:
    ledger, claim = accounts.here(), claim_of(condition)
    if claim and claim.sign == "≥":
        return _is_turned(ledger, claim)
    is_denial = condition.op == "not" or (claim is not None and claim.sign == "≠")
    if not (is_denial or (claim and claim.modulus)):
        return False
    if (of_board and not clause.inferred) or clause.contrasted or not accounts.after_tiles:
        return False
    real = _on_the_board(ledger, condition)
    opposite = condition.args[0] if condition.op == "not" else term("not", condition)
    if real is None:
        return _is_by_subtraction(accounts, condition, opposite)
    if not on_cells(frozenset(), real) or (claim and _was_named(accounts, claim)):
        return False
    return accounts.derive(ledger, opposite, True)


def _is_by_subtraction(accounts: Accounts, condition: Term, opposite: Term) -> bool:
    """Whether what some tiles cover comes from the board's count, against what each one covers."""
    ledger = accounts.here()
    if not any(part.op == "sum" and part.args[1] for part in parts_of(condition)):
        return False
    tiles = ledger.without_colour_counts()
    if accounts.derive(tiles, condition, True) or not accounts.derive(tiles, opposite, True):
        return False
    return accounts.derive(ledger, condition, True)


def _is_turned(ledger: Ledger, bound: Claim) -> bool:
    """Whether the bound is slack, while its number is just the best one for the other side."""
    other = Claim(tuple((leaf, -factor) for leaf, factor in bound.form), "≥", -bound.total)
    if not ledger.follows(other, True) or ledger.follows(_strict(other), True):
        return False
    real = _value(ledger, bound)
    return ledger.follows(_strict(bound), True) if real is None else real > bound.total


def _strict(bound: Claim) -> Claim:
    return bound._replace(total=bound.total + 1)


def _was_named(accounts: Accounts, claim: Claim) -> bool:
    """Whether it may be drawn from the real total, as in "there are 9 tiles, so that is odd"."""
    ledger = accounts.here()
    real = abs(_value(ledger, claim) or 0)
    just_given = list(dict(claim.form)) == [TILES] and real in accounts.arithmetic.latest
    return just_given or (real, claim.modulus) in ledger.remarks


def _value(ledger: Ledger, claim: Claim) -> int | None:
    parts = [(_total(ledger, leaf), factor) for leaf, factor in claim.form]
    known = [total * factor for total, factor in parts if total is not None]
    return sum(known) if len(known) == len(parts) else None


def _on_the_board(ledger: Ledger, condition: Term) -> Term | None:
    """With each total replaced by its number."""
    totals = {part: _total(ledger, part) for part in parts_of(condition) if part.op == "sum"}
    known = {part: number(total) for part, total in totals.items() if total is not None}
    real = rewrite(condition, known.get)
    return None if has(real, "sum") else real


def _total(ledger: Ledger, leaf: Term) -> int | None:
    """What it would be in any tiling, if the board alone settles that."""
    region = ledger.site.region
    if leaf == TILES:
        size, *others = {tile.size for tile in ledger.site.tiles}
        return None if others or len(region) % size else len(region) // size
    return leaf.args[1].total(region) if leaf.args[0] == ALL else None
