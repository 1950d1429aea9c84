"""The closed lists: synonyms, filler and number words."""

import re
from functools import cache

# The first of each group stands for all of it in a rule.
_GROUPS = """
    cell cells square squares box boxes field fields
    tile tiles piece pieces polyomino polyominoes
    board boards region grid chessboard checkerboard figure shape rectangle floor array strip diamond
    row rows
    column columns col cols
    colour colours
    coloured painted labelled numbered
    paint colour colouring painting recolour stripe
    weight weights value values label labels number numbers entry entries score
    is are be was were being
    has have having receives receive carries carry contains contain containing includes include holds hold got gets get
    cover covers covering occupy occupies occupying take takes use uses hit hits meet meets meeting using comprises comprise spans span intersects
    covered occupied filled taken
    fill fills filling cover covers covering tile 'tiles
    tiled covered filled
    tiling tilings covering coverings arrangement solution dissection
    each every any
    a an
    this that
    these those
    so hence thus therefore consequently then accordingly
    because since as for
    but however yet whereas while although though
    suppose assume say imagine supposing assuming
    show prove claim argue demonstrate
    sum sums total totals add adds adding summing totalling
    equal equals
    fewer less smaller
    more greater larger bigger
    removed missing deleted cut absent gone
    remaining leftover uncovered free empty unused available open
    remain remains
    leave leaves leaving
    give gives giving yield yields yielding assign assigns assigning attach
    need needs require requires needing requiring
    needed required used
    neighbour neighbours partner partners
    adjacent neighbouring touching
    touch touches border borders adjoin
    way ways possibility possibilities option options choice choices placement placements
    case cases subcase subcases
    split splits divide divides cut cuts partition break breaks decompose separate splitting subdivide decomposes breaks dividing cutting partitioning dissect slice separates
    divided split cut partitioned broken decomposed subdivided dissected
    block blocks part parts strip strips band bands rectangle rectangles region regions
    corner corners
    diagonal diagonals
    line lines gridline gridlines
    cross crosses crossing cut cuts straddles straddle
    crossed cut straddled
    force forces forcing
    place put lay placing putting laying position places puts
    placed put laid lying positioned oriented arranged
    lie lies lying sit sits
    fit fits
    contradiction absurd impossible contradictory
    contradict contradicts contradicting
    exist exists
    form forms make makes forming making
    alternately alternating alternate alternates alternatingly alternatively
    cyclically cycling repeating periodically repeatedly repeated
    kind kinds type types sort sorts
    symmetry reflection reflecting rotation rotating mirroring transposing
    symmetric symmetrical analogous similar
    isolate isolates isolating seals encloses strand strands trap traps
    isolated stranded trapped uncoverable stuck surrounded enclosed
    centre central middle
    top upper uppermost topmost
    bottom lower lowest bottommost
    left leftmost
    right rightmost
    integer integers
    multiple multiples
    remainder remainders residue residues
    mod modulo
    weigh weighs
    write writing put enter
    mark marking shade star highlight dot
    number numbers
    count counts counting
"""
_SYNONYMS = {
    group[0]: frozenset(word.lstrip("'") for word in group)
    for group in map(str.split, _GROUPS.strip().splitlines())
}

COLOURS = "black white red blue green yellow grey orange purple pink brown dark light"
OMINOES = {"monomino": 1, "domino": 2, "tromino": 3, "triomino": 3, "tetromino": 4, "pentomino": 5}
MARKED = "marked shaded starred special dotted highlighted chosen good bad"

# These change no meaning. A rule may still ask whether one of them was there.
FILLER = frozenset(
    [
        "the",
        "must",
        "only",
        "exactly",
        "precisely",
        "clearly",
        "obviously",
        "evidently",
        "always",
        "also",
        "just",
        "still",
        "now",
        "next",
        "indeed",
        "again",
        "already",
        "altogether",
        "overall",
        "actually",
        "simply",
        "necessarily",
        "easily",
        "certainly",
        "really",
        "completely",
        "perfectly",
        "fully",
        "entirely",
        "finally",
        "similarly",
        "likewise",
        "moreover",
        "furthermore",
        "here",
        "together",
        "respectively",
        "please",
        "trivially",
        "immediately",
        "unit",
        "individual",
        "possibly",
        "do",
        "does",
        "ever",
        "readily",
        "plainly",
        "merely",
        "naturally",
        "additionally",
        "hereby",
        "eventually",
        "ultimately",
        "specifically",
        "explicitly",
        "usual",
        "standard",
        "ordinary",
        "normal",
        "very",
        "given",
        "'ll",
    ]
)

