"""Judge one condition: on every tile or on some cells by looking, on a tiling by deriving it."""

from fractions import Fraction
from itertools import product

from tilecheck.board.cells import Placement, Region, spell
from tilecheck.errors import listed, plural
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Subject
from tilecheck.grading.language.terms import (
    Term,
    compare,
    conjuncts,
    has,
    number,
    parts_of,
    rewrite,
    term,
)
from tilecheck.grading.proofs.accounts import Accounts
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import (
    ALL,
    TILES,
    Claim,
    claim_of,
    equals,
    measures_in,
    on_cells,
    on_one_tile,
)
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, resting_on
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.measures import Measure, real_sorts, vectors_at
from tilecheck.grading.proofs.parts import lines_of
from tilecheck.grading.proofs.reversals import REVERSED, is_reversed
from tilecheck.grading.proofs.values import shown
from tilecheck.grading.proofs.wording import is_constant

NOT_OF_A_PART = "It is not clear which tiles this counts. Count those of the whole board."


def exception_to(fact: Term, ledger: Ledger, canvas: Canvas) -> tuple[str, Placement] | None:
    """A tile that fits and does otherwise, and what it covers."""
    site, measures = ledger.site, measures_in(fact)
    canvas.spend(len(site.region) * sum(len(tile.shapes) for tile in site.tiles))
    canvas.spend(len(real_sorts(site, measures)) * len(list(parts_of(fact))))
    for sort, placement in real_sorts(site, measures).items():
        if not on_one_tile(fact, sort, measures):
            return _amounts(measures, sort.values), placement
    return None


def of_each_tile(accounts: Accounts, choice: Term, condition: Term) -> Finding:
    fact = condition if choice == ALL else term("or", term("not", choice), condition)
    accounts.words.name_the_options(choice, condition)
    accounts.after_tiles = True
    ledgers, canvas = accounts.at_hand(), accounts.canvas
    exception = exception_to(fact, ledgers[-1], canvas)
    if exception is None:
        ledgers = list(accounts.ledgers.values())
    elif (exception := exception_to(fact, ledgers[0], canvas)) is None:
        ledgers = ledgers[:1]
    for ledger in ledgers:
        ledger.facts.append((fact, exception is None))
    if exception is None:
        accounts.measures |= dict.fromkeys(measures_in(fact))
        return CORRECT
    covered, placement = exception
    sketch = canvas.sketch("A tile that this leaves out", shown=(placement,))
    measures = measures_in(fact)
    sorts = real_sorts(accounts.here().site, measures)
    partly = any(on_one_tile(term("and", choice, condition), sort, measures) for sort in sorts)
    message = f"The tile {spell(*placement)} {f'covers {covered}' if covered else 'fits'}."
    raise Flaw("false", message, "missed-case" if partly else "miscount", sketch)


def of_some_cells(accounts: Accounts, subject: Subject, condition: Term) -> Finding:
    canvas = accounts.canvas
    cells = canvas.full if subject.cells is None else canvas.cells(subject.cells)
    total = accounts.words.in_total(condition)
    if not _is_of_cells(total):
        raise Flaw("not understood", NOT_OF_A_PART)
    if subject.what != "full" and not cells.isdisjoint(canvas.region):
        cells &= canvas.region
    what: str = subject.what
    if subject.cells and not on_cells(cells, total):
        axes = [f"{axis}s" for axis in ("row", "column") if has(subject.cells, axis)]
        if len(axes) == 1:  # "rows 1 and 8 have 6 cells" may be said of each
            (what,) = axes
    for part in parts_named(cells, what):
        if not on_cells(part, total):
            opening = "The full board has" if subject.what == "full" else "That part has"
            raise _miscount(canvas, part, total, opening)
    if subject.what == "full":
        accounts.of_the_rectangle.append(total)
    elif subject.cells is not None:
        canvas.these = cells
    named = cells - canvas.region if what == "cells" else frozenset()
    accounts.note_holes(named, _gives_the_colours(canvas, named, total))
    return CORRECT


def parts_named(cells: Region, what: str) -> list[Region]:
    """Each row or column, if that is the subject, and otherwise all the cells together."""
    return lines_of(cells, what[:-1]) if cells and what in ("rows", "columns") else [cells]


def _is_of_cells(total: Term) -> bool:
    """Whether the cells alone settle it, however the tiles lie."""
    return all(leaf.args[0] == ALL and leaf.args[1] for leaf in _sums(total))


def _sums(tree: Term) -> list[Term]:
    return [part for part in parts_of(tree) if part.op == "sum"]


