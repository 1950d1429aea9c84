"""Word documents (.docx): the body as it shows with every tracked change accepted."""

import itertools
import re
import zipfile
from collections import Counter
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from tilecheck.grading.documents import zips
from tilecheck.grading.documents.document import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    Document,
    grouped,
    refusal,
    span,
    table_lines,
    too_deep,
    too_long,
    typeset,
)

MAX_XML = 8 * 2**20  # bytes in one part, unpacked
MAX_ELEMENTS = 200_000

_SIGNS = {"br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
_GONE = {"del", "moveFrom", "Fallback"}
_UNREAD = dict.fromkeys(("drawing", "pict", "object", "contentPart"), "a picture")
_UNREAD |= dict.fromkeys(("footnoteReference", "endnoteReference"), "a footnote")
_UNREAD["altChunk"] = "another document"
# The font Symbol has a numbering of its own.
_SYMBOLS = {"B4": "×", "B9": "≠", "A3": "≤", "B3": "≥", "BA": "≡", "2D": "-", "D7": "·", "5C": "∴"}
_SCRIPTS = {"superscript": "^", "subscript": "_"}
_FORMULAS = {"f": "/", "sSup": "^", "sSub": "_"}
_ROW_OF_LETTERS = re.compile(r"[A-Z.][a-z.]+|[A-Z.](?: [a-z.])+")


class _Builder(TreeBuilder):
    """Leaves out namespaces, which differ between editions of the format, and stops bombs."""

    depth = count = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self.depth, self.count = self.depth + 1, self.count + 1
        if self.depth > MAX_DEPTH:
            raise too_deep()
        if self.count > MAX_ELEMENTS:
            raise refusal(f"has more than the limit of {MAX_ELEMENTS:,} XML elements")
        return super().start(_local(tag), {_local(key): value for key, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(_local(tag))

    def doctype(self, *_: object) -> None:
        raise refusal("declares XML entities, which no word processor does")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _part(archive: zipfile.ZipFile, pattern: str) -> Element | None:
    for member in archive.infolist():
        if re.fullmatch(pattern, member.filename):
            parser = XMLParser(target=_Builder())
            data = zips.read_member(archive, member, MAX_XML)
            try:
                for start in range(0, len(data), 4096):  # expat finishes a piece before it stops
                    parser.feed(data[start : start + 4096])
                root: Element = parser.close()
            except (ParseError, LookupError, ValueError):
                raise refusal("is damaged or cut short") from None
            return root
    return None


def read_word(data: bytes) -> Document:
    with zips.open_zip(data) as archive:
        body = _part(archive, r"word/document\d*\.xml")
        if body is None:
            raise refusal("is a spreadsheet, a slide show or a document other than .docx")
        numbered = body.find(".//numPr") is not None
        reader = _Reader(_part(archive, r"word/numbering\.xml") if numbered else None)
    document = typeset([reader.text(body).removesuffix("\n")])
    return Document(_uncapitalised(document.lines), reader.unread)


def _uncapitalised(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Word gives each paragraph a capital letter, which would cut a drawn tile in two.

    >>> _uncapitalised(("Proof", "Aab", "Ccb"))
    ('Proof', 'aab', 'ccb')
    """
    mended: list[str] = []
    for width, run in itertools.groupby(lines, lambda x: _ROW_OF_LETTERS.fullmatch(x) and len(x)):
        rows = list(run)
        cut = width and any(re.match(r"(?i)([a-z]) ?\1", row) for row in rows)
        mended += map(str.lower, rows) if cut and len(rows) > 1 else rows
    return tuple(mended)


def _value(element: Element, path: str, default: str = "") -> str:
    found = element.find(path)
    return default if found is None else found.get("val", "on")


def _is_on(element: Element, path: str) -> bool:
    return _value(element, path, "off") not in ("0", "false", "off")


class _Reader:
    def __init__(self, numbering: Element | None) -> None:
        self.unread = ""
        self.numbering = Element("numbering") if numbering is None else numbering
        self.counts: Counter[str] = Counter()
        self.room = MAX_CHARACTERS  # for the copies that merged cells make

    def text(self, element: Element) -> str:
        tag = element.tag
        if tag in _GONE or tag.endswith("Pr"):
            return ""
        if tag in _UNREAD:
            self.unread = _UNREAD[tag]
            return ""
        if tag == "t":
            return element.text or ""
        if tag == "sym":
            return _SYMBOLS.get(element.get("char", "")[-2:].upper(), "\ufffd")
        if tag in _SIGNS:
            return _SIGNS[tag]
        if tag == "tbl":
            return self._table(element)
        if tag == "m":
            rows = [[self.text(entry) for entry in row] for row in element.findall("mr")]
            return "\n".join(["", *table_lines(rows), ""])
        parts = [self.text(child) for child in element if not child.tag.endswith("Pr")]
        if tag == "p":
            return self._paragraph(element, "".join(parts))
        if tag == "r":
            return _run(element, "".join(parts))
        return _formula(element, parts)

    def _paragraph(self, paragraph: Element, text: str) -> str:
        if paragraph.find("pPr/rPr/del") is not None:  # its end is deleted, so it joins the next
            return text
        text = text.strip("\n")
        if not text.strip():
            return "\n"
        level = re.fullmatch("(?i)heading ?([1-6])", _value(paragraph, "pPr/pStyle"))
        hashes = "#" * int(level[1]) + " " if level else ""
        return f"{hashes}{self._label(paragraph)}{text}\n"

    def _label(self, paragraph: Element) -> str:
        """The number that Word puts before an item of a list, such as "2." or "Question 2"."""
        name, level = _value(paragraph, "pPr/numPr/numId"), _value(paragraph, "pPr/numPr/ilvl", "0")
        if not (name.isdecimal() and level == "0"):
            return ""
        kind = _value(self.numbering, f"num[@numId='{name}']/abstractNumId")
        path = f"abstractNum[@abstractNumId='{kind}']/lvl[@ilvl='0']"
        style = self.numbering.find(path) if kind.isdecimal() else None
        if style is None or _value(style, "numFmt") != "decimal":
            return ""
        number = span(_value(style, "start")) + self.counts[name]
        self.counts[name] += 1
        return _value(style, "lvlText")[:40].replace("%1", str(number)) + " "

    def _table(self, table: Element) -> str:
        rows: list[list[str]] = [[]]
        for row in table.findall("tr") + table.findall("sdt/sdtContent/tr"):
            if row.find("trPr/del") is not None:
                continue
            before = _value(row, "trPr/gridBefore", "0")
            cells = [""] * (span(before) if before != "0" else 0)
            for cell in (each for part in row for each in part.findall("sdtContent/tc") or [part]):
                if cell.tag != "tc":
                    continue
                text = self.text(cell).strip()
                if _value(cell, "tcPr/vMerge") in ("on", "continue"):
                    text = "".join(rows[-1][len(cells) : len(cells) + 1])
                shade = cell.find("tcPr/shd")
                if not text or (shade is not None and shade.get("fill") not in ("auto", "FFFFFF")):
                    self.unread = self.unread or "a table with shaded or empty cells"
                across = span(_value(cell, "tcPr/gridSpan"))
                self.room -= across * (len(text) + 1)
                if self.room < 0:
                    raise too_long()
                cells += [text] * across
            rows.append(cells)
        return "".join(f"{line}\n" for line in table_lines(rows))


def _run(run: Element, text: str) -> str:
    if any(_is_on(run, f"rPr/{style}") for style in ("strike", "dstrike", "vanish")):
        return ""
    sign = _SCRIPTS.get(_value(run, "rPr/vertAlign"))
    return (
        sign + grouped(text) if sign and text.strip() not in ("", "st", "nd", "rd", "th") else text
    )


def _formula(element: Element, parts: list[str]) -> str:
    """One piece of an equation. What has no plain spelling keeps a sign, and so is not misread."""
    tag, text = element.tag, "".join(parts)
    if tag in _FORMULAS:
        return _FORMULAS[tag].join(map(grouped, parts))
    if tag == "d":
        if element.find("e/m") is not None:
            return text
        inside = _value(element, "dPr/sepChr", "|").join(parts)
        return _value(element, "dPr/begChr", "(") + inside + _value(element, "dPr/endChr", ")")
    if tag in ("rad", "nary", "sSubSup"):
        sign = {"rad": "√", "nary": _value(element, "naryPr/chr", "∫"), "sSubSup": "^"}[tag]
        return f"{sign}({', '.join(filter(None, parts))})"
    if tag in ("eqArr", "oMathPara"):
        return "\n".join(parts)
    return " ".join(parts) if tag == "func" else text
