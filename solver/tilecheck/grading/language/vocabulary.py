"""The closed lists: synonyms, filler and number words."""

# The first of each group stands for all of it in a rule.
_GROUPS = """
    cell cells square squares box boxes field fields
    tile tiles piece pieces polyomino polyominoes
    board boards region grid chessboard checkerboard figure shape rectangle floor
    row rows
    column columns col cols
    colour colours
    coloured painted labelled numbered
    paint colour colouring painting recolour
    weight weights value values label labels number numbers entry entries score
    is are be was were being
    has have having contains contain containing includes include holds hold got gets get
    cover covers covering occupy occupies occupying take takes use uses hit hits meet meets
    covered occupied filled
    fill fills filling cover covers covering tile 'tiles
    tiled covered filled
    tiling tilings covering coverings arrangement solution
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
    removed missing deleted cut absent
    remaining leftover uncovered free empty unused available open
    remain remains
    leave leaves leaving
    give gives giving yield yields assign assigning
    need needs require requires needing requiring
    needed required used
    neighbour neighbours partner partners
    adjacent neighbouring touching
    touch touches border borders adjoin
    way ways possibility possibilities option options choice choices placement placements
    case cases subcase subcases
    split splits divide divides cut cuts partition break breaks decompose separate splitting
    divided split cut partitioned broken decomposed
    block blocks part parts strip strips band bands rectangle rectangles region regions
    corner corners
    diagonal diagonals
    line lines gridline gridlines
    cross crosses crossing cuts straddles straddle
    crossed cut straddled
    force forces forcing
    place put lay placing putting laying
    placed put laid lying positioned oriented
    lie lies lying sit sits
    fit fits
    contradiction absurd impossible contradictory
    contradict contradicts contradicting
    exist exists
    form forms make makes forming
    alternately alternating alternate alternates alternatingly alternatively
    cyclically cycling repeating periodically repeatedly repeated
    kind kinds type types sort sorts
    symmetry reflection reflecting rotation rotating mirroring transposing
    symmetric symmetrical analogous similar
    isolate isolates isolating strand strands trap traps
    isolated stranded trapped uncoverable stuck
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
MARKED = "marked shaded starred special dotted highlighted chosen good bad"

# These change no meaning. A rule may still ask whether one of them was there.
FILLER = frozenset(
    """the must only exactly precisely clearly obviously evidently always also just still now next
    indeed again already altogether overall actually simply necessarily easily certainly really
    completely perfectly fully entirely finally similarly likewise moreover furthermore here
    together respectively please trivially immediately unit individual possibly do does ever
    usual standard ordinary normal very given 'll""".split()
)

_MUST = (
    "would have to, will have to, would need to, will need to, has to, have to, needs to, need to, "
    "had to, would, will, should, shall, is forced to, are forced to, is bound to"
)
_NOTHING = (
    "note that, notice that, observe that, recall that, we note that, we notice that, we see that, "
    "we observe that, we know that, we find that, we can see that, it is clear that, of course, "
    "it is easy to see that, it is easy to check that, one can check that, you can check that, "
    "one checks that, we can check that, in total, in all, in fact, in particular, after all, "
    "as well, in turn by, on the one hand, on one hand, at all, by inspection, for example, "
    "for instance, e.g., as usual, in the usual way, in the standard way, in addition, "
    "no matter how it is placed, no matter where it is placed, however it is placed, "
    "wherever it is placed, wherever it lies, however it lies, wherever you put it, "
    "wherever we put it, wherever we place it, however we place it, however you place it, "
    "no matter how we place it, no matter where we put it, no matter how you place it, "
    "no matter where it lies, no matter how it lies, in any orientation, in any position, "
    "in every orientation, in either orientation, regardless of orientation, "
    "whatever its orientation, whatever its position, whichever way it lies, "
    "whichever way it is turned, however it is turned, whether horizontal or vertical, "
    "horizontal or vertical, whether it is horizontal or vertical, horizontally or vertically, "
    "placed on the board, between them, put together, taken together, all together, a total of, "
    "a single count shows that, by construction, to begin with, first of all, at once"
)
REWORDED = {
    **dict.fromkeys(_MUST.split(", "), "must"),
    **dict.fromkeys(_NOTHING.split(", "), "clearly"),
    **dict.fromkeys(["i.e.", "that is,", "in other words", "namely", "that is to say"], ", namely"),
    **dict.fromkeys(["w.l.o.g.", "without loss of generality"], "wlog"),
    **dict.fromkeys(["can't", "cannot", "couldn't", "can never"], "can not"),
    **dict.fromkeys(["doesn't", "don't", "won't", "wouldn't", "never"], "not"),
    **{"isn't": "is not", "aren't": "are not", "it's": "it is", "that's": "that is"},
    **{"there's": "there is", "let's": "we", "let us": "we", "we'll": "we", "i'll": "we"},
    **{"we'd": "we must", "we've": "we have", "could": "can", "may": "can", "q.e.d": "qed"},
    **{"color": "colour", "colors": "colours", "colored": "coloured", "coloring": "colouring"},
    **{"neighbor": "neighbour", "neighbors": "neighbours", "neighboring": "neighbouring"},
    **{"center": "centre", "gray": "grey", "labeled": "labelled", "totaling": "totalling"},
    **{"recolor": "recolour", "uncolored": "uncoloured", "checkered": "chequered"},
    **{"chess board": "chessboard", "checker board": "checkerboard", "grid line": "line"},
    **{"grid lines": "lines", "odd numbered": "odd", "even numbered": "even", "sub case": "case"},
    **{"whole number": "integer", "whole numbers": "integers", "a single": "one"},
    **{"one single": "one", "non negative": "nonnegative", "board's": "board"},
    **{
        "anti diagonal": "antidiagonal",
        "anti diagonals": "antidiagonals",
        "faultline": "fault line",
    },
}

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}


def synonyms(word: str) -> frozenset[str]:
    return _SYNONYMS.get(word) or frozenset([word])
