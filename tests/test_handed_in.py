"""Real proofs, from each kind of file to a mark and to a class's summary."""

import html

import pytest

from sample_proofs import CHESSBOARD
from submissions import docx, paragraphs, pdf
from tilecheck.api.classes import grade_class
from tilecheck.api.submissions import grade

ASSIGNMENT = """
title = "Dominoes"
[[question]]
board = "8x8"
remove = "(1,1),(8,8)"
[[question]]
board = "3x4"
"""
LINES = f"""Name: Student 1
Question 1
{CHESSBOARD}\
Question 2
Here is a tiling:
aabc
ddbc
eeff
So the board can be tiled."""
LATEX = r"""\documentclass{article}
\usepackage{amsthm}
\title{Homework 3}\author{Student 1}
\begin{document}
\maketitle
\section{Question 1}
\begin{proof}
Colour the board like a chessboard, with $(1,1)$ black. % as in class
The board has $30$ black cells and $32$ white
cells. Every tile covers \emph{one} black cell and \emph{one} white cell.
\begin{enumerate}
  \item Suppose there is a tiling.
  \item So the tiles cover as many black cells as white cells.
  \item Contradiction, because $30 \neq 32$. \hfill $\square$
\end{enumerate}
\end{proof}
\section{Question 2}
Here is a tiling:
\[ \begin{array}{|c|c|c|c|} \hline
a & a & b & c \\ \hline
d & d & b & c \\ \hline
e & e & f & f \\ \hline
\end{array} \]
$\therefore$ the board can be tiled. $\blacksquare$
\end{document}
"""
WRITERS = {
    "text": lambda edit: edit(LINES).encode("utf-16"),
    "markdown": lambda edit: edit(LINES).replace("Question", "\n## Question").encode(),
    "latex": lambda edit: edit(LATEX).encode(),
    "html": lambda edit: "".join(
        f"<p>{html.escape(line)}</p>\n" for line in edit(LINES).split("\n")
    ).encode(),
    "word": lambda edit: docx(paragraphs(*edit(LINES).split("\n"))),
    "pdf": lambda edit: pdf(edit(LINES).replace("chessboard", "chess-\nboard").split("\n")),
}


def miscount(text):
    return text.replace("30", "31")


@pytest.fixture
def assignment(tmp_path):
    (tmp_path / "hw.toml").write_text(ASSIGNMENT)
    return tmp_path / "hw.toml"


@pytest.mark.parametrize("kind", WRITERS)
def test_every_format_earns_the_same(assignment, kind):
    assert grade(assignment, WRITERS[kind](str)).score == 1
    flawed = grade(assignment, WRITERS[kind](miscount))
    assert [mark.status for mark in flawed.marks] == ["rejected", "accepted"]
    assert flawed.score == grade(assignment, miscount(LINES).encode()).score


@pytest.mark.parametrize(("source", "line"), [(LINES, 4), (LATEX, 9)], ids=["text", "latex"])
def test_feedback_names_the_line_of_the_students_file(assignment, source, line):
    lines = grade(assignment, miscount(source).encode()).as_dict()["lines"]
    assert next(each["line"] for each in lines if each["verdict"] == "false") == line


def test_the_summary_counts_mistakes_and_quotes_what_was_not_understood(assignment, tmp_path):
    texts = [LINES, miscount(LINES), miscount(LINES), f"{LINES}\nAnyone would <see> that."]
    (tmp_path / "class").mkdir()
    for number, text in enumerate(texts):
        (tmp_path / f"class/s{number}.txt").write_text(text)
    graded = grade_class(assignment, tmp_path / "class", tmp_path / "out")
    assert graded.as_dict()["mistakes"]["miscount"] == 2
    assert "A count or a sum is wrong (2 students)" in str(graded)
    summary = (tmp_path / "out/summary.html").read_text("utf-8")
    assert "15: Anyone would &lt;see&gt; that." in summary
