"""What common LaTeX commands and environments come to in plain text."""


def _commands(names: str) -> list[str]:
    return [f"\\{name}" for name in names.split()]


SIGNS = {
    **dict.fromkeys(("{", "}", "$", "$$", "\\(", "\\)", "\\!", "\\-", "\\/", "\\@"), ""),
    **dict.fromkeys(("~", "\\ ", "\\\n", "\\,", "\\;", "\\:", "\\quad", "\\qquad", "\\hfill"), " "),
    **{f"\\{sign}": sign for sign in "%&#_${}"},
    **dict.fromkeys(("``", "''"), '"'),
    **dict.fromkeys(_commands("dots ldots cdots"), "..."),
    **dict.fromkeys(_commands("to rightarrow"), "→"),
    **dict.fromkeys(_commands("implies Rightarrow Longrightarrow"), "⇒"),
    **dict.fromkeys(_commands("ne neq"), "≠"),
    **dict.fromkeys(_commands("le leq leqslant"), "≤"),
    **dict.fromkeys(_commands("ge geq geqslant"), "≥"),
    **dict.fromkeys(_commands("mod bmod"), " mod "),
    **dict.fromkeys(_commands("times texttimes"), "×"),
    "`": "'",
    "--": "-",
    "---": "—",
    "\\and": ", ",
    "\\cdot": "·",
    "\\div": "/",
    "\\equiv": "≡",
    "\\lt": "<",
    "\\gt": ">",
    "\\mid": "|",
    "\\nmid": "∤",
    "\\pm": "±",
    "\\in": "∈",
    "\\therefore": "∴",
    "\\bullet": "•",
    "\\square": "□",
    "\\Box": "□",
    "\\blacksquare": "■",
    "\\lfloor": "⌊",
    "\\rfloor": "⌋",
    "\\colon": ":",
    "\\textendash": "-",
    "\\textquotesingle": "'",
    "\\textless": "<",
    "\\textgreater": ">",
    "\\textbar": "|",
}

# Commands that leave no text, by the number of arguments that go with them. Any further argument
# is read as usual, so those that only set a style are here too.
SILENT = {
    name: count
    for count, names in enumerate(
        (
            """noindent indent centering raggedright maketitle tableofcontents newpage clearpage
            pagebreak bigskip medskip smallskip vfill hline toprule midrule bottomrule hrule qed
            qedhere displaystyle textstyle left right big Big bigl bigr Bigl Bigr bigg nonumber
            notag tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge bf it
            em tt rm sc bfseries itshape ttfamily rmfamily sffamily normalfont text textbf textit
            texttt textrm textsf textsc textup textnormal emph underline mathrm mathbf mathit mathtt
            mathsf mathbb mathcal boldsymbol operatorname mbox fbox boxed ensuremath centerline
            tightlist relax protect today xspace endhead endfirsthead endfoot endlastfoot none
            hrulefill arraybackslash strut makeatletter makeatother caption phantomsection""",
            """documentclass usepackage label vspace hspace pagestyle thispagestyle color textcolor
            title author date thanks cline cmidrule phantom hphantom vphantom sout st cancel tag
            geometry usetikzlibrary theoremstyle hypersetup ytableausetup noalign linespread
            lhead chead rhead lfoot cfoot rfoot pagenumbering hypertarget""",
            "setlength addtolength setcounter newtheorem rule",
            "definecolor newenvironment renewenvironment",
        )
    )
    for name in _commands(names)
}
DEFINITIONS = set(_commands("newcommand renewcommand providecommand DeclareMathOperator def"))
BREAKS = {"\\\\", "\\[", "\\]", *_commands("newline linebreak tabularnewline cr")}
FRACTIONS = set(_commands("frac tfrac dfrac"))
HEADINGS = {"\\chapter": 1, "\\section": 1, "\\subsection": 2, "\\subsubsection": 3}
ACCENTS = {"\\'": "\u0301", "\\`": "\u0300", '\\"': "\u0308", "\\^": "\u0302", "\\~": "\u0303"}
UNREAD = {
    **dict.fromkeys(_commands("includegraphics includepdf tikz ydiagram"), "a picture"),
    **dict.fromkeys(_commands("cellcolor rowcolor"), "a table with shaded cells"),
    **dict.fromkeys(_commands("input include"), "another file"),
    "\\footnote": "a footnote",
}

# Environments, by the number of arguments that are not text.
GRIDS = {"array": 1, "tabular": 1, "longtable": 1, "tabularx": 2, "ytableau": 0, "smallmatrix": 0}
GRIDS |= {f"{bracket}matrix": 0 for bracket in ("", "p", "b", "B", "v", "V")}
BOXES = {"minipage": 1, "multicols": 1, "alignat": 1, "spacing": 1}
PICTURES = {"tikzpicture", "picture", "pspicture", "asy"}
LISTS = {"enumerate", "itemize", "description"}
PROBLEMS = {"problem", "question", "exercise", "prob", "homeworkProblem"}
CLAIMS = {"claim", "theorem", "proposition", "lemma"}
