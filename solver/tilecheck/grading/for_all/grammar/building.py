"""Splitting the board, laying tiles, and tours."""

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import named
from tilecheck.grading.for_all.grammar.basics import constant, define
from tilecheck.grading.for_all.statements import OnTour, Reason, Subject, Tiled
from tilecheck.grading.language.matcher import Found

_REST = Subject("rest")


def _tiled(found: Found, subject: Subject | None = None) -> tuple[said.Statement, ...]:
    how, count = found.means or ("", None)
    tiled = Tiled(subject or found.subject, "drawn" if found.drawn else how, count)
    return (*found.all("reason"), tiled)


def _is(found: Found) -> said.Is | None:
    what = found.part or Subject(size=found.size)
    return said.Is(found.subject or _REST, what) if what.size or what.missing else None


constant(
    "source",
    "[strong] [induction|inductive] hypothesis|assumption | induction",
    Reason("hypothesis"),
)
constant(
    "source",
    """[first|second] base case [for] [#term '= #term]
    | [previous|earlier|first|above] case [#term '= #term]
    | above""",
    Reason("case"),
)
constant(
    "source",
    """(earlier|previous|given 'result | lemma [#term]
    | [result of] question #term) [with|for #term '= #term]""",
    Reason("lemma"),
)
define("reason", "by|using|from|applying <source> | 'as [in] <source>")
define("clause", "<reason>")
define("clause", "[can] apply <source> to <subject>", lambda f: (f.source, Tiled(f.subject)))
define(
    "clause",
    "<source> apply [to <subject>]",
    lambda f: (f.source, Tiled(f.subject or Subject("it"))),
)
define(
    "clause",
    "<subject> is [exactly] <source>",
    lambda f: (f.source, Tiled(f.subject)) if f.source.kind != "hypothesis" else None,
)
define(
    "clause",
    "case <condition> is [exactly] <source>",
    lambda f: (said.Case(f.condition), f.source, Tiled(Subject("it"))),
)
define("clause", "<source> give tiling of <subject>", lambda f: (f.source, Tiled(f.subject)))
define(
    "clause",
    "<source> show|give|imply|mean|says <subject> <tiling_by>",
    lambda f: (f.source, Tiled(f.subject)),
)

constant("lying", "horizontal|horizontally", "horizontal")
constant("lying", "vertical|vertically", "vertical")
define(
    "means",
    """with|by|using [<term>] [single] [<lying>] <tile> [placed] [<lying>] [end to end
    | side by side]""",
    lambda f: (f.lying or "", f.term),
)
define(
    "drawn",
    """like this|so | as follows|shown | [in] this|same|following way
    | as [shown|drawn] above|below|before | as in drawing|picture""",
    lambda _: True,
)
define("tiling_by", "(can be tiled | is tiled|tileable | has tiling)", lambda _: True)
define("clause", "<subject> <tiling_by> [<means>] [<drawn>] [<reason>]", _tiled)
define(
    "clause", "[can] 'tile|'tiling|'cover|'fill <subject> [<means>] [<drawn>] [<reason>]", _tiled
)
define("clause", "<subject> <reason>", _tiled)
define("clause", "<tiling_by> [<means>] [<drawn>] [<reason>]", lambda f: _tiled(f, Subject("it")))
define("clause", "each tiled [<means>] [<drawn>] [<reason>]", lambda f: _tiled(f, Subject("it")))
define("clause", "<drawn>", lambda _: said.Remark())
define("clause", "which [can] 'tile <means>", lambda f: _tiled(f, Subject("it")))
define("clause", "[this] is tiling of <subject>", lambda f: Tiled(f.subject, "drawn"))
define(
    "clause",
    "<subject> is|form [exactly] [one] [single] [<lying>] (<tile> | <ell> [shape])",
    lambda f: Tiled(f.subject, "single"),
)
constant("clause", "each [one] [single] [<lying>] <tile>", Tiled(Subject("each"), "single"))
define(
    "clause",
    "turning|rotating it|this [drawing] give tiling of <subject>",
    lambda f: Tiled(f.subject, "drawn"),
)
define("ell", "<term>", lambda f: f.term == named("l") or None)
define("clause", "one <tile> cover <subject>", lambda f: Tiled(f.subject, "single"))
define(
    "clause",
    "removing any|one [one] cell from <part> leave [one] [single] <tile>",
    lambda f: Tiled(f.part, "single"),
)
define("laid", "[#term] <tile> <joined> {[and] <joined>}", lambda f: said.Place(f.all("joined")))
define(
    "clause",
    "<laid> 'cover|'tile|'fill <subject> | <subject> is tiled by <laid>",
    lambda f: (f.laid, Tiled(f.subject, "drawn")),
)
define(
    "clause",
    "<term> <tile> [fit together to] form|'tile|'cover <part>",
    lambda f: Tiled(f.part, "", f.term),
)

