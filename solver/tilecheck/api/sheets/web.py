"""Sheets as one HTML file that needs no other."""

from collections.abc import Sequence
from html import escape

from tilecheck.api.sheets.layout import GAP, WIDTH, Block, Picture, Sheet
from tilecheck.pictures import svg

_STYLE = f"""
@page {{ margin: 16mm 18mm; }}
body {{ margin: 0; font: 11pt/1.35 Georgia, serif; color: #000; background: #fff; }}
.sheet {{ width: {WIDTH:g}mm; margin: 0 auto; table-layout: fixed; border-collapse: collapse; }}
.sheet + .sheet {{ break-before: page; }}
@media screen {{ .sheet {{ margin: 15mm auto 30mm; }} }}
td {{ padding: 0; overflow-wrap: anywhere; }}
header {{ display: flex; justify-content: space-between; align-items: baseline; gap: {GAP:g}mm;
  border-bottom: 0.4pt solid; padding-bottom: 1.5mm; margin-bottom: 3mm; }}
h1 {{ font-size: 14pt; margin: 0; }}
h2 {{ font-size: 11pt; margin: 0 0 1.5mm; break-after: avoid; }}
h2 span {{ font-weight: normal; }}
p {{ margin: 0 0 2mm; }}
.advice, figcaption {{ font-size: 8.5pt; }}
section {{ margin-top: 5mm; break-inside: avoid; }}
.beside {{ display: flex; gap: {GAP:g}mm; align-items: flex-start; }}
.beside > div {{ flex: 1; min-width: 0; }}
.tiles {{ display: flex; flex-wrap: wrap; align-items: flex-end; gap: 2mm 4mm; margin: 2mm 0; }}
figure {{ margin: 0; break-inside: avoid; }}
svg {{ display: block; width: var(--width); height: auto; }}
"""


def document(sheets: Sequence[Sheet]) -> str:
    head = '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
    head += f"<title>{escape(sheets[0].title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
    return head + "".join(map(_sheet, sheets)) + "</body>\n</html>\n"


def _sheet(sheet: Sheet) -> str:
    """A table, since browsers repeat its head if a sheet runs on to a second page."""
    student = escape(sheet.student) or "Name: " + "_" * 24
    return (
        '<table class="sheet" role="presentation">\n<thead><tr><td><header>'
        f"<h1>{escape(sheet.title)}</h1><bdi>{student}</bdi></header></td></tr></thead>\n"
        f'<tbody><tr><td><p class="advice">{escape(sheet.advice)}</p>\n'
        f"{''.join(map(_question, sheet.blocks))}</td></tr></tbody>\n</table>\n"
    )


def _question(block: Block) -> str:
    start = '<section class="beside">' if block.beside else "<section>"
    return (
        f"{start}<div><h2>{escape(block.heading)} <span>({block.points})</span></h2>\n"
        f"<p>{'<br>'.join(map(escape, block.lines))}</p>\n"
        f'<div class="tiles">{"".join(map(_figure, block.tiles))}</div></div>\n'
        f"{_figure(block.board)}</section>\n"
    )


def _figure(picture: Picture) -> str:
    caption = f"<figcaption>{escape(picture.caption)}</figcaption>" * bool(picture.caption)
    drawing = svg.draw(picture.figure)
    return f'<figure style="--width: {picture.width:.1f}mm">{drawing}{caption}</figure>'
