"""Clauses that say what a tile, the tiles or the board cover."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, define
from tilecheck.grading.language.rules.amounts import counted
from tilecheck.grading.language.statements import (
    Holds,
    Inside,
    NoRoom,
    Pick,
    Subject,
)
from tilecheck.grading.language.terms import (
    EACH,
    IT,
    Term,
    colour,
    compare,
    has,
    number,
    parts_of,
    term,
)

BOARD, TILES, AS_BEFORE = Subject("board"), Subject("tiles"), Subject("it")
_OTHER = Pick(other=True)

define(
    "verb",
    "[therefore|thus|then] (cover [up] | has [room for] | [each] consists|consist of |"
    " lie|lands|land on"
    " | carry|carries|contributes|contribute|touch|need | accounts|account for)",
)

define("each", "each|apiece")


def _says(found: Found) -> Holds:
    subject = found.subject or AS_BEFORE
    if found.each and subject.what == "tiles":
        subject = Subject("each tile", subject.picks, counts=subject.counts)
    if found.each and subject.cells is not None and has(subject.cells, "row", "column"):
        subject = Subject("rows" if has(subject.cells, "row") else "columns", cells=subject.cells)
    return Holds(subject, found.amounts)


define("clause", "[<subject>] <verb> <amounts> [<each>] [either way]", _says)


def _is_limit(condition: Term) -> bool:
    return any(p.op == "compare" and p.args[0] in "≤<" for p in parts_of(condition))


def _can(found: Found) -> Holds | None:
    """ "Can cover 3" allows one case, and only "can cover at most 3" speaks of them all."""
    return _says(found) if has(found.amounts, "or") or _is_limit(found.amounts) else None


define("clause", "[<subject>] can <verb> <amounts> [<each>]", _can)
define(
    "clause",
    "[<subject>] (^only can <verb> | can ^only <verb> | can <verb> ^only) <amounts>",
    _says,
)
define("clause", "for <subject:each_tile> (it <verb> | we has) <amounts>", _says)


def _denied(found: Found) -> Holds:
    """ "No tile covers 2 marked cells" is meant of 3 as well."""
    amounts = found.amounts
    if amounts.op == "compare" and amounts.args[0] == "=" and found.whole is None:
        amounts = compare("≥", *amounts.args[1:])
    subject = found.subject or Subject("each tile", found.all("tile", "any_tiles"))
    return Holds(subject, term("not", amounts))


define("clause", "(no <any_tiles> | none of <any_tiles>) [can] <verb> <amounts>", _denied)
define("clause", "neither [a] <tile> nor [a] <tile> [can] <verb> <amounts>", _denied)
define("clause", "<subject:each_tile> [can] not <verb> <amounts>", _denied)
define(
    "clause",
    "no #number <coloured> (can is covered by | [can] lie|fit|is under|in|on | [can] share)"
    " (one|same|a) <tile>",
    lambda m: Holds(Subject("each tile", (m.tile,)), compare("≤", m.coloured, number(1))),
)
define(
    "clause",
    "each <coloured> need [its] (own | a different|separate) <tile>"
    " | each <coloured> need a <tile> of its own",
    lambda m: Holds(Subject("each tile", (m.tile,)), compare("≤", m.coloured, number(1))),
)
define(
    "clause",
    "<subject:each_tile> (has|is) weight <a:signed> and <b:signed>",
    lambda m: Holds(
        m.subject, term("and", *[compare("=", colour(w), number(1)) for w in (m.a, m.b)])
    ),
)
define(
    "clause",
    "<subject:each_tile> is [all] different [colour]",
    lambda m: Holds(m.subject, counted(compare("≤", IT, number(1)), colour(EACH))),
)
define(
    "clause",
    "<subject:each_tile> is <amounts>",
    lambda m: _says(m) if has(m.amounts, "cells", "colour") else None,
)
define(
    "clause",
    "<subject:each_tile> fit|lie inside|in|within a <size> [block|'square|box]",
    lambda m: Inside(m.subject.picks, m.size),
)


def _no_room(found: Found) -> NoRoom:
    pick: Pick = found.any_tiles
    return NoRoom((replace(pick, direction=found.direction or pick.direction),))


define(
    "clause",
    "(no <any_tiles> fit | [a] <any_tiles> [can] not (fit | is placed)) [anywhere] [on|in board]"
    " [<direction>]",
    lambda m: _no_room(m),
)
define(
    "clause", "there is no room for [a] <any_tiles> [anywhere] [on|in board]", lambda m: _no_room(m)
)
define(
    "clause",
    "other|remaining <sum> [<tiles>] [each] <verb> <amounts> [each]",
    lambda m: (
        (
            Holds(Subject("each tile", (_OTHER,)), m.amounts),
            Holds(None, compare("=", term("tiles", (_OTHER,)), m.sum)),
        )
        if has(m.sum, "variable")
        else None
    ),
)
define("clause", "neither kind of <any_tiles> [can] <verb> <amounts>", _denied)
define("clause", "<subject:each_tile> is made [up] of <amounts>", _says)
