"""The closed lists of words that are passed over, or put another way, before any rule is tried."""

import re

# These change no meaning. A rule may still ask whether one of them was there.
_FILLER = """
    'll actually additionally again already also altogether always certainly clearly completely do
    does easily entirely eventually ever evidently exactly explicitly finally fully furthermore
    given here hereby immediately indeed individual just likewise merely moreover must naturally
    necessarily next normal now obviously only ordinary overall perfectly plainly please possibly
    precisely readily really respectively similarly simply specifically standard still the together
    trivially ultimately unit usual very
"""
_NOTHING = """
    a count shows that, a direct check shows that, a direct count shows that,
    a quick count shows that, after all, as usual, as well, at all, at once,
    at the start, between them, by a direct count, by construction, by direct count, by inspection,
    checking all orientations shows that, checking each orientation shows that,
    checking the eight orientations shows that, e.g., first of all, for example, for instance,
    horizontal or vertical, horizontally or vertically, in addition, in fact, in particular,
    in the standard way, in the usual fashion, in the usual manner, in the usual way,
    inspection shows that, it is clear that, it is easily seen that, it is easy to check that,
    it is easy to see that, it is readily checked that, it turns out that, note that, notice that,
    observe that, of course, on one hand, on the one hand, one can check that, one checks that,
    one finds that, one sees that, placed on the board, recall that,
    to begin with, to see this, vertical or horizontal, we can check that, we can see that,
    we find that, we know that, we note that, we notice that, we observe that, we remark that,
    we see that, you can check that
"""
_MUST = """
    are forced to, had to, has to, have to, is bound to, is forced to, is obliged to, need to,
    needs to, shall, should, will, will have to, will need to, would, would have to, would need to
"""
_REWORDED = """
    i.e. = , namely; that is, = , namely; in other words = , namely; namely = , namely;
    that is to say = , namely; w.l.o.g. = wlog; without loss of generality = wlog; can't = can not;
    cannot = can not; couldn't = can not; can never = can not; doesn't = not; don't = not;
    won't = not; wouldn't = not; never = not; isn't = is not; aren't = are not; it's = it is;
    that's = that is; there's = there is; let's = we; let us = we; we'll = we; i'll = we;
    we'd = we must; we've = we have; could = can; may = can; q.e.d = qed; color = colour;
    colors = colours; colored = coloured; coloring = colouring; neighbor = neighbour;
    neighbors = neighbours; neighboring = neighbouring; center = centre; gray = grey;
    labeled = labelled; totaling = totalling; recolor = recolour; uncolored = uncoloured;
    checkered = chequered; chess board = chessboard; checker board = checkerboard; grid line = line;
    grid lines = lines; odd numbered = odd; even numbered = even; sub case = case;
    each of which = , each; both of which = , they both; perfect cover = tiling;
    perfect covers = tilings; a union of disjoint = a collection of; once more = again;
    together with = and; has been tiled = is tiled; contrary to = contradicting;
    is possible only if = needs that; can exist only if = needs that; rather than = , not;
    would both have been = are both; would have been = must be;
    the existence of a tiling = a tiling; share a side = are adjacent; share an edge = are adjacent;
    diagonally opposite = opposite; cut off are = removed are; non adjacent = nonadjacent;
    in the same way, = similarly,; a direct count gives = there are; a count gives = there are;
    chessboard colour the board = colour the board like a chessboard;
    checkerboard colour the board = colour the board like a chessboard; both of whose = whose both;
    were there = if there is; colour class = colour; colour classes = colours; integral = integer;
    whole number = integer; whole numbers = integers; a single = one; one single = one;
    non negative = nonnegative; board's = board; anti diagonal = antidiagonal;
    anti diagonals = antidiagonals; faultline = fault line; all together = altogether;
    in total = altogether; put together = altogether; taken together = altogether
"""
# These are passed over only when a sentence cannot be read with them.
_SPARE = """
    above, actual, all, all of, alone, among them, any more, anymore, as above, as before, as shown,
    at first, at same time, at this point, available, been, being, below, both, by assumption,
    by definition, by hypothesis, by itself, combined, consecutive, deficient, desired, directly,
    disjoint, distinct, down, each time, either, either way, else, entire, few, for a tiling,
    for it, for now, free, from board, from here, from it, here, however, hypothetical,
    in a domino tiling, in a supposed tiling, in a tiling, in all, in any case, in any tiling,
    in board, in both cases, in each case, in either case, in every tiling, in fact, in fashion,
    in it, in manner, in order, in pairs, in place, in question, in succession, in such a tiling,
    in sum, in this colouring, in this tiling, in this way, in tiling, in turn, in use, in way,
    initially, involved, its, left, letter, lying on board, mutilated, of a tiling, of all cells,
    of any kind, of any tiling, of aztec diamond, of board, of cells, of diamond, of either kind,
    of either type, of figure, of grid, of it, of our board, of rectangle, of region, of square,
    of squares, of them, of this board, of tiling, on board, on it, on its own, on their own,
    on this board, one after other, one by one, our, out, own, pairwise, parallel, particular,
    perfect, possible, possibly rotated, proper, punctured, purported, remaining, required,
    resulting, rotated, say, set, single, so, sole, step by step, straight away, successively, such,
    suitable, supposed, that, that fits, that lies on board, their, then, there, thereby, these,
    this time, this way, to be, to do it, too, total, true, unbroken, under this colouring, up,
    used, we, which fits, whole, with no gaps, with this colouring, without gaps, yet,
    side by side, all side by side, to make a domino, without overlapping, another, off
"""


def _listed(text: str, separator: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(separator)]


FILLER = frozenset(_FILLER.split())
SPARE = frozenset(tuple(phrase.split()) for phrase in _listed(_SPARE, ","))
REWORDED = dict.fromkeys(_listed(_NOTHING, ","), "clearly")
REWORDED |= dict.fromkeys(_listed(_MUST, ","), "must")
REWORDED |= dict(pair.split(" = ") for pair in _listed(_REWORDED, ";"))

# "However it is placed" adds nothing to "each tile".
ANY_PLACE = re.compile(
    r"""\b(?:
      (?:no\ matter|regardless\ of|whichever|whatever|however|wherever|whether)
      (?:\ (?:how|where|which|way|and|or))*
      \ (?:(?:it|they)\ (?:(?:is|are)\ )?|(?:we|you|one)\ )
      (?:(?:placed?|places|put|puts|lies?|la(?:y|id)|turn(?:ed)?|rotated?|oriented|positioned
        |flipped|reflected|clearly|or|and|it|them|on\ the\ board|down)\b\ ?)+
      (?!\ ?(?:an?|the|one|any|down)\b)
    | (?:regardless\ of|whatever|in\ (?:any|every|either|each|all))
      (?:\ (?:its|their|the|of|possible))*\ (?:orientation|position|placement|direction)s?
      (?:\ (?:and|or)\ (?:orientation|position)s?)?(?=\ ?(?:,|$|cover|an?\ |the\ |each|every))
    | whether\ clearly
    | whether\ (?:it\ is\ )?an?\ [\w\ ]{1,20}\ or\ an?\ \w+(?=,)
    | in\ all(?=\ ?(?:,|$|there|we|the\ tiles))
    )""",
    re.VERBOSE,
)
