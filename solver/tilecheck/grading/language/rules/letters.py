"""Clauses that give a letter to a number of tiles."""

from dataclasses import replace

from tilecheck.grading.language.matcher import define
from tilecheck.grading.language.statements import (
    Let,
    Pick,
)
from tilecheck.grading.language.terms import (
    colour,
    compare,
    has,
    number,
    term,
)

define(
    "meaning",
    "<sum>",
    lambda m: m.sum if has(m.sum, "tiles", "on", "colour", "weight", "cells") else None,
)
define(
    "meaning",
    "[number [of those|them|ones]] (this|which cover|has | 'covering|with) <amounts>",
    lambda m: term("tiles", (Pick(covering=m.amounts),)),
)
define(
    "meaning",
    "[number] (this|which is | of) <direction> [ones]",
    lambda m: term("tiles", (Pick(direction=m.direction),)),
)
define("meaning", "number of rest|others", lambda m: term("tiles", (Pick(other=True),)))
define(
    "meaning",
    "number of <label> | number of <label:nth>",
    lambda m: term("tiles", (Pick(label=m.label),)),
)
define(
    "meaning",
    "number of <covered>",
    lambda m: term("tiles", (Pick(covering=m.covered),)) if has(m.covered, "weight") else None,
)
define("meaning", "number has <covered>", lambda m: term("tiles", (Pick(covering=m.covered),)))

define(
    "definition",
    "<variable> [is|=|denote|denotes|count|for] <meaning>",
    lambda m: Let(m.variable, m.meaning),
)

define(
    "share",
    "<variable> [of them] <measure>",
    lambda m: Let(m.variable, m.measure) if m.measure.op == "tiles" else None,
)
define(
    "share",
    "<variable> [<noun> | of them | of <noun>] [this|which] (cover|has|with) <amounts:covered>",
    lambda m: Let(m.variable, term("tiles", (Pick(covering=m.amounts),))),
)
define(
    "share",
    "<variable> [<noun> | of them] is of <label>",
    lambda m: Let(m.variable, term("tiles", (Pick(label=m.label),))),
)
define(
    "share",
    "<variable> <noun> of size <size>",
    lambda m: Let(m.variable, term("tiles", (Pick(size=m.size),))),
)
define(
    "share",
    "<variable> <direction> [ones]",
    lambda m: Let(m.variable, term("tiles", (Pick(direction=m.direction),))),
)
define(
    "share", "<variable> 'squares", lambda m: Let(m.variable, term("tiles", (Pick(letter="o"),)))
)

define(
    "clause",
    "let|write|define|suppose|with|where <definition> {[and] [let] <definition>}",
    lambda m: m.all("definition"),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <x:measure> and [of] <y:measure>",
    lambda m: (Let(m.a, m.x), Let(m.b, m.y)),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <x:direction> and <y:direction>"
    " <tiles>",
    lambda m: tuple(
        Let(v, term("tiles", (replace(m.tiles, direction=d),))) for v, d in ((m.a, m.x), (m.b, m.y))
    ),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <tiles> of"
    " (each | #number | these #number) kind",
    lambda m: tuple(
        Let(v, term("tiles", (Pick(label=f"#{i}"),))) for i, v in enumerate((m.a, m.b), 1)
    ),
)
define(
    "clause",
    "(suppose|let|if) [this] [there is | we use|has | <tiled> use|has] <share> {[and] <share>}",
    lambda m: m.all("share"),
)
define(
    "clause",
    "call [a] <tile> kind <shade> if it cover <amounts>"
    " [and kind <b:shade> (if it cover <c:amounts> | otherwise)]",
    lambda m: (
        Let(m.shade, (Pick(covering=m.amounts),)),
        *([Let(m.b, (Pick(covering=m.c or term("not", m.amounts)),))] if m.b else []),
    ),
)
define(
    "clause",
    "(suppose|let|if) [this] <board> is tiled by|with <share> {[and] <share>}",
    lambda m: m.all("share"),
)
define(
    "clause",
    "<suppose> (there is | we has) a tiling with|using|by <share> {[and] <share>}",
    lambda m: m.all("share"),
)
define("clause", "<suppose> <share> fill|tiled board", lambda m: m.share)
define(
    "clause",
    "(let <a:variable> and <b:variable> is|denote | denote by <a:variable> and <b:variable>)"
    " number of <tiles> ([this|which] cover|with|has) <x:whole> and <y:whole> <measure>",
    lambda m: tuple(
        Let(v, term("tiles", (replace(m.tiles, covering=compare("=", m.measure, number(n))),)))
        for v, n in ((m.a, m.x), (m.b, m.y))
    ),
)
define(
    "clause",
    "(let <a:variable> and <b:variable> is|denote|count | denote by <a:variable> and"
    " <b:variable>) [number] [of] [<tiles>] of (each | [these] #number) kind",
    lambda m: tuple(
        Let(v, term("tiles", (Pick(label=f"#{i}"),))) for i, v in enumerate((m.a, m.b), 1)
    ),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote number of <x:hue> and <y:hue> cell",
    lambda m: (Let(m.a, colour(m.x)), Let(m.b, colour(m.y))),
)
define("clause", "denote by <variable> <meaning>", lambda m: Let(m.variable, m.meaning))
