"""Sheets as one LaTeX document, for pdflatex, lualatex or xelatex."""

import unicodedata
from collections.abc import Sequence

from tilecheck.api.sheets.layout import GAP, WIDTH, Block, Picture, Sheet
from tilecheck.pictures import tikz

_HEAD = (
    rf"""\documentclass[11pt]{{article}}
\usepackage[textwidth={WIDTH:g}mm, top=20mm, bottom=14mm, headsep=4mm]{{geometry}}
"""
    r"""\usepackage{iftex}
\usepackage{tikz}
% \glyph prints a character's number if the font lacks it, where TeX would stop or skip it.
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
  \protected\def\glyph#1#2{\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\allowbreak\fi}
\else
  % For another script, load fontspec here and choose a font that has it with \setmainfont.
  \protected\def\glyph#1#2{\iffontchar\font"#2 #1\else[U+#2]\allowbreak\fi}
\fi
\pagestyle{myheadings}
\setlength{\parindent}{0pt}
\raggedright
\begin{document}
"""
)
_ROOM_FOR_A_NAME = r"Name: \rule{55mm}{0.4pt}"
_MATHS = {"≤": "leq", "≥": "geq", "≠": "neq", "≡": "equiv", "∈": "in", "∑": "sum", "⋅": "cdot"}
_MORE_ESCAPES = {char: rf"\ensuremath{{\{name}}}" for char, name in _MATHS.items()}
_MORE_ESCAPES |= {char: char + "{}" for char in "-,<>!?"}  # or pairs would be set as one mark
_MORE_ESCAPES |= {"−": r"\ensuremath{-}", "`": r"\textasciigrave{}", "'": r"\textquotesingle{}"}
_MORE_ESCAPES |= {'"': r"\textquotedbl{}"}


def document(sheets: Sequence[Sheet]) -> str:
    return _HEAD + "".join(map(_sheet, sheets)) + "\\end{document}\n"


def escaped(text: str) -> str:
    r"""
    >>> print(escaped(r"50% of \input{x} --"))
    50\% of \textbackslash{}input\{x\} -{}-{}
    """
    return "".join(
        _MORE_ESCAPES.get(char)
        or (
            char.translate(tikz.ESCAPES)
            if char.isascii()
            else f"\\glyph{{{char}}}{{{ord(char):04X}}}%\n{{}}"
        )
        for char in unicodedata.normalize("NFC", text)
    )


def beyond_the_font(text: str) -> str:
    """The first character that is neither Latin nor common punctuation, if there is one."""
    usual = {*_MORE_ESCAPES, *"–—‘’“”„…€•"}
    return next((c for c in unicodedata.normalize("NFC", text) if c > "ž" and c not in usual), "")


def _sheet(sheet: Sheet) -> str:
    """The student is named at the head of each page after the first."""
    title, student = escaped(sheet.title), escaped(sheet.student)
    return (
        f"\\markright{{{student}}}\\setcounter{{page}}{{1}}\\thispagestyle{{empty}}\n"
        f"\\parbox[b]{{0.55\\textwidth}}{{\\raggedright\\Large\\bfseries {title}}}%\n"
        f"\\parbox[b]{{0.45\\textwidth}}{{\\raggedleft {student or _ROOM_FOR_A_NAME}}}\n"
        "\\par\\smallskip\\hrule\\medskip\n"
        f"{{\\footnotesize {escaped(sheet.advice)}\\par}}\n"
        f"{''.join(map(_question, sheet.blocks))}\\clearpage\n"
    )


def _question(block: Block) -> str:
    words = f"\\textbf{{{escaped(block.heading)}}} ({block.points})\\par\\nopagebreak\\smallskip\n"
    words += "".join(f"\\mbox{{}}{escaped(line)}\\par\n" for line in block.lines)
    if block.tiles:
        tiles = "\\hspace{4mm}\\allowbreak\n".join(map(_tile, block.tiles))
        words += f"\\nopagebreak\\medskip{{\\footnotesize\\lineskip=2mm\n{tiles}\\par}}\n"
    board = _picture(block.board)
    if not block.beside:
        return f"\\bigskip\n{words}\\nopagebreak\\medskip\n{board}\\par\n"
    width = WIDTH - GAP - block.board.width
    return (
        f"\\bigskip\n\\hbox to\\textwidth{{\\begin{{minipage}}[t]{{{width:.1f}mm}}\\raggedright\n"
        f"{words}\\end{{minipage}}\\hfill\\raisebox{{\\dimexpr 3mm-\\height}}{{{board}}}}}\n"
    )


def _tile(picture: Picture) -> str:
    rows = f"{_picture(picture)}\\\\\n{escaped(picture.caption)}"
    return f"\\begin{{tabular}}[b]{{@{{}}l@{{}}}}{rows}\\end{{tabular}}"


def _picture(picture: Picture) -> str:
    return f"\\resizebox{{{picture.width:.1f}mm}}{{!}}{{%\n{tikz.draw(picture.figure).rstrip()}}}"
