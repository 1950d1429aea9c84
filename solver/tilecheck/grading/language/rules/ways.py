"""Tiles on the board, as in "(1,1)-(1,2)" or "is covered horizontally"."""

from dataclasses import replace

from tilecheck.grading.language.matcher import constant, define
from tilecheck.grading.language.statements import (
    Pick,
    Way,
)
from tilecheck.grading.language.terms import THESE

WAYS = "[possible] way|case|positions|position|orientations"

define("dashed", "<name> -|+ <name> {-|+ <name>}", lambda m: Way(m.all("name")))
define("dashed", "'{ <name> {<name>} '}", lambda m: Way(m.all("name")))

define(
    "laid",
    "[a] [<tile>] [on|at|'covering] <dashed>",
    lambda m: replace(m.dashed, pick=m.tile or Pick()),
)
define("laid", "[a] <tile> on|at|in|'covering|occupying <cells>", lambda m: Way((m.cells,)))

define("way", "<laid>")
define("way", "[a] <tile>", lambda m: Way(direction=m.tile.direction) if m.tile.direction else None)
define("way", "<direction>", lambda m: Way(direction=m.direction))
define(
    "way",
    "<direction> [by|with|as] <laid>",
    lambda m: replace(m.laid, pick=Pick(direction=m.direction)),
)
define("way", "[going|pointing] [to] [its] <side>", lambda m: Way(direction=m.side))
constant("way", "[going|pointing] up|upwards|upward", Way(direction="up"))
constant("way", "[going|pointing] down|downwards|downward", Way(direction="down"))
constant("way", "former", Way(ordinal=1))
constant("way", "latter", Way(ordinal=2))
define("way", "<ordinal> [one|way|case]", lambda m: Way(ordinal=m.ordinal))
constant("way", "other one|way", Way(ordinal=-1))

define("ways", "[either] [by|with] <way> {[or|and] [by|with] <way>}", lambda m: m.all("way"))

define("one_cell", "<cell>")
constant("one_cell", "it | this cell|corner", THESE)

define(
    "paired",
    "(is paired|matched|joined | pair|pairs|go|goes | share|shares a <tile> | is covered [along])"
    " with|to",
)

define(
    "its_tile",
    "<tile> ('covering|containing|on|at|in|through | this|which cover|has|fit [in]) <one_cell>",
    lambda m: m.one_cell,
)

define("laying", "<one_cell> [then] is covered [by|with] <way>", lambda m: (m.one_cell, m.way))
define("laying", "<one_cell> [then] <paired> <cell>", lambda m: (m.one_cell, Way((m.cell,))))
define("laying", "<its_tile> is|lie|go|goes [placed] <way>", lambda m: (m.its_tile, m.way))
define("laying", "<its_tile> cover <list>", lambda m: (m.its_tile, Way((m.list,))))
define("laying", "(it | [this] <tile>) is|lie|go|goes [placed] <way>", lambda m: (None, m.way))
define(
    "laying",
    "(it | [this|a] <tile>) cover (<laid> | <list>)",
    lambda m: (None, m.laid or Way((m.list,))),
)
define(
    "laying",
    "[we | it | [a|each] tiling] use|place|has|take|choose <laid>",
    lambda m: (None, m.laid),
)
define(
    "laying",
    "<laid> is placed|needed|'used | <laid> is (a <tile> | in tiling)",
    lambda m: (None, m.laid),
)
define(
    "laying",
    "<one_cell> [can] [then] (use|take|need | (belong|lie|is) in|to) <laid>",
    lambda m: (m.one_cell, m.laid),
)
define(
    "laying", "[it | [a|each] tiling] fill <one_cell> by|with <way>", lambda m: (m.one_cell, m.way)
)
define("laying", "<laid> (belong to | is part of) tiling", lambda m: (None, m.laid))
define("laying", "<way> cover <one_cell>", lambda m: (m.one_cell, m.way))
define("laying", "[we] fill <one_cell> [by|with] <way>", lambda m: (m.one_cell, m.way))

define("side", "'left|'right", lambda m: m.first_value)
