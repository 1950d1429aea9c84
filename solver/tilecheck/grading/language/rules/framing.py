"""Conclusions, the words that join clauses, and words that claim nothing."""

from dataclasses import replace

from tilecheck.grading.language.matcher import constant, define
from tilecheck.grading.language.statements import Aside, Conclusion, Contradiction, Fallacy, Remark

_BY = "[by|with|using <undirected>] [in this way]"
_IT = "(<our_board> | it | 'square)"
_TILING = "[complete|full|valid|perfect|required] [<noun>] tiling [of (<our_board> | it)]"
_ABSURD = "contradiction | not possible"
_FAILS = (
    f"(is ({_ABSURD}) | fails|fail | (leads|lead to | give | ends|end in|with) [a]"
    " (contradiction | dead end))"
)

define(
    "suppose",
    "[we|i] (suppose|if) [for|towards|by [a] [sake of|way of] contradiction | to contrary | on"
    " contrary] [this]",
)
define("suppose", "suppose|if [for|towards] [a] [sake of] contradiction [this]")
define("suppose", "for|towards [a] [sake of] contradiction suppose [this]")
define("suppose", "take|consider each|a [<noun>] tiling and suppose [this]")

constant(
    "tileable",
    f"(<our_board> | 'square) (can is tiled | is tileable|tilable|tiled | has|admits a {_TILING})"
    " [by|with|using <undirected>] [in this way]"
    " | (there is|exist | we has|get|obtain|found | [this|which] give|is|produces|completes)"
    f" [such] [a] {_TILING} {_BY}"
    f" | [such] [a] {_TILING} {_BY} (exist | is possible)"
    f" | (we|you|one can | it is possible to) fill {_IT} {_BY}"
    f" | (this|these|they | [these] [<whole>] <tiles>) [can] fill {_IT}"
    " | 'tiles|'covers <our_board> | it can is done | it is possible",
    Conclusion("tileable"),
)

constant(
    "verdict",
    "no such tiling [can] exist | there is no such tiling",
    Conclusion("untileable", such=True),
)
constant(
    "verdict",
    f"it can not is 'tiled {_BY} | (<our_board> | 'square) can not is tiled {_BY}"
    f" | {_IT} (is (not tileable|tilable|tiled | untileable|untilable | impossible to fill)"
    f" | has|admits no {_TILING} | not has|admit a {_TILING}) {_BY}"
    f" | there (is|exist | can is) no [such] [possible] {_TILING} {_BY}"
    f" | there can not is|exist [such] a|each {_TILING}"
    f" | no [such] {_TILING} {_BY} [exist | is possible | can exist]"
    f" | [such] [a] {_TILING} {_BY} (is (impossible | not possible) | [can] not exist)"
    " | (we|you|one can not | it is (impossible | not possible) to | there is no way to) fill"
    f" {_IT} {_BY}"
    f" | (they | [these] [<whole>] <tiles>) [can] not fill {_IT} | it can not is done"
    f" | tiling {_IT} {_BY} is impossible"
    " | neither can board | answer is no",
    Conclusion("untileable"),
)
define("verdict", "<tileable>")

for _mistake, _pattern in {
    "and-so-on": (
        "[and] 'so on|forth | etc | (continue|continuing | keep going) [like this | in this|same"
        " way] | [this] pattern continues"
    ),
    "not-forced": (
        "i|we tried [many|several|every|all|lots|hard] [of] [way|tiling|everything|times]"
        " [and|but] [failed | none worked | it not work|worked | nothing worked]"
    ),
    "empty-board": "[a] empty board (has no tiling | can not is tiled | has #number tiling)",
    "crossed-cut": (
        "<these_parts> can not is tiled | [to fill board] [we] fill both|each|all block separately"
    ),
}.items():
    constant("fallacy", _pattern, Fallacy(_mistake))

define(
    "undirected",
    "[these|our] [<whole>] <any_tiles> {and [a | <whole>] <any_tiles>}",
    lambda m: None if len(m.all("any_tiles")) == 1 and m.any_tiles.direction else True,
)

define("our_board", "<board>", lambda m: m.board.what == "board" or None)

