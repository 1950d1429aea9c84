"""The ways to name a part of the board."""

from dataclasses import replace

from tilecheck.grading.for_all.expressions import number
from tilecheck.grading.for_all.grammar.basics import constant, define
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.language.matcher import Found


def _part(found: Found) -> Subject:
    size = found.size or found.of_size
    which = found.which or ("board" if found.noun == "board" and not size else "")
    return Subject(
        which,
        size,
        sides=frozenset([*found.all("side"), *(found.beside or ())]),
        count=found.count,
        missing=found.lacks,
    )


def _parts(found: Found) -> tuple[Subject, ...]:
    """In "two parts: this and that", the first only announces the others."""
    first, *rest = parts = found.all("part")
    return tuple(rest) if rest and first == Subject(count=number(len(rest))) else parts


def _lines(found: Found) -> Subject:
    side = {"row": ("top", "bottom"), "column": ("left", "right")}[found.line][found.end]
    return Subject(sides=frozenset([side]), lines=found.line, thick=found.term or number(1))


for _side in ("top", "bottom", "left", "right"):
    constant("side", f"{_side} [hand]", _side)
for _which in ("first", "second", "third"):
    constant("which", _which, _which)
constant("which", "each|all|both [one] [of] [these|its]", "each")
constant("which", "remaining|other", "rest")
constant("which", "this|these|such|resulting", "it")
constant("noun", "'board|'boards|grid", "board")
constant(
    "noun",
    "[sub|smaller] block|'square|'squares|quadrant|quadrants|quarter|quarters|'piece|'pieces|half"
    "|halves|subboard|subboards|subsquares|'corner",
    "part",
)
constant("line", "row", "row")
constant("line", "column", "column")
constant("end", "first|top|left", 0)
constant("end", "last|bottom|right|final", 1)
define("beside", "on|at|in <side> [<side>] [corner]", lambda f: f.all("side"))
constant("beside", "to|on its right|left | [just] below|above [it|them] | next to it", ())
define("of_size", "[each] of [size|dimensions] <size>")
define("of_size", "[each] of|with side [length] <term>", lambda f: (f.term, f.term))
define("lacks", "(without | with ~ removed | minus) [corner] <cells>", lambda f: f.cells)
define(
    "lacks",
    "with [corner] <cells> removed {and <cells> removed}",
    lambda f: sum(f.all("cells"), ()),
)
define(
    "gone",
    "[exactly|any] [<term>] [single|arbitrary] [corner] (cell removed | removed cell)",
    lambda f: _how_many(f),
)
define("lacks", "with <gone>")
define(
    "lacks", "with|without [top left] corner [cell] [removed]", lambda _: ((number(1), number(1)),)
)


def _how_many(found: Found) -> int | None:
    count = found.term or number(1)
    return count.args[0] if count.op == "number" else None


define(
    "part",
    """[<which>] [<count:term>] [equal] [such | of these] [<lying>] {<side>} [<size>] <noun>
    [<of_size>] [<lacks>]
    [<beside>] [<lacks>] [side by side]""",
    _part,
)
define("span", "<a:term> to|through|and|...|- <b:term>", lambda f: (f.a, f.b))
define("span", "<term>", lambda f: (f.term, f.term))
define(
    "part",
    "[rest|remainder of] row <span> [<lacks>]",
    lambda f: Subject(rows=f.span, missing=f.lacks),
)
define(
    "part",
    "[rest|remainder of] column <span> [<lacks>]",
    lambda f: Subject(columns=f.span, missing=f.lacks),
)
define("part", "row <a:span> of|in|with column <b:span>", lambda f: Subject(rows=f.a, columns=f.b))
define(
    "part",
    "[rest|remainder of] <end> [<term>] <line> [<lacks>]",
    lambda f: replace(_lines(f), missing=f.lacks),
)
define(
    "part",
    "remaining|other [<term>] <line>",
    lambda f: Subject("rest", lines=f.line, thick=f.term) if f.term else Subject("rest"),
)
define(
    "part",
    "[<term>] remaining 'cells | remaining <term> 'cells",
    lambda f: Subject("rest", area=f.term),
)
constant("part", "rest|remainder [of 'board] | what remain | what is left", Subject("rest"))
define("subject", "<part>")
define(
    "subject",
    "each|all [of] [its] [<term>] <line> [of|in <part>]",
    lambda f: replace(f.part or Subject("it"), lines=f.line),
)
constant("subject", "it|this|they|them|which", Subject("it"))
constant("subject", "each [one] [of them|these] | both [of them] | all of them", Subject("each"))
define("subject", "<which>", lambda f: Subject(f.which) if f.which in ("first", "second") else None)
define("parts", "<part> {[and] <part>}", _parts)
