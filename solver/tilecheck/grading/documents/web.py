"""HTML, as the text boxes of course platforms write it."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from tilecheck.grading.documents.document import (
    MAX_CHARACTERS,
    MAX_DEPTH,
    Document,
    grouped,
    span,
    table_lines,
    too_deep,
    too_long,
    typeset,
)
from tilecheck.grading.documents.latex import plain_formula

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
_BLOCKS = {"blockquote", "caption", "center", "dd", "div", "dt", "figure", "hr", "li", "p", "pre"}
_BLOCKS |= {"article", "footer", "header", "ol", "section", "ul"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_UNSHOWN = {"del", "s", "script", "strike", "style", "template", "title"}
_PICTURES = {"audio", "canvas", "embed", "iframe", "img", "object", "svg", "video"}
# An element whose end tag may be left out, and the ones that it ends by starting.
_ENDS = {"p": {"p"}, "li": {"li", "p"}, "td": {"td", "th", "p"}, "th": {"td", "th", "p"}}
_ENDS["tr"] = {"tr", "td", "th", "p"}
_HIDDEN = re.compile(r"display:\s*none|line-through")
_FORMULA = re.compile(r"\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]|\$\$(.{1,2000}?)\$\$", re.DOTALL)
_EDGE = "\0"  # of a block: any run of these is one line break


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["_Element | str"] = field(default_factory=list)

    def find(self, *tags: str) -> list["_Element"]:
        """The outermost elements of these kinds inside this one."""
        inner = (child for child in self.children if isinstance(child, _Element))
        return [each for e in inner for each in ([e] if e.tag in tags else e.find(*tags))]

    def words(self) -> str:
        texts = (child if isinstance(child, str) else child.words() for child in self.children)
        return " ".join("".join(texts).split())


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in _ENDS.get(tag, ()):
            self.open.pop()
        element = _Element(tag, {key: value or "" for key, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)
        if len(self.open) > MAX_DEPTH:
            raise too_deep()

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data.replace(_EDGE, ""))


def read_html(text: str) -> Document:
    tree = _Tree()
    # Eight digits are already past the last character, and int() refuses thousands.
    text = re.sub("&#0*([0-9]{1,8})[0-9]*", r"&#\1", text)
    tree.feed(text.replace("<![", "<! ["))  # a browser skips these, and HTMLParser may raise
    tree.close()
    _drop_banner(tree.open[0])
    reader = _Reader()
    return typeset([_lines(reader.text(tree.open[0]))], reader.unread)


def _drop_banner(root: _Element) -> None:
    """Canvas puts the page's title, which the student did not write, above a framed text box."""
    titles = [title.words() for title in root.find("title")]
    for body in root.find("body"):
        parts = [part for part in body.children if isinstance(part, _Element)]
        if [part.tag for part in parts[:2]] == ["h1", "div"] and parts[0].words() in titles:
            parts[0].children.clear()


def _lines(text: str) -> str:
    text = re.sub(f" ?{_EDGE}[ {_EDGE}]*", _EDGE, re.sub("  +", " ", text)).strip(f" {_EDGE}")
    text = re.sub(f"\n?{_EDGE}", "\n", text).replace("\n ", "\n")
    return _FORMULA.sub(lambda found: plain_formula(found[found.lastindex or 0]), text)


class _Reader:
    def __init__(self) -> None:
        self.unread = ""
        self.lists = 0
        self.room = MAX_CHARACTERS  # for the copies that merged cells make

    def text(self, element: _Element | str, kept: bool = False) -> str:
        """`kept` says that spaces and line ends count, as in `<pre>`."""
        if isinstance(element, str):
            return element.replace(" ", "\xa0") if kept else re.sub(r"[ \t\n\f]+", " ", element)
        tag, get = element.tag, element.attributes.get
        style = get("style", "")
        if tag in _UNSHOWN or _HIDDEN.search(style) or "hidden-readable" in get("class", ""):
            return ""
        if tag in ("img", "math") and (formula := _formula(element)):
            return plain_formula(formula)
        if tag in _PICTURES:
            self.unread = "a picture"
            return ""
        if (tag == "a" and get("href", "#")[:1] != "#") or get("http-equiv", "") == "Refresh":
            self.unread = self.unread or "a link"
        if tag == "br":
            return "\n"
        if tag == "table":
            return self._table(element)
        if tag == "ol":
            return self._list(element)
        kept = kept or tag == "pre" or "white-space:pre" in style.replace(" ", "")
        parts = [self.text(child, kept) for child in element.children]
        return _joined(tag, parts)

    def _list(self, element: _Element) -> str:
        indent = "\xa0\xa0" * self.lists
        self.lists += 1
        number, parts = span(element.attributes.get("start")), []
        for child in element.children:
            text = self.text(child)
            if isinstance(child, _Element) and child.tag == "li":
                text = f"{_EDGE}{indent}{number}. {text.lstrip(' ' + _EDGE)}"
                number += 1
            parts.append(text)
        self.lists -= 1
        return _joined("ol", parts)

    def _table(self, table: _Element) -> str:
        rows: list[dict[int, str]] = [{} for _ in table.find("tr")]
        for at, row in enumerate(table.find("tr")):
            column = 0
            for cell in row.find("td", "th"):
                get, text = cell.attributes.get, _lines(self.text(cell))
                if "background" in get("style", "") or get("bgcolor") or not text.strip():
                    self.unread = self.unread or "a table with shaded or empty cells"
                while column in rows[at]:
                    column += 1
                across = span(get("colspan"))
                for spanned in rows[at : at + span(get("rowspan"))]:
                    self.room -= across * (len(text) + 1)
                    if self.room < 0:
                        raise too_long()
                    spanned.update(dict.fromkeys(range(column, column + across), text))
        grid = [[row.get(at, "") for at in range(max(row, default=-1) + 1)] for row in rows]
        captions = [self.text(caption) for caption in table.find("caption")]
        return _EDGE.join(["", *captions, *table_lines(grid), ""])


def _formula(element: _Element) -> str:
    """The LaTeX behind an equation's image, or behind MathML."""
    get = element.attributes.get
    if element.tag == "math":
        return get("alttext") or "".join(note.words() for note in element.find("annotation"))
    alt = get("alt", "")
    marked = alt.startswith("LaTeX:") or re.search("equation_image|texrender", get("class", ""))
    return get("data-equation-content") or (alt.removeprefix("LaTeX:") if marked else "")


def _joined(tag: str, parts: list[str]) -> str:
    text = "".join(parts)
    if tag in _HEADINGS and text.strip():
        return f"{_EDGE}{'#' * int(tag[1])} {text.strip()}{_EDGE}"
    if tag in _BLOCKS:
        text = text.removeprefix("\n") if tag == "pre" else text
        return f"{_EDGE}{text}{_EDGE}"
    if tag in ("sup", "sub") and text.strip() not in ("", "st", "nd", "rd", "th"):
        return ("^" if tag == "sup" else "_") + grouped(text)
    if tag in ("mfrac", "msup", "msub"):
        sign = {"mfrac": "/", "msup": "^", "msub": "_"}[tag]
        return sign.join(grouped(part) for part in parts if part.strip())
    return f" {text} " if tag == "mtd" else f"{_EDGE}{text}{_EDGE}" if tag == "mtr" else text