def _gives_the_colours(canvas: Canvas, holes: Region, total: Term) -> bool:
    """Whether it could fail if one of the holes had another colour."""
    measures = measures_in(total)
    at = vectors_at(canvas.full, measures)
    real = [measure.total(holes) for measure in measures]
    for old, new in product({at[cell] for cell in holes}, set(at.values())):
        canvas.spend(100)
        changed = {m: n - a + b for m, n, a, b in zip(measures, real, old, new, strict=True)}
        if not on_cells(holes, _with_totals(total, changed)):
            return True
    return False


def _with_totals(tree: Term, totals: dict[Measure, int]) -> Term:
    return rewrite(tree, lambda part: number(totals[part.args[1]]) if part.op == "sum" else None)


def in_total(accounts: Accounts, condition: Term, clause: Clause, of_board: bool) -> Finding:
    """What is said of the board may be looked up. What is said of a tiling must follow."""
    ledgers, here = accounts.at_hand(), accounts.here()
    of_board &= _is_of_cells(condition)
    if is_reversed(accounts, condition, clause, of_board):
        accounts.canvas.choose.insist()
        raise Flaw("not understood", REVERSED)
    for ledger in ledgers if of_board else ():
        if on_cells(ledger.site.region, condition):
            accounts.record(ledger, condition)
            return CORRECT
    open_to_proof = _may_be_derived(here, condition, clause, of_board)
    for sound in (True, False) if open_to_proof and not _misdivides(accounts, condition) else ():
        for ledger in ledgers:
            basis = ledger.without_colour_counts() if _adds_up_tiles(ledger, condition) else ledger
            if accounts.derive(basis, condition, sound, clause.counting):
                accounts.keep(ledger, condition, "derived", sound)
                return resting_on(sound)
    needs_tiles = clause.needed and condition.args[:2] == ("=", TILES)  # "so we need 20 tiles"
    if needs_tiles and not _has_area(here) and _is_the_least(accounts, condition):
        accounts.keep(here, at_least(condition), "derived", True)
        return CORRECT
    accounts.keep(here, condition, "board" if of_board else "derived", False)
    if of_board and not clause.modal and (is_value(condition) or not clause.inferred):
        opening = "What is left has" if ledgers[1:] else "The board has"
        raise _miscount(accounts.canvas, here.site.region, condition, opening)
    raise _gap(here, condition)


def at_least(condition: Term) -> Term:
    return _with_sign(condition, "≥")


def _with_sign(condition: Term, sign: str) -> Term:
    return rewrite(condition, lambda p: compare(sign, *p.args[1:]) if "=" in p.args else None)


def _is_the_least(accounts: Accounts, condition: Term) -> bool:
    """Whether its number is the best lower bound that follows."""
    ledger = accounts.here()
    if not accounts.derive(ledger, at_least(condition), True):
        return False
    return not accounts.derive(ledger, _with_sign(condition, ">"), True)


def of_a_part(accounts: Accounts, cells: Region, total: Term, clause: Clause) -> Finding:
    """ "The corners need 4 tiles" must follow for those that meet them, and bounds the whole."""
    meets = compare("≥", term("measure", Measure(((1, cells),))), number(1))

    def narrowed(part: Term) -> Term | None:
        if part.op != "sum":
            return None
        return term("sum", term("and", part.args[0], meets), part.args[1])

    own, ledger = rewrite(total, narrowed), accounts.here()
    sound = accounts.derive(ledger, own, True) or (clause.needed and _is_the_least(accounts, own))
    if not sound and not accounts.derive(ledger, own, False):
        raise Flaw("not understood", NOT_OF_A_PART)
    for whole in (total, at_least(total)):
        if accounts.derive(ledger, whole, sound):
            accounts.keep(ledger, whole, "derived", sound)
            break
    return resting_on(sound)


def may_be_a_minimum(ledger: Ledger, total: Term, tiles: int) -> bool:
    """Whether it gives the least that so many tiles could cover, for all that is known of one."""
    if not is_value(total) or (claim := claim_of(total)) is None:
        return False
    (row,) = ledger.rows([claim], True)
    return bool(row.coefficients) and 0 < tiles * min(row.coefficients) == claim.total


def is_given_as_whole(ledger: Ledger, whole: Claim) -> bool:
    """For the claim that a quantity is whole: whether lines give its value, and all bear it out."""
    found, wanted = set(), dict(whole.form)
    for (form, sign, total, modulus), _, _ in ledger.premises:
        if sign == "=" and not modulus and dict(form).keys() == wanted.keys():
            ratio, *others = {Fraction(wanted[leaf], factor) for leaf, factor in form}
            if not others:
                found.add((ratio * total - whole.total) % whole.modulus == 0)
    return found == {True}


