"""Talk that earns nothing and is passed over.

Each remark is true in general, or is about the proof's own shape. Where it says that cases are
complete or that parts fit, the kernel checks just that, whether or not it is said.
"""

from tilecheck.grading.for_all.grammar.basics import constant
from tilecheck.grading.for_all.statements import Remark

_ANYWHERE = """
    proof|solution|answer | as follows | like this|so | in this way;
    [which|it] may|might be empty | possibly empty | if necessary|needed
    | one of which may be empty;
    fix|take|choose [any] #term | take|consider|fix [any|such] 'board | for [sake of] contradiction;
    case #term ^: | [this] is [one|such] tiling | by inspection | in steps of #term;
    [which|this] is possible|allowed | by euclid lemma;
    product of #term odd number is odd | prime divides product divides one of factors;
    (take|consider|distinguish) [#term] case [on|for|by] [parity|remainder of] [#term] [mod #term |
    on division by #term];
    there is [only|exactly] #term case|way [to cover (first|left column|end | it)];
    these is all case | [these|#term] case (cover all [#term [and #term]] [way|tiling]
    | is exhaustive);
    each #term [and #term] fall|falls|is under|in|into one of [following|these] [#term] case;
    removed cell is|lie in [exactly] one of (them | these | [#term] 'squares|quadrants|block);
    one of (them | these | [#term] 'squares|quadrants|block) has removed cell;
    whichever cell is removed | wherever removed cell is | treat covered cell as removed;
    hypothesis allows removed cell to be anywhere;
    [these] block not overlap [and [together] [they] (cover|fill each|all cell
    | cover|fill 'board | make up 'board)];
    pairing [off|up] consecutive cell | adjacent|consecutive cell has different|opposite colour;
    consecutive cell|number is (adjacent | in adjacent cell);
    each step [of tour] moves to adjacent cell;
"""
_OF_STRIPS = """
    its mirror image count | there is no other way|case | no other <tile> fit [there];
    [these] [#term] case is (disjoint | exhaustive) [and (disjoint | exhaustive
    | cover all tiling)];
    each tiling (fall|falls|is|lie in|into | belong to) exactly one [of these] case
    | no tiling is counted twice;
    first|initial|starting values is | for first|initial|starting values | sum counts|case;
    empty tiling [count] | use no tile | [use] one [single] vertical <tile> | after reflection|flip;
    look at left|right end | it is [either] vertical or horizontal | by symmetry
    | #cell is taken|covered|removed;
"""

for _rule, _patterns in (("clause", _ANYWHERE), ("strip", _OF_STRIPS)):
    for _pattern in _patterns.split(";")[:-1]:
        constant(_rule, _pattern, Remark())
