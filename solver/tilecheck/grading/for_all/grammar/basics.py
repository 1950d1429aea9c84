"""Rules under names of their own, beside those for single boards, and the words they share."""

import re

from tilecheck.grading.for_all.expressions import number
from tilecheck.grading.language import matcher
from tilecheck.grading.language.matcher import Action, Found

PREFIX = "all_"
_RULE = re.compile(r"<(?:([a-z_]+):)?([a-z_]+)>")


def define(name: str, pattern: str, action: Action = Found.only) -> None:
    pattern = _RULE.sub(lambda rule: f"<{rule[1] or rule[2]}:{PREFIX}{rule[2]}>", pattern)
    matcher.define(PREFIX + name, pattern, action)


def constant(name: str, pattern: str, value: object) -> None:
    define(name, pattern, lambda _: value)


for _token in ("term", "size", "cell"):
    define(_token, f"#{_token}", lambda found: found.first_value)
constant("term", "one", number(1))
define("cells", "[cell] <cell> {[and|-] [cell] <cell>}", lambda found: found.all("cell"))
define("joined", "<cell> - <cell> {- <cell>}", lambda found: found.all("cell"))
define(
    "tile",
    """[#size] [shaped|straight|'square] (tile|domino|dominoes|dominos|tromino|trominoes|trominos
    | triomino|triominoes|tetromino|tetrominoes|tetrominos|pentomino|pentominoes|bar|bars)""",
    lambda _: True,
)
define("with_tiles", "with|by|using <tile>", lambda _: True)
define("claim", "[same] claim|statement|result|theorem|proposition|assertion", lambda _: True)
define("holds", "'holds|hold|follows | is true|proved|proven|established|shown", lambda _: True)

for _link, _words in {
    "so": """so | which|this|it mean|imply|show|give | it follows | (conclude|deduce|see|get|obtain
        | find|know) | in particular|total|all | in this case
        | (adding|subtracting|substituting|combining|eliminating|rearranging
        | shifting|simplifying|summing) [up] [#term] [first|second|these|this|them|it|both]
        [#term] [equation|equations|case|index] [in|into|from first|second|this|it [equation]]
        [by <term>] [give]
        | (from|by|using|doubling|shifting) (first|second|last|this|these) equation|equations
        | replacing #term by|with #term | counting directly""",
    "because": "'because|since|'as | [which|this] is possible|allowed 'because|since",
    "and": "and|but|while|whereas|however|yet | first|second|'where | on other hand | namely",
}.items():
    constant("link", _words, _link)
