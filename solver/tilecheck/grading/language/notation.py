"""The notation in which the rules of the language are written.

word         that word, or any of its synonyms in `vocabulary.py`
'word        that very word
a b          one after the other
a|b          either word; (a b | c) is either phrase
[a]  {a}     at most once, and any number of times
<rule>       what another rule matches, found under its name; <name:rule> renames it
^word  ^,    a filler word, or a pause, was passed over just here
~            there is no pause just here
"""

from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree

_NOTATION = r"""
    ?choice: sequence (" | " sequence)*
    ?sequence: item (" " item)*
    ?item: WORDS -> words
        | RULE -> rule
        | PASSED -> passed
        | "~" -> tight
        | "(" choice ")"
        | "[" choice "]" -> optional
        | "{" choice "}" -> repeated
    RULE.2: /<[a-z_]+(:[a-z_]+)?>/
    PASSED.2: /\^([a-z]+|,)/
    WORDS: /('[^ |]|[^ |()\[\]{}~])+(\|('[^ |]|[^ |()\[\]{}~])+)*/
"""


class Pattern(NamedTuple):
    op: str
    args: tuple[Any, ...]


@cache
def _reader() -> Lark:
    return Lark(_NOTATION, start="choice", parser="lalr", lexer="basic")


def _built(tree: Tree[Token]) -> Pattern:
    parts = [str(part) if isinstance(part, Token) else _built(part) for part in tree.children]
    return Pattern(str(tree.data), tuple(parts))


def read_pattern(text: str) -> Pattern:
    """
    >>> [part.op for part in read_pattern("[so] there is|are <number>").args]
    ['optional', 'words', 'words', 'rule']
    """
    return _built(_reader().parse(" ".join(text.split())))