def _has_area(ledger: Ledger) -> bool:
    return any(
        p.source == "board" and ledger.is_plain(*dict(p.claim.form)) for p in ledger.premises
    )


def _adds_up_tiles(ledger: Ledger, condition: Term) -> bool:
    """ "So the 21 tiles cover 22" must not be saved by some other colour having 22."""
    leaves = _sums(condition)
    if {leaf.args[0] for leaf in leaves} - {ALL}:
        return False
    if leaves == [TILES]:
        return is_value(condition) and _has_area(ledger)
    counted = any(p.claim.sign == "=" and p.claim.form == ((TILES, 1),) for p in ledger.premises)
    if TILES in leaves or not (condition.op == "or" or (counted and is_value(condition))):
        return False
    return not on_cells(ledger.site.region, condition)


def _may_be_derived(ledger: Ledger, condition: Term, clause: Clause, of_board: bool) -> bool:
    """ "So there are 31" is a consequence only if it is not plainly a second, wrong, count."""
    if clause.modal or not is_value(condition) or (claim := claim_of(condition)) is None:
        return clause.inferred or not of_board
    if of_board:
        counted = any(p.source == "board" and p.claim.form == claim.form for p in ledger.premises)
        return clause.inferred and not counted and not ledger.is_plain(condition)
    sizes = {tile.size for tile in ledger.site.tiles}
    areas = {size * claim.total for size in sizes}
    if claim.form == ((TILES, 1),) and areas != {len(ledger.site.region)}:
        counts = [p for p in ledger.premises if p.source == "board"]
        return sum(not ledger.is_plain(*dict(p.claim.form)) for p in counts) < 2 or len(sizes) > 1
    return True


def _misdivides(accounts: Accounts, condition: Term) -> bool:
    """A number of tiles straight after the area must come from it, and not from a colouring."""
    site, claim = accounts.here().site, claim_of(condition)
    size, *others = {tile.size for tile in site.tiles}
    if others or claim is None or accounts.arithmetic.latest != [len(site.region)]:
        return False
    return claim == equals(TILES, claim.total) and size * claim.total != len(site.region)


def is_value(condition: Term) -> bool:
    return all(p.args[:1] == ("=",) and is_constant(p.args[2]) for p in conjuncts(condition))


def missing(ledger: Ledger) -> str:
    """Which part of a count is not there yet, without saying what it would be."""
    if not ledger.facts:
        return "Say what one tile covers."
    if not any(premise.source == "board" for premise in ledger.premises):
        return "Say how many of these cells the board has."
    return "Check that each kind of tile is described, and that each number you need is stated."


def _gap(ledger: Ledger, condition: Term) -> Flaw:
    claim, sizes = claim_of(condition), {t.size for t in ledger.site.tiles if t.count != 0}
    plain = claim and claim.sign == "=" and not claim.modulus and list(dict(claim.form)) == [TILES]
    if plain and len(sizes) == 1:
        message = f"There are {len(ledger.site.region):,} cells, and each tile covers {min(sizes)}."
        return Flaw("false", message, "miscount")
    free = {tile.size for tile in ledger.site.tiles if tile.count is None}
    if claim and len(free) > 1 and has(condition, "group") and not measures_in(condition):
        message = "This may follow by trying whole numbers, for which the checker has no rule."
        return Flaw("not understood", message)
    return Flaw("unjustified", f"This does not follow from the lines before it. {missing(ledger)}")


def _miscount(canvas: Canvas, cells: Region, total: Term, opening: str) -> Flaw:
    measures = measures_in(total)
    if measures:
        message = f"{opening} {_amounts(measures, tuple(m.total(cells) for m in measures))}."
    else:
        fixed = [shown(part.args[0]) for part in parts_of(total) if part.op == "fixed"]
        message = f"There are {listed(fixed or ['none'], 'and')}."
    rings = () if cells >= canvas.region else tuple(cells & canvas.region)
    return Flaw("false", message, "miscount", canvas.sketch("Count again", rings=rings))


def _amounts(measures: tuple[Measure, ...], totals: tuple[int, ...]) -> str:
    said = [
        plural(n, measure.name) if measure.name else f"a total weight of {n:,}"
        for measure, n in zip(measures, totals, strict=True)
    ]
    return listed(said, "and") if said else ""
