"""The closed lists of synonyms, names and number words."""

from functools import cache

# The first of each group stands for all of it in a rule.
_GROUPS = """
    cell cells square squares box boxes field fields;
    tile tiles piece pieces polyomino polyominoes;
    board boards region grid chessboard checkerboard figure shape rectangle floor array strip
        diamond;
    row rows;
    we i;
    column columns col cols;
    colour colours;
    coloured painted labelled numbered;
    paint colour colouring painting recolour stripe;
    weight weights value values label labels number numbers entry entries score;
    is are be was were being;
    has have having receives receive carries carry contains contain containing includes include
        holds hold got gets get;
    cover covers covering occupy occupies occupying take takes use uses hit hits meet meets meeting
        using comprises comprise spans span intersects;
    covered occupied filled taken;
    fill fills filling cover covers covering tile 'tiles;
    tiled covered filled;
    tiling tilings covering coverings arrangement solution dissection;
    each every any;
    a an;
    this that;
    these those;
    so hence thus therefore consequently then accordingly;
    because since as for;
    but however yet whereas while although though;
    suppose assume say imagine supposing assuming;
    show prove claim argue demonstrate;
    sum sums total totals add adds adding summing totalling;
    equal equals;
    fewer less smaller;
    more greater larger bigger;
    removed missing deleted cut absent gone;
    remaining leftover uncovered free empty unused available open;
    remain remains;
    leave leaves leaving;
    give gives giving yield yields yielding assign assigns assigning attach;
    need needs require requires needing requiring;
    needed required used;
    neighbour neighbours partner partners;
    adjacent neighbouring touching;
    touch touches border borders adjoin;
    way ways possibility possibilities option options choice choices placement placements;
    case cases subcase subcases;
    split splits divide divides cut cuts partition break breaks decompose separate splitting
        subdivide decomposes dividing cutting partitioning dissect slice separates;
    divided split cut partitioned broken decomposed subdivided dissected;
    block blocks part parts strip strips band bands rectangle rectangles region regions;
    corner corners;
    diagonal diagonals;
    line lines gridline gridlines;
    cross crosses crossing cut cuts straddles straddle;
    crossed cut straddled;
    force forces forcing;
    place put lay placing putting laying position places puts;
    placed put laid lying positioned oriented arranged;
    lie lies lying sit sits;
    fit fits;
    contradiction absurd impossible contradictory;
    contradict contradicts contradicting;
    exist exists;
    form forms make makes forming making;
    alternately alternating alternate alternates alternatingly alternatively;
    cyclically cycling repeating periodically repeatedly repeated;
    kind kinds type types sort sorts;
    symmetry reflection reflecting rotation rotating mirroring transposing;
    symmetric symmetrical analogous similar;
    isolate isolates isolating seals encloses strand strands trap traps;
    isolated stranded trapped uncoverable stuck surrounded enclosed;
    centre central middle;
    top upper uppermost topmost;
    bottom lower lowest bottommost;
    left leftmost;
    right rightmost;
    integer integers;
    multiple multiples;
    remainder remainders residue residues;
    mod modulo;
    weigh weighs;
    write writing put enter;
    mark marking shade star highlight dot;
    number numbers;
    count counts counting;
"""
# Any form of these verbs will do where a rule has one.
_VERBS = """
    obtain get use take consider apply find show see conclude reach deduce follow imply mean prove
    lead end fail work exhibit draw present choose try look start begin focus examine pair go land
    carry contribute consist appear occur exceed differ match agree belong receive call make let
    define denote represent satisfy admit produce complete finish exhaust overlap account arrange
    distinguish argue proceed suffice remove repeat share stay become come display indicate
    illustrate depict check verify construct build stand achieve demonstrate establish subtract
    compare solve
"""

COLOURS = "black white red blue green yellow grey orange purple pink brown dark light"
OMINOES = {"monomino": 1, "domino": 2, "tromino": 3, "triomino": 3, "tetromino": 4, "pentomino": 5}
MARKED = "marked shaded starred special dotted highlighted chosen good bad"

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}


def _forms(verb: str) -> frozenset[str]:
    third = verb[:-1] + "ies" if verb[-1] == "y" else verb + "es" * (verb[-1] in "hso") or verb
    stem = verb.removesuffix("e") if verb != "see" else verb
    return frozenset([verb, verb + "s", third, stem + "ing", verb + verb[-1] + "ing"])


_SYNONYMS = {
    group[0]: frozenset(word.lstrip("'") for word in group)
    for group in map(str.split, _GROUPS.split(";")[:-1])
}
_SYNONYMS |= {verb: _SYNONYMS.get(verb, frozenset()) | _forms(verb) for verb in _VERBS.split()}


def synonyms(word: str) -> frozenset[str]:
    return _SYNONYMS.get(word) or frozenset([word])


@cache
def any_form(words: str) -> frozenset[str]:
    """These words and all their synonyms."""
    return frozenset().union(*[synonyms(word.lstrip("'")) for word in words.split()])
