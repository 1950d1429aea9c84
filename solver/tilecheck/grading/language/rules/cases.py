"""Clauses that announce cases, or open one."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.rules.ways import WAYS
from tilecheck.grading.language.statements import (
    Contradiction,
    Lay,
    Remark,
    Split,
    Statement,
    Stuck,
    Way,
)

_CASE = "case [<tag>] [-]"
_SUPPOSE = "[first] (suppose|if|try|when) [first|instead] [this]"
_CONSIDER = (
    "[we] (consider | look at | start|begin with|at | examine | focus on | take | split"
    " [into case] on)"
)

define("tag", "[case] (<n> {. <n>} [<letter>] [<n>] | <letter> [<n>] | #name | ii|iii|iv) [')]")

define("choice", "<laying>")
define("choice", "<way>", lambda m: (None, m.way))

define("choices", "<choice> {and <choice>}", lambda m: m.all("choice"))


def _cases(found: Found) -> tuple[Statement, ...]:
    return tuple(Lay("case", *choice) for choice in found.choices)


define("clause", f"{_CASE} [{_SUPPOSE}] <choices>", _cases)
define("clause", f"({_SUPPOSE} | otherwise | in case [where] | if not) <choices> [instead]", _cases)
define("clause", "in <ordinal> case", lambda m: Lay("case", None, Way(ordinal=m.ordinal)))
constant(
    "clause", "in other|latter|last|remaining case | otherwise", Lay("case", None, Way(ordinal=-1))
)
constant("clause", "in former case", Lay("case", None, Way(ordinal=1)))
constant("clause", "case <tag>", Remark("case"))
define(
    "clause",
    "<laid> (isolate <cells> | leave <cells> isolated|remaining)",
    lambda m: (Lay("case", None, m.laid), Stuck(m.cells)),
)
define(
    "clause",
    f"{_CONSIDER} [how] (<its_tile> | <one_cell> [is covered] | way to fill <one_cell>)",
    lambda m: Split(m.its_tile or m.one_cell),
)
define("clause", f"{_CONSIDER} <cells>", lambda m: Split(m.cells))
define(
    "clause",
    "(some|a) <tile> cover <one_cell> | <one_cell> is covered [by some|a <tile> | somehow]",
    lambda m: Split(m.one_cell),
)


def _split(found: Found) -> Statement | None:
    ways: tuple[Way, ...] = found.ways or ()
    count = found.whole
    cell = found.one_cell or found.its_tile
    if len(ways) == 1 and count in (None, 1):
        return Lay("forced", cell, ways[0])
    return Split(cell, ways, count) if ways or count is not None else None


define(
    "clause",
    f"there is <whole> {WAYS} [(to fill | of 'covering | for | to place [a] <tile>"
    " on|over|at|in|'covering) (<one_cell> | <its_tile>)] [<ways>]",
    _split,
)
define(
    "clause",
    f"<whole> ({WAYS} | <tiles>) [can] cover|fit [on|in|at|over] <one_cell> [<ways>]",
    _split,
)
define(
    "clause",
    f"(<one_cell> can is covered | (it | <its_tile>) can lie|is|go [placed]) in <whole> {WAYS}"
    " [<ways>]",
    _split,
)
define("clause", f"[<whole>] {WAYS} [to fill <one_cell> | for <one_cell>] is <ways>", _split)
define("clause", "<one_cell> (^only can | can ^only) is covered <ways>", _split)
define("clause", "<one_cell> can is covered (^only <ways> | by|with ^only <ways>)", _split)
define(
    "clause", "<one_cell> [can] is covered <ways>", lambda m: _split(m) if len(m.ways) > 1 else None
)
define(
    "clause",
    "(<its_tile> | it | [this] <tile>) [can] is|lie <ways>",
    lambda m: _split(m) if len(m.ways) > 1 else None,
)
define(
    "clause",
    "<one_cell> [can] <paired> [either] <cell> {[or] [with] <cell>} or [with] <cell>",
    lambda m: Split(m.one_cell, tuple(Way((cell,)) for cell in m.all("cell"))),
)
define("clause", "let <letter> =|is [set [of cell]] <list>", lambda m: Split(m.list))
define(
    "clause",
    "[we] distinguish|consider|has [<whole>] case (according to | depending on | for|by)"
    " (<its_tile> | how <its_tile:one_cell> is covered)",
    lambda m: Split(m.its_tile),
)
define("clause", "<ordinal> way|case ^, <choices> | <direction> case ^, <choices>", _cases)
define("clause", "with <choices> in place", _cases)
define(
    "clause",
    "(<its_tile> | <one_cell> lie|is in a <noun> | it) [is|lie] [either] ^clearly",
    lambda m: Split(m.its_tile or m.one_cell),
)
define("clause", "there is <whole> <tiles> this|which [can] cover|fit <one_cell>", _split)
constant(
    "clause",
    "(neither|no) case|way can occur|happen | [both] [<tag> and <tag>] both fail",
    Contradiction(every_case=True),
)
define("clause", "let <letter> is set (of|consisting) [of] [cell] <list>", lambda m: Split(m.list))
define("clause", f"{_CONSIDER} which|what <tile> cover <one_cell>", lambda m: Split(m.one_cell))
define("clause", "other|remaining|last way|case is <choices>", _cases)
