"""Each kind of file comes out as the same plain lines, or is refused with the reason."""

import random
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from submissions import PNG, docx, paragraphs, pdf, run, zipped
from tilecheck import Unreadable
from tilecheck.grading.documents import read_document


def lines_of(data, name="answer"):
    document = read_document(name, data if isinstance(data, bytes) else data.encode())
    return [line for line in document.lines if line.strip()]


def unread(data, name="answer"):
    return read_document(name, data if isinstance(data, bytes) else data.encode()).unread


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_keeps_its_lines_however_it_was_saved(encoding, ending):
    lines = ("“Proof”", "", "  a 2×3 block, and 3 < 4 > 2", "aab.")
    assert read_document("a.pdf", ending.join(lines).encode(encoding)).lines == lines


def test_markdown_keeps_its_line_numbers():
    source = "<!-- a\nnote -->\n$$\\begin{array}{cc}\na & a \\\\\nb & b\n\\end{array}$$\nSo 50% do."
    document = read_document("a.md", source.encode())
    assert document.lines == ("", "", "a a", "b b", "", "", "So 50% do.")
    assert unread("So ![my tiling](tiling.png)", "a.md") == "a picture"


LATEX = r"""\documentclass{article}
\newcommand{\cell}[2]{$(#1,#2)$} \def\bw{black and white}
\title{Homework}\author{Student 1}
\begin{document}\maketitle
\section*{Question 1}
\begin{proof} % So there is no tiling.
Colour \cell{1}{2} \emph{\bw}. % why not
\begin{enumerate}
  \item So $2a \equiv \frac{50}{2} \pmod{4}$ and $2^{n+1} \not= 50\%$.
  \item \sout{Wrong.}Right~\mystery{sign}.
\end{enumerate}
\iffalse Not this. \fi
\end{proof}
\begin{tabular}{|c|c|c|} \hline
a & a & \\
\hline
\multicolumn{2}{c}{b} & c \\ \hline
\end{tabular}
\begin{verbatim}
 a%b.
\end{verbatim}
Done.
\end{document}
Scratch work.
"""


def test_latex_keeps_the_numbers_of_its_lines():
    lines = read_document("saved-as.txt", LATEX.encode()).lines
    assert {number: line for number, line in enumerate(lines, 1) if line} == {
        5: "# Question 1",
        7: "Colour (1,2) black and white.",
        9: "1. So 2a ≡ 50/2 (mod 4) and 2^(n+1) ≠ 50%.",
        10: "2. Right \\mystery sign.",
        14: "a a .",
        15: "b b c",
        20: " a%b.",
        22: "Done.",
    }


def test_latex_problems_are_numbered():
    source = r"\begin{problem} a \end{problem}\begin{problem}{4} b \end{problem}\question[5] c"
    assert lines_of(source, "a.tex") == ["Question 1", "a", "Question 4", "b", "Question 3", "c"]


@pytest.mark.parametrize(
    "source",
    [r"\includegraphics[width=3cm]{a}", r"\begin{tikzpicture}\draw (0,0);\end{tikzpicture}"],
)
def test_latex_pictures_are_noticed(source):
    assert (lines_of(f"So {source}", "a.tex"), unread(source, "a.tex")) == (["So"], "a picture")


def test_a_canvas_text_box():
    page = """<!DOCTYPE html><html><head><title>Problem 2: Student 1</title></head><body>
    <h1>Problem 2: Student 1</h1>
    <div style="width: 600px"><p>So&nbsp;30 <img class="equation_image" alt="LaTeX: \\ne"
      data-equation-content="\\ne"> 32 &amp; 2<sup>3</sup> &lt; <s>7</s>9.</p>
    <p>aab<br>ccb</p><pre>
 .a
 .a</pre><ol start="2"><li><p>First<li>\\(2\\times3\\)</ol><ul><li>Third</li></ul>
    <table><tr><td colspan=2>a<td rowspan=2>b<tr><td>&nbsp;<td><p>c</p></table>
    <script>alert(1)</script><!-- no --></div></body></html>"""
    assert lines_of(page) == [
        *("So 30 ≠ 32 & 2^3 < 9.", "aab", "ccb", " .a", " .a"),
        *("2. First", "3. 2×3", "Third", "a a b", ". c b"),
    ]


@pytest.mark.parametrize(
    ("page", "what"),
    [
        ('<p>See <img src="a.png" alt="So it tiles"></p>', "a picture"),
        ('<p><a href="files/7">my proof</a></p>', "a link"),
        ('<p><img alt="LaTeX: 1+1"></p>', ""),
        ('<table><tr><td bgcolor="red">a</table>', "a table with shaded or empty cells"),
    ],
)
def test_what_a_page_has_besides_text(page, what):
    assert unread(page, "a.html") == what


