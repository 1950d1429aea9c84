"""Cases, inductions, the two directions, and conclusions."""

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import Expr, made
from tilecheck.grading.for_all.grammar.basics import constant, define
from tilecheck.grading.for_all.grammar.conditions import compared
from tilecheck.grading.for_all.statements import Case, Marker, Verdict
from tilecheck.grading.language.matcher import Found


def _letter(expr: Expr | None) -> str | None:
    return expr.args[0] if expr is not None and expr.op == "letter" else None


def _verdict(tileable: bool | None, found: Found) -> Verdict:
    every, bound = next((each for each in found.all("always") if each[0]), ((), None))
    return Verdict(tileable, every=every, bound=bound)


def _assumed(found: Found) -> tuple[said.Statement, ...]:
    """In "for n = k >= 2" and "for some n >= 2", the bound is a case."""
    values, bound = found.all("value"), found.bound
    assume = said.Assume(values, letter=_letter(found.name))
    return (assume, *([Case(made("≥", values[0], bound))] if bound else []))


define(
    "clause",
    """[use|argue|proceed|prove|proof [this|it|claim|statement]] [by]
    [strong|mathematical|ordinary] induction [on|over [even|odd] <term>]""",
    lambda f: said.Induction(_letter(f.term)),
)
define("clause", "induct on <term>", lambda f: said.Induction(_letter(f.term)))

constant("base", "[for|in] (base [case] | basis [step])", Marker("base"))
define("clause", "<base>")
define("clause", "<base> [is|when|for|where] <condition>", lambda f: (f.base, Case(f.condition)))
define(
    "clause",
    "<base> [is] <a:term> '= <term> {(and | ^comma) [#term '=] <term>}",
    lambda f: (
        (f.base, Case(made("or", *(made("=", f.a, t) for t in f.all("term")))))
        if f.all("term")[1:]
        else None
    ),
)
constant("clause", "[for|in] [inductive|induction] step | inductive|induction case", Marker("step"))
constant("clause", "[inductive|induction] hypothesis ^:", Marker("step"))
constant(
    "clause", "conversely | [for|in] (converse | other|reverse|opposite direction)", Marker("turn")
)
constant("clause", "forwards|backwards", Marker("turn"))
constant(
    "clause",
    "[for] (if ^: | if direction|part | sufficiency) | show (it|condition) is sufficient",
    Marker("if"),
)
constant(
    "clause",
    "[for] (only if [direction|part] | necessity) | show (it|condition) is necessary",
    Marker("only if"),
)
constant("clause", "end of [all] case | in both|all|each|either case | either way", Marker("end"))
constant("clause", "otherwise | if not | in remaining|other|last case", Marker("otherwise"))
constant("clause", "in first|former case", Marker("first"))
constant("clause", "in second|latter case", Marker("second"))
constant(
    "clause",
    """([and] so on|forth | etc | ... | [continuing|repeating] in|like this [way|manner]
    | pattern continues
    | same|this [pattern|argument|idea] works) [for each|all|larger [other|larger] #term]""",
    Marker("so on"),
)
constant(
    "clause",
    "[this|other case] is symmetric | by symmetry [this|other case] is same|done | by symmetry",
    Marker("symmetric"),
)

define("where", "removed cell is|lie [in] <subject>", lambda f: made("hole", f.subject))
define("where", "hole is|lie [in] <subject>", lambda f: made("hole", f.subject))
define(
    "where",
    "(removed cell | hole) is [at] <cell>",
    lambda f: made("hole", said.Subject(rows=f.cell[:1] * 2, columns=f.cell[1:] * 2)),
)
define("supposed", "<condition> | <where>")
define("suppose", "[may|can] suppose [first|instead|for contradiction]", lambda _: True)
define(
    "symmetry",
    """wlog | by symmetry | [by|after] rotating|turning|reflecting|flipping|transposing|swapping
    [or rotating|turning|reflecting|flipping] [it | 'board | #term and #term] [if necessary|needed]
    | 'because|since ('board | tile) may|can be turned|rotated
    | (rotating|turning|reflecting|flipping) 'board (not change problem
    | swaps #term and #term) so""",
    lambda _: True,
)
define(
    "clause",
    "(<suppose> | if|when|for|take|consider | [in] case [#term] [when|where]) <supposed>",
    lambda f: Case(f.supposed),
)
define(
    "clause", "let|write|put|set|say|define <condition>", lambda f: Case(f.condition, names=True)
)
define(
    "clause",
    "<symmetry> [<suppose> | let|take] <supposed> [<symmetry>]",
    lambda f: Case(f.supposed, True),
)
define("clause", "<suppose> <symmetry> <supposed>", lambda f: Case(f.supposed, True))
define("clause", "<suppose> <supposed> <symmetry>", lambda f: Case(f.supposed, True))
define("clause", "with <condition>", lambda f: said.Fact(f.condition))
define("clause", "[has] <condition>", lambda f: said.Fact(f.condition))

