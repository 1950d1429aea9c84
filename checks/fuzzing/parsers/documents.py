"""Students' files as text, Markdown, LaTeX, HTML and Word, up to where the answers are found."""

import io
import zipfile
from functools import cache

from checks.fuzzing.parser import NAME, ROOT, Parser, Sample, texts
from tilecheck import Unreadable, load_assignment
from tilecheck.grading.documents import read_document
from tilecheck.grading.questions import Paper
from tilecheck.grading.sections import split_answers

_LATEX = r"""\documentclass{article}
\newcommand{\cell}[2][1]{(#1,#2)} \def\no{no tiling}
\begin{document}
\section*{Question 1}
\begin{enumerate}[(a)] \item Cover $\cell{2}$, so $2^{n} \le \frac{4}{2}$. % why
\item \sout{Wrong.} There is \no. \verb|aa| \end{enumerate}
\begin{tabular}{|c|c|} \hline \multicolumn{2}{c}{a} \\ b & b \end{tabular}
\begin{verbatim}
aab
\end{verbatim}
\end{document}
"""
_HTML = """<!doctype html><html><body><h2>Question 1</h2>
<ol start="2" type="a"><li value="3">Colour it &amp; count &#51;0.<br><s>No.</s></li></ol>
<table><tr><td colspan="2">a</td><td rowspan="2">b</td></tr><tr><td>c</td><td></td></tr></table>
<pre>aab
ccb</pre><p style="display:none">2<sup>n</sup> <img class="equation_image" alt="x^2"></p>
</body></html>
"""
_WORD = """<w:p><w:r><w:t>Question 1</w:t><w:br/><w:tab/><w:sym w:char="F0B4"/></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr></w:p>
<w:p><w:r><w:rPr><w:strike/><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r></w:p>
<w:p><m:oMath><m:sSup><m:e><m:r><m:t>2</m:t></m:r></m:e><m:sup/></m:sSup></m:oMath></w:p>
<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge w:val="restart"/></w:tcPr>
<w:p><w:r><w:t>a</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
"""
_SCHEMAS = "http://schemas.openxmlformats.org"


def _documents() -> list[Sample]:
    found = [Sample(_LATEX, "tex"), Sample(_HTML, "html"), Sample(_WORD, "docx")] * 2
    for suffix in ("md", "txt", "tex"):
        found += [Sample(text, suffix) for text in texts(f"examples/problem-set/class/*.{suffix}")]
    return found


def _as_word(body: bytes) -> bytes:
    start = (
        f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" '
        f'xmlns:m="{_SCHEMAS}/officeDocument/2006/math"><w:body>'
    )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("word/document.xml", start.encode() + body + b"</w:body></w:document>")
    return buffer.getvalue()


@cache
def _paper() -> Paper:
    return load_assignment(ROOT / "examples/problem-set/problems.toml").paper()


def _read(data: bytes, suffix: str) -> str:
    name = f"{NAME}.{suffix}"
    try:
        document = read_document(name, _as_word(data) if suffix == "docx" else data)
    except Unreadable as error:  # the marker puts the file's name in front
        return error.cause
    split = split_answers(_paper(), name, document.lines)
    return f"{suffix} {'#' * len(split.answers)} {split.guessed} {document.unread} {split.stray}"


DOCUMENTS = Parser(_documents, _read, ("grading/documents/*.py", "grading/headings.py"))