def test_word():
    def cell(text, style=""):
        return f"<w:tc><w:tcPr>{style}</w:tcPr>{paragraphs(text)}</w:tc>"

    def maths(tag, text):
        return f"<m:{tag}><m:r><m:t>{text}</m:t></m:r></m:{tag}>"

    wide, start = '<w:gridSpan w:val="2"/>', '<w:vMerge w:val="restart"/>'
    item = f'<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>{run("Yes")}</w:p>'
    body = f"""{item * 2}
    <w:p>{run("So ")}<w:del><w:r><w:delText>31</w:delText><w:br/></w:r></w:del>
      <w:ins>{run("30")}</w:ins>{run("0", "<w:strike/>")}{run("!", '<w:strike w:val="0"/>')}
      <w:r><w:br/><w:sym w:font="Symbol" w:char="F0B9"/></w:r></w:p>
    <w:p><m:oMath><m:f>{maths("num", "𝑎+1")}{maths("den", "2")}</m:f><m:r><m:t>=</m:t></m:r>
      <m:d>{maths("e", "1,2")}</m:d></m:oMath></w:p>
    <w:tbl><w:tr>{cell("a", wide)}{cell("b", start)}</w:tr>
      <w:tr>{cell("")}{cell("c")}{cell("", "<w:vMerge/>")}</w:tr></w:tbl>
    {paragraphs("Aab…", "Ccb…")}"""
    numbering = """<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/>
      <w:lvlText w:val="Question %1."/></w:lvl></w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
    assert lines_of(docx(body, numbering=numbering), "a.txt") == [
        *("Question 1. Yes", "Question 2. Yes", "So 30!", "≠", "(a+1)/2=(1,2)"),
        *("a a b", ". c b", "aab...", "ccb..."),
    ]
    assert unread(docx("<w:p><w:r><w:drawing/></w:r></w:p>")) == "a picture"


def test_pdf():
    first = [(750, "Student 1, Homework"), "A \ufb01ne chess-", "board, and an L-", "tromino."]
    document = pdf([*first, (60, "1")], [(750, "Student 1, Homework"), "2", (60, "Page 2 of 2")])
    expected = ["Student 1, Homework", "A fine chessboard,", "and an L-tromino.", "2"]
    assert (lines_of(document), unread(document)) == (expected, "")
    assert lines_of(pdf(["Question 1", "1"], password="")) == ["Question 1", "1"]
    printed = pdf(["1", (770, "5/3/25, 3:13 PM Mine"), (20, "file:///a.html 1/1")])
    assert lines_of(printed) == ["1"]
    headed = pdf(*([(750, f"Solution to problem {n}"), "So."] for n in (1, 2)))
    assert len(lines_of(headed)) == 4
    assert unread(pdf(["So", b"0 0 9 9 re S " * 12])) == "a picture or a ruled table"
    power = b"BT /F 12 Tf 72 600 Td (2) Tj /F 7 Tf 7 4 Td (10) Tj ET"
    assert unread(pdf([power])) == "a power or a fraction"


ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
REFUSED = {
    "is a picture": lambda: PNG,
    "is a photo": lambda: b"\0\0\0\x18ftypheic",
    "old Word document": lambda: b"\xd0\xcf\x11\xe0" + bytes(99),
    "rich text": lambda: b"{\\rtf1 So}",
    "not text": lambda: random.Random(1).randbytes(999),
    "is damaged": lambda: docx(paragraphs("So"))[:-30],
    "damaged or cut short": lambda: docx("<w:p>"),
    "other than .docx": lambda: zipped({"mimetype": "text", "content.xml": "<a/>"}),
    "XML entities": lambda: docx(paragraphs("&b;"), ENTITIES),
    "limit of 8 MiB": lambda: docx(" " * 2**23),
    "200,000 XML elements": lambda: docx("<w:p/>" * 200_001),
    "deeper than the limit": lambda: docx("<w:p>" * 200 + "</w:p>" * 200),
    "deeper than the limit of 100": lambda: b"<div>" * 200 + b"</div>",
    "100 levels": lambda: b"\\item " + b"a^{" * 200,
    "unusual method": lambda: zipped({"word/document.xml": "<a/>"}, zipfile.ZIP_BZIP2),
    "macros": lambda: b"\\item \\def\\a{\\a\\a\\a\\a\\a\\a\\a\\a}\\a",
    "1,000,000 characters": lambda: b"a" * 1_000_001,
    "no text in it": lambda: pdf([b"0 0 9 9 re f"]),
    "password": lambda: pdf(["So"], password="secret"),
    "PDF that is damaged": lambda: pdf(["So"])[:200],
    "50 pages": lambda: pdf(*[["So"]] * 51),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_give_the_reason(cause):
    with pytest.raises(Unreadable) as refusal:
        read_document("answer.txt", REFUSED[cause]())
    assert cause in refusal.value.cause


PIECES = r"""\begin{array} \end{array} \begin{enumerate} \end{enumerate} \item \def \newcommand \a {
} [ ] & \\ % $ ^ #1 \frac \not \multicolumn \verb| \begin{verbatim} \section \begin \end \question
<table> </table> <tr> <td> <ol> <li> <pre> </p> <math> <sup> &#0; &#3; \( \) <![ 7 a"""


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", "\n"])), st.sampled_from(["tex", "html"]))
def test_broken_markup_is_read_or_refused(pieces, suffix):
    try:
        lines = read_document(f"a.{suffix}", "".join(pieces).encode()).lines
    except Unreadable:
        return
    assert all("\n" not in line and "\0" not in line for line in lines)
