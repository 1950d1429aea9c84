"""Talk about a drawing or about the proof itself, which people word in endless ways.

Any run of these words is read as an aside. The lists have no colour and no word for a remainder,
and only talk of partners may deny anything. An aside is let pass only beside a finished proof of
its own sort, and only if its numbers and cells are those of that proof.
"""

from itertools import pairwise, product

from tilecheck.grading.language.matcher import Found, define
from tilecheck.grading.language.rules.formulas import LETTERS
from tilecheck.grading.language.statements import Aside
from tilecheck.grading.language.vocabulary import any_form

_SMALL = """
    a is has we i you it its this these they them their our my one of to by for in on at with and as
    so from into such which where there can how what some first after then following follow below
    above way use used give show shown see take consider make made get obtain find found try simple
    easy direct little bit want need idea trick key approach strategy method plan problem board
    tiling exist possible enough suffice required desired claimed proof proved complete finish yes
    well classic famous instead go goes went come came up out over down along across through when
    while until once again about also but that here me done do did worked work look looked looking
    began begin started start continue continued turn turned nice good easier easiest quick quickly
    finally simply trying tried
"""
_OF_A_TILING = """
    picture drawing diagram example configuration construction pattern layout result table
    illustration letter letters symbol symbols digit label labelled marked group groups connected
    dot dots hole holes cell corner centre removed remaining tile piece domino dominoes dominos
    tromino trominoes triomino triominoes tetromino tetrominoes pentomino pentominoes monomino
    monominoes bar bars straight shaped shape kind copies copy each all both other rest same equal
    different adjacent touch disjoint pairwise once whole entire explicit valid correct concrete
    actual fill tiled tileable cover place placed arrange fit form denote denoted represent
    represented stand stands indicate indicates indicated draw drawn display displayed depicted
    illustrated illustrates exhibit exhibited present presented construct constructed built build
    produce work admit check checked verify verified done around about round pinwheel spiral trial
    error experimenting search hand belong except suitable like pair pairs marks answer reused reuse
    deficient punctured mutilated aztec diamond own consist sought such indeed thing job task
    achieved achieves witness witnesses demonstrates establishes existence row column block half
    halves quarter quarters quadrant quadrants middle top bottom left right side sides edge border
    inside outside rim split divided cutting cut recursively recursive induction golomb paper pencil
    attempts attempt experiment playing fiddling time while few several many more most last only
    neat neatly snake path ring stack stacked standing laying lying next beside against horizontal
    vertical horizontally vertically upright flat parallel repeat repeated rotated mirrored
    version turns managed manage able put drew wrote write written grid sketch image view
    reading read name named uppercase lowercase capital number numbered mean means covered exactly
    count asked question statement needed true holds prove proves proved settle settles shows
    everything ran twice allowed flip flipped others
"""
_OF_THE_PROOF = """
    suppose assumption hypothesis contradiction contrary sake towards toward argument argue proceed
    distinguish according depending case analysis paint counting count parity invariant area stripes
    weighting marking double suitable clever appropriate different miniature mutilated lemma
    observation observations along diagonal colour top bottom left right side start try build step
    fix hall theorem condition pigeonhole principle apply seek look row column edge corner cell move
    moving next upper consider focus turn time
"""
_OF_PARTNERS = """
    each both all no not none nor cell corner neighbour adjacent share tile domino dominoes dominos
    pair paired match matched matching joined cover covered belong lie same different distinct use
    serve disjoint pairwise also own separate other another at once time compete available go round
    around more than pigeonhole principle but
"""
_TOPICS = """
    tiling picture drawing diagram example configuration construction pattern layout result work
    suffice trial way found letter letters dot dots arrange placed place disjoint once tiled
    tileable fill figure 'tile tiles shown follows sketch got like
"""
_HEADINGS = (
    "suppose assumption argument argue proceed distinguish idea trick strategy approach proof"
    " theorem observation observations use apply try start"
    " go work move moving continue begin look focus plan"
)


define(
    "word",
    "|".join(f"{_SMALL} {_OF_A_TILING} {_OF_THE_PROOF} {_OF_PARTNERS}".split()),
    lambda m: m.first_value,
)
define("word", f"{LETTERS}|x|-|''|#name", lambda m: "a")
define("word", "#number|#cell", lambda m: m.first_value)
define(
    "word",
    "(with no | without | no) [gaps|gap|overlaps|overlap or|and [no]] gaps|gap|overlaps|overlap"
    " | no #number [of these|them | <tiles>] overlap | not overlap | non overlapping",
    lambda m: "disjoint",
)
_ABOUT_A_TILING = any_form(f"{_SMALL} {_OF_A_TILING}")
_ABOUT_THE_PROOF = any_form(f"{_SMALL} {_OF_THE_PROOF}")
_ABOUT_PARTNERS = any_form(f"{_SMALL} {_OF_PARTNERS}") - any_form("board tiling")
_WAYS = dict.fromkeys(["horizontal", "horizontally", "flat"], "horizontal")
_WAYS |= dict.fromkeys(["vertical", "vertically", "upright"], "vertical")
_SWEEPING = frozenset(product(any_form("each all"), any_form("board tiling")))
_TOPIC, _HEADING = any_form(_TOPICS), any_form(_HEADINGS)


_PAIRING = any_form(
    "share paired matched belong compete same own different distinct use serve lie in"
)


def _aside(found: Found) -> Aside | None:
    words = {word for word in found.all("word") if isinstance(word, str)}
    numbers = tuple(word for word in found.all("word") if not isinstance(word, str))
    if (
        words <= _ABOUT_THE_PROOF
        and words & _HEADING
        and all(type(n) is int and n < 7 for n in numbers)
    ):
        return Aside("proof")
    if words <= _ABOUT_PARTNERS and words & _PAIRING and not words & any_form("corner"):
        return Aside("partners", numbers)
    sweeping = "tilings" in words or not _SWEEPING.isdisjoint(pairwise(found.all("word")))
    if words <= _ABOUT_A_TILING and words & _TOPIC and not sweeping:
        every = not words.isdisjoint(("all", "each", "every", "only"))
        ways = [(way, every) for word, way in _WAYS.items() if word in words]
        return Aside("tiling", (*numbers, *ways))
    return None


define("aside", "<word> {<word>}", _aside)
