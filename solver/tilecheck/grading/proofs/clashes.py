"""Whether the lines of a count contradict each other, and whether the student has shown it."""

from collections.abc import Sequence
from typing import Literal

from tilecheck.grading.language.terms import Term, has, parts_of
from tilecheck.grading.proofs.claims import ALL, TILES
from tilecheck.grading.proofs.ledger import Ledger, Premise, refuted
from tilecheck.grading.proofs.linear import Row, clash_in_remainder, clash_in_size

Clash = Literal["clash", "unspoken"]


def clash(ledger: Ledger, sound: bool) -> Clash | None:
    """ "unspoken" if the numbers clash, but not in a way that the proof points out."""
    premises = [p for p in ledger.premises if (p.sound or not sound) and p.source != "step"]
    rows = ledger.rows([p.claim for p in premises], sound)
    denied = (all(ledger.follows(claim, sound) for claim in each) for each in ledger.denials)
    if any(denied):
        return "clash"
    if clash_in_size(rows):
        return "clash" if _sums_clash(ledger, premises) else "unspoken"
    if not clash_in_remainder(rows):
        return None
    return "clash" if _is_pointed_out(ledger, premises, rows) else "unspoken"


def _sums_clash(ledger: Ledger, premises: Sequence[Premise]) -> bool:
    """If the proof says what the tiles cover in all, that must be what the board contradicts.

    Otherwise "at most 9, but the board has 9" would pass, on the strength of the other lines.
    """
    coloured = not all(map(ledger.is_area, ledger.measures()))
    sums = [
        p.claim
        for p in premises
        if p.source == "derived"
        and all(leaf.args[0] == ALL and leaf.args[1] for leaf, _ in p.claim.form)
    ]
    of_tiles = [p.claim for p in premises if list(dict(p.claim.form)) == [TILES]]
    bounds = [claim for claim in of_tiles if claim.sign == "≥"]
    if not bounds and all(coloured and ledger.is_plain(*dict(claim.form)) for claim in sums):
        return True
    claims = sums + [p.claim for p in premises if p.source == "board"]
    claims += of_tiles + [p.claim for p in premises if p.source == "given"] if bounds else []
    return bool(refuted(Ledger(ledger.site, ledger.spend).rows(claims, True), whole=True))


def _is_pointed_out(ledger: Ledger, premises: Sequence[Premise], rows: Sequence[Row]) -> bool:
    """Whether the proof has itself drawn the remainder by which the totals clash."""
    stated = [(p, row) for p, row in zip(premises, rows, strict=True) if p.source != "given"]
    moduli = {
        p.args[2].args[0] for f, _ in ledger.facts for p in parts_of(f) if p.op == "congruent"
    }
    if ledger.summed or any(modulus in moduli for _, modulus in ledger.remarks):
        return True
    # One total, against what each tile covers.
    sized = any(ledger.is_plain(fact) for fact, _ in ledger.facts)
    for (claim, source, _), row in stated:
        plain = sized and ledger.is_plain(*dict(claim.form)) and not _as_remarked(ledger, row)
        if (source == "derived" or claim.modulus or moduli or plain) and clash_in_remainder((row,)):
            return True
        if any(clash_in_remainder((weak,)) for weak in _as_remarked(ledger, row)):
            return True
    # Two totals, by their remainders alone, unless the proof has added up something else.
    forms = [dict(p.claim.form) for p in premises if p.source == "derived"]
    astray = any(leaf.args[1] is not None for form in forms for leaf in form)
    weak_rows = [] if astray else [weak for row in rows for weak in _as_remarked(ledger, row)]
    if len({abs(row.total) for row in weak_rows}) > 1 and clash_in_remainder(tuple(weak_rows)):
        return True
    # A remainder that has been derived, against the totals, with no more help from the tiles.
    exact = [fact for fact in ledger.facts if _is_exact(fact[0])]
    bare = Ledger(ledger.site, ledger.spend, exact).rows([p.claim for p in premises], True)
    if clash_in_remainder(bare) and _needs_a_remainder(premises, bare):
        return True
    # Equations for the numbers of tiles, with a remark on one of them.
    of_tiles = [
        (p, row) for p, row in stated if all(leaf.args[1] is None for leaf, _ in p.claim.form)
    ]
    remarked = any(row.modulus or _as_remarked(ledger, row) for _, row in of_tiles)
    return remarked and bool(clash_in_remainder(tuple(row for _, row in of_tiles)))


def _needs_a_remainder(premises: Sequence[Premise], rows: Sequence[Row]) -> bool:
    """For rows that clash. "The area is a multiple of 3" does not point out that it is odd."""
    totals = tuple(row for row in rows if not row.modulus)
    return not clash_in_remainder(totals) or any(
        clash_in_remainder((row, *(total._replace(modulus=row.modulus) for total in totals)))
        for premise, row in zip(premises, rows, strict=True)
        if row.modulus and not (premise.source == "board" and premise.sound)
    )


def _as_remarked(ledger: Ledger, row: Row) -> list[Row]:
    """What is left of an equation if only a remark about its total is kept."""
    moduli = [modulus for about, modulus in ledger.remarks if about == abs(row.total)]
    return [row._replace(modulus=m) for m in moduli if not row.at_least and not row.modulus]


def _is_exact(fact: Term) -> bool:
    """Whether it leaves some tiles no choice, as in "the square covers 2"."""
    chosen = fact.op == "or" and fact.args[0].op == "not"
    return not has(fact.args[1] if chosen else fact, "or", "some", "congruent")
