"""From a student's file to plain text that keeps its lines and its grids.

A reader is imported only when a file needs it, since most files are plain text.
"""

import re
from dataclasses import replace

from tilecheck.board.files import decode
from tilecheck.errors import Unreadable
from tilecheck.grading.documents.document import MAX_CHARACTERS, Document, refusal, too_long

_REFUSED = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0": "is a picture",
    rb"....ftyp": "is a photo or a video",
    rb"\xd0\xcf\x11\xe0": "is an old Word document (.doc), or one with a password",
    rb"\{\\rtf": "is rich text (RTF)",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "is an archive of a kind other than zip",
    rb"(?:<\?xml[^>]*>\s*)?(?:<![^>]*>\s*){0,3}<svg\b": "is a picture",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufffd]")
_LATEX = re.compile(
    r"^[ \t]*\\(?:documentclass|(?:sub)?section|item|begin\{(?:document|proof|enumerate|verbatim))",
    re.MULTILINE,
)
_PAGE = re.compile(r"(?i)\s*<(?:!doctype html|\?xml|!--|(?:html|head|body|meta|p|div|h[1-6])\b)")
_CLOSING_TAG = re.compile(r"(?i)</(?:p|div|li|td|pre|span|body)>|<br\s*/?>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_UNSHOWN = re.compile(r"<!--(?:(?!<!--).)*?-->|</?(?:div|center|pre|p)\b[^<>]*>", re.DOTALL)
_IMAGE = re.compile(r"!\[[^\[\]\n]*\][(\[][^()\[\]\n]*[)\]]|<img\b[^<>\n]*>")


def read_document(name: str, data: bytes) -> Document:
    """The content decides the format, and the suffix settles only doubtful cases.

    The cause of an `Unreadable` reads on from the file's name.

    >>> read_document("a.txt", b"<p>Here is a tiling:</p><p>aa<br>bb</p>").lines
    ('Here is a tiling:', 'aa', 'bb')
    """
    for magic, cause in _REFUSED.items():
        if re.match(magic, data, re.DOTALL):
            raise refusal(cause)
    if data.startswith(b"PK\x03\x04"):
        from tilecheck.grading.documents.word import read_word

        return read_word(data)
    if re.search(rb"%PDF-\d\.\d[\r\n ]", data[:1024]):
        from tilecheck.grading.documents.pdf import read_pdf

        return read_pdf(data)
    return _read_text(_decoded(data), name.lower().rpartition(".")[2])


def _decoded(data: bytes) -> str:
    try:
        text = decode(data, "")
    except Unreadable:
        raise refusal("is not text, or is damaged") from None
    start = text[:4096]
    if len(_CONTROLS.findall(start)) > max(2, len(start) // 20) or _is_noise(data, start):
        raise refusal("is not text, or is damaged")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _is_noise(data: bytes, start: str) -> bool:
    """Any bytes with a zero among them may pass for UTF-16, but then they are hardly ASCII."""
    return b"\0" in data and 2 * len(start.encode("ascii", "ignore")) < len(start)


def _read_text(text: str, suffix: str) -> Document:
    if "<" in text and _is_html(text, suffix):
        from tilecheck.grading.documents.web import read_html

        return read_html(text)
    if len(text) > MAX_CHARACTERS:
        raise too_long()
    if "\\" in text and (suffix == "tex" or _LATEX.search(text)):
        from tilecheck.grading.documents.latex import read_latex

        return read_latex(text)
    if "\\begin{" in text:
        from tilecheck.grading.documents.latex import with_plain_grids

        text = with_plain_grids(text)
    if suffix in ("md", "markdown") and "<" in text:
        text = _UNSHOWN.sub(lambda found: "\n" * found[0].count("\n"), text)
    text, pictures = _IMAGE.subn("", text)
    document = Document(tuple(text.split("\n")))
    return replace(document, unread="a picture") if pictures else document


def _is_html(text: str, suffix: str) -> bool:
    if suffix in ("html", "htm", "xhtml"):
        return bool(_TAG.search(text))
    if text.lstrip().startswith("<!--") and suffix in ("md", "markdown"):
        return False
    return bool(_PAGE.match(text) and _CLOSING_TAG.search(text))
