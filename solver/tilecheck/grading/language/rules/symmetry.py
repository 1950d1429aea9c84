"""Clauses that appeal to symmetry."""

from tilecheck.grading.language.matcher import constant, define
from tilecheck.grading.language.rules.ways import WAYS
from tilecheck.grading.language.statements import (
    Lay,
    Look,
    Mirror,
    Remark,
    Split,
)

_AXIS = (
    "[in|across|about|along|through|over|by|under] [a] [main|vertical|horizontal|long]"
    " (diagonal|axis|centre|line | #number degrees) [line|axis]"
)
_FAILS = "(is impossible|same | fails|fail | leads|lead to [a|same] contradiction) [too]"
_SO_MANY_WAYS = (
    f"(there is <whole> {WAYS} (to fill | of 'covering | for) <one_cell>"
    f" | <one_cell> can is covered in <whole> {WAYS})"
)
_IMAGE = (
    "(symmetric [to|with <earlier>] | [a] (mirror image|images | symmetry) of <earlier> |"
    " <earlier> reflected|rotated|mirrored | same as <earlier> [reflected|rotated|mirrored])"
    f" [{_AXIS}] [<symmetry>]"
)

define(
    "symmetry",
    "(by | up to | using | because of) [diagonal|reflective|rotational|mirror | left right]"
    f" symmetry [of board] [{_AXIS}] | wlog | symmetrically",
)
define("symmetry", f"[by] 'reflecting|rotating|transposing [board] [{_AXIS}] [if necessary]")
define("symmetry", "wlog <symmetry:by_symmetry>")

define("other_case", "(other|remaining|second|last [<whole>] case|way|one) | case <tag>")

define(
    "earlier",
    "case <tag> | <ordinal> [case|one] | [a] previous|last|earlier [case|one] | one above",
)

define("by_symmetry", "by symmetry [of board]")

define(
    "clause",
    "<symmetry> [we] [can] [suppose|take|consider] [this] <choice>",
    lambda m: Lay("symmetry", *m.choice),
)
define(
    "clause",
    "[we] [can] suppose (<symmetry> [this] <choice> | [this] <choice> <symmetry>)",
    lambda m: Lay("symmetry", *m.choice),
)
define(
    "clause",
    f"<symmetry> (<one_cell> [can] is covered | [there is <whole>] {WAYS} [is]) <ways>",
    lambda m: Split(m.one_cell, m.ways, by_symmetry=True),
)
define(
    "clause",
    f"<symmetry> {_SO_MANY_WAYS} [<ways>] | {_SO_MANY_WAYS} <symmetry> [<ways>]",
    lambda m: Split(m.one_cell, m.ways or (), m.whole, by_symmetry=True),
)
constant(
    "clause",
    f"<symmetry> (this [case] | it) {_FAILS} | (this [case] | it) {_FAILS} <symmetry>",
    Mirror(),
)
constant(
    "clause",
    f"<symmetry> <other_case> {_FAILS} | <other_case> {_FAILS} <symmetry>",
    Mirror(others=True),
)
constant(
    "clause",
    "(this | what is 'left) is same position|board|region as [in] (<earlier> | before)",
    Mirror(),
)
constant(
    "clause", f"[(this [case] | it | which) is] {_IMAGE} | <symmetry> | as in <earlier>", Mirror()
)
constant("clause", f"<other_case> is {_IMAGE}", Mirror(others=True))
constant(
    "clause",
    "(these|they|which | [these] [<whole> | both] case|way) is"
    f" (symmetric | (mirror images | reflections) of each other) [{_AXIS}]",
    Split(None, by_symmetry=True),
)
define("clause", f"board is symmetric [{_AXIS}]", lambda m: Look("symmetric"))
constant("clause", "(we obtain|reach a contradiction | contradiction) <symmetry>", Mirror())
constant(
    "clause",
    f"other way|case|one is [its|a] (symmetry | mirror image | symmetric) [{_AXIS}]",
    Remark(),
)
constant(
    "clause",
    f"(these|they|which) is (mirror images | reflections) [{_AXIS}]",
    Split(None, by_symmetry=True),
)
define(
    "clause",
    "same [<whole>] cell (is 'left | remain) as [in] (<earlier> | before)",
    lambda m: Mirror(),
)
define(
    "clause",
    f"<one_cell> is covered [either] [by] <way> or [by] its (symmetry | mirror image) [{_AXIS}]",
    lambda m: Split(m.one_cell, (m.way,), by_symmetry=True),
)
