"""Take off what Markdown, LaTeX and word processors add to a sentence."""

import re

LIST_MARK = re.compile(r"\s*(?:>\s*)*(?:(?:\(?\d{1,4}[.)]|\(?[a-z]\)|\([ivx]+\)|[-*+•◦▪–])\s+)?")
_HEADING = re.compile(r"#{1,6}\s+")
_WRAPPER = re.compile(
    r"\\(?:text\w*|math\w+|emph|operatorname|mbox|underline|boxed)\s*\{([^{}]*)\}"
)
_FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
_MODULUS = re.compile(r"\\pmod\s*\{?\s*(\d+)\s*\}?")
_COMMAND = re.compile(r"\\([a-zA-Z]+|.|$)")
_SUBSCRIPT = re.compile(r"(?<=\b[a-zA-Z])_\{?(\w)\}?")
_REFERENCE = re.compile(
    r"(?:(?<=contradicting )|(?<=contradicts )|(?<=[Bb]y ))(\d{1,2})\)"
)  # to an item "2)"
_EMPHASIS = re.compile(r"\*\*+|(?<![\w)])\*(?=\S)|(?<=\S)\*(?![\w(])|[`$_\"“”]")
_COMMANDS = {
    **dict.fromkeys(["left", "right", "quad", "qquad", "displaystyle", "item", "hfill"], " "),
    **dict.fromkeys([*",;:! ()[]\\", "", "noindent"], " "),
    **dict.fromkeys(["dots", "ldots", "cdots"], "..."),
    **dict.fromkeys(["qed", "square", "blacksquare", "Box"], " qed "),
    **dict.fromkeys(["Rightarrow", "implies", "therefore", "Longrightarrow"], " so "),
    **dict.fromkeys(["le", "leq", "leqslant"], "≤"),
    **dict.fromkeys(["ge", "geq", "geqslant"], "≥"),
    **dict.fromkeys(["ne", "neq"], "≠"),
    **dict.fromkeys(["mod", "bmod"], " mod "),
    "times": "×",
    "cdot": "*",
    "div": "/",
    "equiv": "≡",
    "not": " not ",
    "pm": "±",
    "lfloor": "⌊",
    "rfloor": "⌋",
    "lceil": "⌈",
    "rceil": "⌉",
    "in": " in ",
    "lt": "<",
    "gt": ">",
    "mid": "∣",
    "nmid": "∤",
    "{": "{",
    "}": "}",
    "#": "#",
}


def plain(line: str) -> str:
    r"""
    >>> plain(r"3. **So** $2a \equiv \frac{50}{2} \pmod{4}$.").split()
    ['So', '2a', '≡', '(50)/(2)', 'mod', '4', '.']
    """
    line = line.strip()
    for mark in (_HEADING, LIST_MARK):
        if found := mark.match(line):
            line = line[found.end() :]
    if "\\" in line:
        line = _WRAPPER.sub(r" \1 ", line)
        line = _MODULUS.sub(r" mod \1 ", _FRACTION.sub(r"(\1)/(\2)", line))
        line = _COMMAND.sub(lambda found: _COMMANDS.get(found[1], found[0]), line)
    line = _REFERENCE.sub(r"\1", line)
    return _EMPHASIS.sub("", _SUBSCRIPT.sub(r"\1", line)).strip()