define("into", "into <parts>")
define(
    "clause",
    "[this|can] split [up] [<subject>] [up] <into>",
    lambda f: said.Divide(f.subject or Subject("board"), f.into),
)
define(
    "clause",
    "<subject> (can be divided | is divided | split) [up] <into>",
    lambda f: said.Divide(f.subject, f.into),
)
define(
    "clause",
    "<subject> (consist of | is made [up] of) <parts>",
    lambda f: said.Divide(f.subject, f.parts),
)
define(
    "clause",
    "<subject> is <part>",
    lambda f: said.Divide(f.subject, (f.part,)) if f.part.count and f.part.size else None,
)
define("clause", "<part> <into>", lambda f: said.Divide(f.part, f.into))
define(
    "clause",
    "(split off|away | remove) <part> [from <subject>]",
    lambda f: said.Divide(f.subject or Subject("board"), (f.part,), True),
)

define(
    "one_tile",
    "(one|another|second [<tile>] | [<lying>] <tile>) on|at|covering <cells>",
    lambda f: f.cells,
)
define("clause", "place <one_tile> {[and] <one_tile>}", lambda f: said.Place(f.all("one_tile")))
define(
    "clause",
    "place [#term] <tile> [on|at] <joined> {[and] <joined>}",
    lambda f: said.Place(f.all("joined")),
)
define(
    "clause",
    """place [one] <tile> in|at centre [of 'board] [so it] cover [exactly] one [corner] cell
    of|from|in each [of]
    (other #term | #term other|remaining) 'squares|quadrants|quarters|block""",
    lambda _: said.Place(()),
)

define(
    "clause",
    "take|consider <part>",
    lambda f: said.Is(Subject("board"), f.part) if f.part.size and not f.part.sides else None,
)
define("clause", "<subject> is|form <part>", lambda f: None if f.part.count else _is(f))
define("clause", "<subject> (is | has size) <size>", _is)
define("clause", "([this|which] leave | is left with) <part>", _is)
define(
    "clause",
    "<subject> has side <term> [and <gone>]",
    lambda f: said.Is(f.subject, Subject(size=(f.term, f.term), missing=f.gone)),
)
define("clause", "<subject> has <gone>", lambda f: said.Is(f.subject, Subject(missing=f.gone)))
define(
    "clause",
    "<subject> (is removed | lacks|lack|misses) [exactly] <term> cell",
    lambda f: (
        said.Is(f.subject, Subject(missing=f.term.args[0])) if f.term.op == "number" else None
    ),
)
define(
    "clause",
    "<subject> has <cells> removed",
    lambda f: said.Is(f.subject, Subject(missing=f.cells)),
)
define(
    "clause", "<cells> is removed", lambda f: said.Is(Subject("board"), Subject(missing=f.cells))
)
define(
    "clause",
    "<subject> has [exactly] <term> 'cells",
    lambda f: (
        None
        if f.subject.which in ("board", "it") and not f.subject.lines
        else said.Is(f.subject, Subject(area=f.term))
    ),
)

define(
    "tour",
    "[this|following] [closed] [hamiltonian] tour|cycle|loop|circuit [of|through [#size] 'board]",
    lambda _: True,
)
define(
    "path",
    "each|all|both [of] [these] [#term] [remaining|resulting|nonempty] path|paths|arc|arcs | path",
    lambda _: True,
)
define(
    "holes",
    """[#term] removed cell | [#term] holes | they
    | removing (one black [cell] and one white cell | [#term] [removed] cell | them)""",
    lambda _: True,
)
define("paths", "[at most | one or] [#term] path|paths|arc|arcs", lambda _: True)
constant(
    "clause",
    """(is | consider|take|use | this is) <tour> | number cell [of [full] 'board] ([in order] (as
    follows | like this) [to get <tour>] | along <tour>)""",
    OnTour("drawn"),
)
constant(
    "clause",
    "colour [of cell] alternately [black and white] (along|around|on (<tour> | it))",
    OnTour("alternate"),
)
constant("clause", "<holes> (has|is [of] different|opposite colour)", OnTour("opposite"))
constant("clause", "one removed cell is black and other is white", OnTour("opposite"))
constant("clause", "<holes> split (<tour> | it) into <paths>", OnTour("cut"))
constant(
    "clause",
    "<holes> split (<tour> | it) into <paths> (with even number of cell | of even length) [each]",
    (OnTour("cut"), OnTour("even")),
)
constant(
    "clause",
    """[it|this] visits (each | all) [of] [#term] cell [exactly] once
    | <tour> visits each cell [exactly] once""",
    OnTour("drawn"),
)
define(
    "clause",
    "[where] <a:term> is next|adjacent to <term>",
    lambda f: (
        OnTour("next", (f.a.args[0], f.term.args[0])) if f.a.op == f.term.op == "number" else None
    ),
)
constant("parity", "even", 0)
constant("parity", "odd", 1)
define(
    "clause",
    "black cell has <a:parity> number and white cell has <parity> number",
    lambda f: OnTour("black", (f.a,)) if f.a != f.parity else None,
)
constant("clause", "remaining cell form <paths>", OnTour("cut"))
constant(
    "clause",
    "(<path> | it|they|each) (has|with even (number of cell | length) | is of even length)",
    OnTour("even"),
)
constant(
    "clause",
    """(<path> | it) (start and end on|with|in [cell of] different|opposite colour
    | start on|with one colour and end on|with other)""",
    OnTour("ends"),
)
constant(
    "clause",
    """[can] place <tile> along <path> | [can] [so] 'tile|'cover <path> <with_tiles>
    | <path> can be tiled [<with_tiles>]""",
    OnTour("lay"),
)