_MUST = (
    "would have to, will have to, would need to, will need to, has to, have to, needs to, need to, "
    "had to, would, will, should, shall, is forced to, are forced to, is bound to"
)
_NOTHING = (
    "note that, notice that, observe that, recall that, we note that, we notice that, we see that, "
    "we observe that, we know that, we find that, we can see that, it is clear that, of course, "
    "it is easy to see that, it is easy to check that, one can check that, you can check that, "
    "one checks that, we can check that, in total, in fact, in particular, after all, "
    "as well, in turn by, on the one hand, on one hand, at all, by inspection, for example, "
    "for instance, e.g., as usual, in the usual way, in the standard way, in addition, "
    "horizontal or vertical, horizontally or vertically, vertical or horizontal, "
    "placed on the board, between them, put together, taken together, all together, "
    "a direct count shows that, a count shows that, a quick count shows that, one finds that, "
    "one sees that, we remark that, it is easily seen that, it is readily checked that, "
    "inspection shows that, a direct check shows that, it turns out that, by direct count, "
    "by a direct count, in the usual manner, in the usual fashion, by construction, to begin"
    " with, first of all, at once"
)
REWORDED = {
    **dict.fromkeys(_MUST.split(", "), "must"),
    **dict.fromkeys(_NOTHING.split(", "), "clearly"),
    **dict.fromkeys(["i.e.", "that is,", "in other words", "namely", "that is to say"], ", namely"),
    **dict.fromkeys(["w.l.o.g.", "without loss of generality"], "wlog"),
    **dict.fromkeys(["can't", "cannot", "couldn't", "can never"], "can not"),
    **dict.fromkeys(["doesn't", "don't", "won't", "wouldn't", "never"], "not"),
    "isn't": "is not",
    "aren't": "are not",
    "it's": "it is",
    "that's": "that is",
    "there's": "there is",
    "let's": "we",
    "let us": "we",
    "we'll": "we",
    "i'll": "we",
    "we'd": "we must",
    "we've": "we have",
    "could": "can",
    "may": "can",
    "q.e.d": "qed",
    "color": "colour",
    "colors": "colours",
    "colored": "coloured",
    "coloring": "colouring",
    "neighbor": "neighbour",
    "neighbors": "neighbours",
    "neighboring": "neighbouring",
    "center": "centre",
    "gray": "grey",
    "labeled": "labelled",
    "totaling": "totalling",
    "recolor": "recolour",
    "uncolored": "uncoloured",
    "checkered": "chequered",
    "chess board": "chessboard",
    "checker board": "checkerboard",
    "grid line": "line",
    "grid lines": "lines",
    "odd numbered": "odd",
    "even numbered": "even",
    "sub case": "case",
    "each of which": ", each",
    "both of which": ", they both",
    "perfect cover": "tiling",
    "perfect covers": "tilings",
    "a union of disjoint": "a collection of",
    "once more": "again",
    "together with": "and",
    "has been tiled": "is tiled",
    "contrary to": "contradicting",
    "is possible only if": "needs that",
    "can exist only if": "needs that",
    "rather than": ", not",
    "would both have been": "are both",
    "would have been": "must be",
    "at the start": "clearly",
    "to see this": "clearly",
    "is obliged to": "must",
    "checking the eight orientations shows that": "clearly",
    "checking each orientation shows that": "clearly",
    "checking all orientations shows that": "clearly",
    "the existence of a tiling": "a tiling",
    "share a side": "are adjacent",
    "share an edge": "are adjacent",
    "diagonally opposite": "opposite",
    "cut off are": "removed are",
    "non adjacent": "nonadjacent",
    "in the same way,": "similarly,",
    "a direct count gives": "there are",
    "a count gives": "there are",
    "chessboard colour the board": "colour the board like a chessboard",
    "checkerboard colour the board": "colour the board like a chessboard",
    "both of whose": "whose both",
    "were there": "if there is",
    "colour class": "colour",
    "colour classes": "colours",
    "integral": "integer",
    "whole number": "integer",
    "whole numbers": "integers",
    "a single": "one",
    "one single": "one",
    "non negative": "nonnegative",
    "board's": "board",
    "anti diagonal": "antidiagonal",
    "anti diagonals": "antidiagonals",
    "faultline": "fault line",
}

