"""Boards as programs print them: nested lists, floats, TRUE and FALSE."""

import re
from bisect import bisect_right
from itertools import accumulate

from tilecheck.board.reading.source import Line, Source

_MATRIX = re.compile(r"\s*\[\s*(?:\[[01,\s]+\][,\s]*){2,}\]\s*")
_STRINGS = re.compile(r"""\s*\[\s*(?:(?:"[^"\n]+"|'[^'\n]+')[,\s]*)+\]\s*""")
_MEMBER = re.compile(r"""\[([01,\s]+)\]|"([^"]+)"|'([^']+)'""")
_SPELT = re.compile(r"(?i)(true|1\.0+(?:e\+0+)?)|false|0\.0+(?:e\+0+)?")
_DECIMAL_ROW = re.compile(r"(?:[01](?:,0+)?)?(?:;(?:[01](?:,0+)?)?)+")
_FIELD = re.compile(r'[^\s,;"]+')


def unwrap_list(source: Source) -> None:
    """Put each row of `[[0, 1], [1, 1]]` or `[".#", "##"]` on a line. Leave other text alone."""
    lines = source.lines
    if not next((line.text.lstrip() for line in lines if line.text.strip()), "").startswith("["):
        return
    text = "\n".join(line.text for line in lines)
    if not _STRINGS.fullmatch(text) and not (
        _MATRIX.fullmatch(text) and not re.search("[01]{2}", text)
    ):
        return
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
    source.lines = []
    for number, member in enumerate(_MEMBER.finditer(text), 1):
        row = member[2] or member[3] or ",".join(re.findall("[01]", member[1]))
        source.lines.append(Line(number, row))
        index = bisect_right(starts, member.start()) - 1
        source.origins[number] = lines[index].number, member.start() + 1 - starts[index]


def shorten_bits(line: Line) -> Line:
    """Write fields of TRUE and FALSE, or of 1.0 and 0.0, as 1 and 0, if most fields are bits."""
    text = line.text
    if ";" in text and _DECIMAL_ROW.fullmatch(text):
        text = re.sub(",0+", "", text)
    if not _SPELT.search(text):
        return line if text == line.text else Line(line.number, text)

    def shorten(field: re.Match[str]) -> str:
        bit = _SPELT.fullmatch(field[0])
        return field[0] if bit is None else "1" if bit[1] else "0"

    short = _FIELD.sub(shorten, text)
    fields = _FIELD.findall(short)
    mostly_bits = 2 * sum(field in ("0", "1") for field in fields) >= len(fields)
    return Line(line.number, short) if mostly_bits else line