define(
    "hypothesis",
    "<suppose> [inductively | by induction] (<claim> [<holds>] | it <holds>) for|when",
    lambda _: True,
)
define(
    "clause",
    """<hypothesis> [some] [<name:term> '=] <value:term> ['≥ <bound:term>] {(and
    | ^comma) [for] <value:term>}""",
    _assumed,
)
define(
    "clause",
    "<hypothesis> some [integer] <value:term> [with|where #term '≥ <bound:term>]",
    _assumed,
)
define(
    "clause",
    """<hypothesis> all|each (fewer [even|odd] [values|'boards|sizes|integer|number] [of] [<term>]
    | [values|integer] [<term>] (fewer than | '< | below) <below:term>)""",
    lambda f: said.Assume((made("-", f.below, made("number", 1)),) if f.below else (), True),
)
define(
    "clause",
    "<hypothesis> all|each [values|integer] [#term '≤] [#term] (up to | '≤) <term>",
    lambda f: said.Assume((f.term,), True),
)
define(
    "clause",
    "<suppose> [inductively] <part> can be tiled [<with_tiles>]",
    lambda f: said.Assume(size=f.part.size) if f.part.size else None,
)
define(
    "clause",
    "[want|need|have to] show [it|this | <claim>] [<holds>] for|when [#term '=] <term>",
    lambda f: said.Target(f.term),
)

define(
    "tileable",
    """('board | it) (can be tiled | is tileable|tiled | has|admit tiling) [<with_tiles>]
    | there is|exist [such] tiling [of 'board] [<with_tiles>] | tiling exist | can 'tile 'board""",
    lambda _: True,
)
define(
    "untileable",
    """('board | it) (can not be tiled | is not tileable | is untileable | has|admit no tiling)
    [<with_tiles>] | there is|exist no [such] tiling [of 'board] [<with_tiles>]
    | no [such] tiling (exist | is possible) | tiling is impossible""",
    lambda _: True,
)
define(
    "always",
    "for all|each <term> [and <term>] [<sign> <bound:term>]",
    lambda f: (
        f.all("term"),
        f.sign and made("and", *(compared(f.sign, x, f.bound) for x in f.all("term"))),
    ),
)
constant("always", "by induction | as required|claimed|desired", ((), None))
constant("clause", "(<suppose> | if) <tileable>", Marker("suppose tiling"))
define(
    "clause",
    "(<suppose> | if) <tileable> with|by|using <term> <tile>",
    lambda f: (
        (Marker("suppose tiling"), said.Tiles(f.term.args[0])) if f.term.op == "letter" else None
    ),
)
define("verdict", "<tileable> {<always>}", lambda f: _verdict(True, f))
define(
    "verdict",
    "[putting these tiling together | this|together] give tiling of [#size] 'board",
    lambda _: Verdict(True),
)
constant(
    "verdict",
    """[together with central|centre <tile>] (this
    | these tiling|tile) 'tiles|'tile|'cover|'covers 'board""",
    Verdict(True),
)
define("verdict", "<untileable> {<always>}", lambda f: _verdict(False, f))
define("verdict", "[this|which is|give] [has|get|reach] contradiction", lambda _: Verdict(False))
define("verdict", "[#size] <tileable> iff <condition>", lambda f: Verdict(None, f.condition))
define(
    "verdict",
    """<claim> <holds> {<always>} | qed | [is] done | as required|claimed|desired
    | [this|which] (complete|finish|prove|establish) (<claim> | proof|induction
    | [inductive|induction] step)""",
    lambda f: _verdict(None, f),
)
define("clause", "[by induction] <verdict>")
define("clause", "<claim> <holds> for #term ['= #term]", lambda _: Verdict(None))
define(
    "clause",
    "[want|need|have to] show <verdict>",
    lambda f: Verdict(f.verdict.tileable, f.verdict.iff, True),
)