# "However it is placed" adds nothing to "each tile".
ANY_PLACE = re.compile(
    r"""\b(?:
      (?:no\ matter|regardless\ of|whichever|whatever|however|wherever|whether)
      (?:\ (?:how|where|which|way|and|or))*
      \ (?:(?:it|they)\ (?:(?:is|are)\ )?|(?:we|you|one)\ )
      (?:(?:placed?|places|put|puts|lies?|la(?:y|id)|turn(?:ed)?|rotated?|oriented|positioned|flipped
        |reflected|clearly|or|and|it|them|on\ the\ board|down)\b\ ?)+(?!\ ?(?:an?|the|one|any|down)\b)
    | (?:regardless\ of|whatever|in\ (?:any|every|either|each|all))
      (?:\ (?:its|their|the|of|possible))*\ (?:orientation|position|placement|direction)s?
      (?:\ (?:and|or)\ (?:orientation|position)s?)?(?=\ ?(?:,|$|cover|an?\ |the\ |each|every))
    | whether\ clearly
    | whether\ (?:it\ is\ )?an?\ [\w\ ]{1,20}\ or\ an?\ \w+(?=,)
    | in\ all(?=\ ?(?:,|$|there|we|the\ tiles))
    )""",
    re.VERBOSE,
)

# Any form of these verbs will do where a rule has one.
_VERBS = """obtain get use take consider apply find show see conclude reach deduce follow imply mean
    prove lead end fail work exhibit draw present choose try look start begin focus examine pair go
    land carry contribute consist appear occur exceed differ match agree belong receive call make let
    define denote represent satisfy admit produce complete finish exhaust overlap account arrange
    distinguish argue proceed suffice remove repeat share stay become come display indicate illustrate
    depict check verify construct build stand achieve demonstrate establish subtract compare solve"""


def _forms(verb: str) -> frozenset[str]:
    third = verb[:-1] + "ies" if verb[-1] == "y" else verb + "es" * (verb[-1] in "hso") or verb
    stem = verb.removesuffix("e") if verb != "see" else verb
    return frozenset([verb, verb + "s", third, stem + "ing", verb + verb[-1] + "ing"])


for _verb in _VERBS.split():
    _SYNONYMS[_verb] = _SYNONYMS.get(_verb, frozenset()) | _forms(_verb)

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}


def synonyms(word: str) -> frozenset[str]:
    return _SYNONYMS.get(word) or frozenset([word])


# These are passed over only when a sentence cannot be read with them. Leaving one out never turns
# a false claim into a true one about the same cells and tiles.
_SPARE = """such, remaining, whole, entire, single, possible, directly, own, all, both, that, however,
    either, else, there, we, these, its, our, their, total, up, out, down, below, above, too, then,
    so, desired, required, deficient, punctured, mutilated, parallel, disjoint,
    pairwise, distinct, resulting, available, particular, actual, combined, each time, thereby, yet,
    of board, on board, in board, from board, of grid, of region, of rectangle, of this board,
    of our board, of figure, of a tiling, of tiling, of any tiling, in a tiling, in tiling,
    in any tiling, in every tiling, in such a tiling, in this tiling, in this colouring,
    under this colouring, with this colouring, of them, of cells, of squares, in turn, as shown,
    in this way, this way, in manner, in fashion, in way, at this point, in succession, in order,
    successively, one after other, by definition, by hypothesis, by assumption, as before, as above,
    among them, at same time, used, involved, in question, in use, left, to be, any more, anymore,
    by itself, alone, with no gaps, without gaps, in all, set, being, been, rotated, possibly rotated, few, on its own, at first, to do it, on this board, of either kind, of any kind, of either type, of all cells, initially, say, letter, from here, all of, in place, available, free, in a domino tiling, in a supposed tiling, in either case, in both cases, either way, for a tiling, suitable, supposed, hypothetical, purported, that lies on board, that fits, which fits, lying on board, this time, of diamond, of aztec diamond, of square, in board, here, sole, true, unbroken, in fact, perfect, proper, in pairs, in sum, on their own, from it, of it, in it, on it, for it, one by one, step by step, for now, consecutive, straight away, in any case, in each case"""
SPARE = frozenset(tuple(phrase.split()) for phrase in _SPARE.split(","))


@cache
def any_form(words: str) -> frozenset[str]:
    """These words and all their synonyms."""
    return frozenset().union(*[synonyms(word.lstrip("'")) for word in words.split()])