define("clause", "<verdict>")
define(
    "clause",
    "(claim|theorem|proposition|answer|goal | to show | [we|i] [want|wish|aim|need|going to]"
    " show) [by contradiction] [this] <verdict>",
    lambda m: replace(m.verdict, announced=True),
)
constant(
    "clause",
    "qed [.] | [we is] done | as required|claimed|desired"
    " | [this|which] completes|finishes|ends|concludes|proves proof|claim|result | end of proof"
    " | which is what we wanted [to show]",
    Conclusion(None),
)
constant(
    "clause",
    "[(this|which|it) is | we has|reach|obtain|reached | [this|which] give | [this|which] leads"
    f" to] [a] ({_ABSURD} | dead end)"
    f" | this case|way|branch {_FAILS} [too]"
    " | (this|which) (fails | can not happen | can not is | is false|untrue|nonsense)"
    " | [our|this] assumption|supposition (is false|wrong|untenable | fails)"
    " | hall ['' s] condition (fails | is violated) | we is|get stuck | stuck"
    " | [this|which] contradict (our|this assumption | assumption | this | [line|step] <whole> |"
    " count [above])"
    " | they overlap | (these | these <whole> <tiles>) overlap | ⊥|↯|※",
    Contradiction(),
)
constant(
    "clause",
    f"end [of] [all] case | (each|all|both) [of] [these] [<whole>] case|way {_FAILS}"
    " | (neither|no) case|way works | (neither|no) case|way is possible"
    " | this cover|exhausts all case|way | all case is covered|exhausted"
    " | there is no other case|way",
    Contradiction(every_case=True),
)
# A shortfall says no more than that the counts clash.
constant(
    "clause",
    "(some | at least one | one | a | <whole>) [<coloured> | cell] is|remain|stays ['left]"
    " over|'uncovered"
    " | (<all_tiles> | we) can not cover (all [of] <coloured> | each <coloured> | them all | all"
    " of them)"
    " | there is not enough <tiles> | there is too many|few (<coloured> | <tiles>)",
    Contradiction(),
)
constant("clause", "[this|which] contradict [fact [this]]", Contradiction())
constant(
    "clause",
    "<suppose> (<tileable> | [such] [a] tiling (existed|exist | is) | 'so | it [can] is"
    " tiled|tileable | we has one | there is one | we had a tiling)",
    Remark("suppose"),
)
constant(
    "clause",
    "[we] take|consider|fix each|a [<noun>] tiling [of <our_board>]"
    " | let <letter> is a tiling [of <our_board>]",
    Remark("suppose"),
)
constant("clause", "<suppose> not|otherwise|contrary", Remark("suppose not"))
for _pattern in (
    "proof|solution|answer|claim|argument|conclusion|setup|idea|construction|lemma|remark|yes|no|ok|well|counting|paint",
    "question|problem|exercise|step|part <n> | proof of claim",
    "[we|i] [use|give|argue|proceed|show|try] [this|it] [by|with|using] [a]"
    " (contradiction|paint|count|parity|area|weight|case|exhaustion|hand) argument|analysis",
    "(we|i argue|proceed|show [this|it] | proof) by"
    " contradiction|paint|case|construction|exhaustion|count",
    "[we|i] use a 'colouring | [we] split into case | [we] count (<measure> | area)"
    " [in #number way]",
    "it (suffices | is enough) to exhibit|give|find|draw|show (a|one) tiling",
    "each letter [below] (is|marks|denotes|represents | stands for) (a|one) <tile>"
    " | [a] dot|dots is|marks|denotes (<cells> | a hole)",
    "(each cell | all [<whole>] cell) is covered [once] [by one <tile>]"
    " | no [#number] <tiles> overlap | <tiles> not overlap",
    "[this] cover each cell [once] | <all_tiles> cover (each|all cell [of board] [once] | whole"
    " board)",
    "once|after (it|this | this <tile>) is placed | after this|which",
):
    constant("clause", _pattern, Remark())
constant(
    "clause",
    "this cover|exhaust [all] case|way | (these|there) is [all] [<whole>] case|way",
    Remark(),
)
constant(
    "clause",
    "(can not | nothing can) cover (all [of] [them] [<whole>] | them all)",
    Contradiction(),
)
constant(
    "clause",
    "(which|this) is (not enough | too few|many) | (which|this) falls short",
    Contradiction(),
)
constant(
    "clause", "this is possible | [we] start|begin at|with|from top|bottom|left|right", Remark()
)
constant("clause", "this is impossible too", Contradiction())
constant("clause", "claim|result follow", Conclusion(None))
constant("clause", "theorem|proposition | going along top|bottom|first row", Remark())
constant(
    "clause",
    "(which|this) is not allowed | (some | at least one | a | one) <coloured>"
    " (is not | can not is) covered",
    Contradiction(),
)
constant(
    "clause", "[these] [<whole>] <tiles> not overlap | cover all [<whole>] cell", Aside("tiling")
)
constant("clause", "(one | at least one) is missed|'uncovered", Contradiction())
constant("clause", "we not need|use [each] <any_tiles>", Aside("tiling"))

_WORKING = "subtracting|substituting|solving|adding|combining|comparing|simplifying|eliminating"
for _pattern in (
    "so [this] | (this|which) (means|implies|shows|proves | tells us) [this] | meaning [this]",
    "it follows [this] | we conclude|deduce|see|find|get|obtain [this] | whence | from this",
    "this contradiction shows|proves|means [this] | as a result | in conclusion | after which",
    "in this case | either way | in (each|either|both|all) [<whole>] case | in turn",
    "in each|this tiling | in [such] a tiling | in a tiled board | given a tiling | by lemma",
    f"[by] {_WORKING}|dividing|summing [<letter> | these|them|this|both|areas|up]"
    " [[#number] equations] [by <whole>] [first from second] [over all <tiles>]"
    " [give | we get|obtain|find|has]",
    "(comparing|summing) [areas | over <tiles>] [give|show] [this]",
    "(putting|combining|joining) (<these_parts> | these tiling)",
    "this|these [#number] equation|equations give|imply|force [this] | this|which give|force",
    "<tiled> imply|need|force [this]",
):
    constant("link", _pattern, "so")
constant(
    "link",
    "[by] 'counting [<measure> | area] [give|shows | we get|obtain|find|see|has] [this]",
    "count",
)
constant(
    "link", "because | (this|which is | this holds) because | seeing this | when|if we", "because"
)
constant("link", "but | on other hand | though | instead", "but")
for _pattern in (
    "and | plus | with | too | after | first|second|third|lastly | trick|idea|key|point is to|this",
    "by (pigeonhole [principle] | hall ['' s] theorem|condition | parity|area|above|assumption)",
    "by|from [line|lines|step|steps|fact|facts] <whole> {[and] <whole>} | by '( <letter> ')",
    "we has|obtain|need|get",
):
    constant("link", _pattern, "and")
constant("link", "in a tileable board", "so")
constant("link", "in same way", "and")
