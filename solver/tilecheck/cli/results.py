"""Deliver a result: its files first, and then its report."""

import json
import os
from dataclasses import dataclass

import tilecheck
from tilecheck.api.drawing import check_drawable, lacks_graphviz
from tilecheck.cli import options, outputs, streams
from tilecheck.errors import printable

Result = tilecheck.Report | tilecheck.Holes | tilecheck.Packed

_PICTURES = {
    ".svg": "svg",
    ".tex": "tex",
    ".tikz": "tikz",
    ".txt": "text",
    ".ans": "text",
    ".dot": "dot",
    ".gv": "dot",
}
_GET_GRAPHVIZ = "apt install graphviz, brew install graphviz, or winget install graphviz"


@dataclass(frozen=True)
class Delivery:
    certificate: str | None
    picture: str | None
    as_json: bool
    colour: bool | None
    only_ascii: bool

    @property
    def format(self) -> str:
        return "" if self.picture is None else outputs.format_from_suffix(self.picture, _PICTURES)

    def load(self, source: str, cell: str | None, remove: list[str] | None) -> tilecheck.Board:
        """Read the board, and refuse before the work starts if a file could not be written."""
        outputs.check_outputs(
            {"--certificate": self.certificate, "--picture": self.picture}, source
        )
        format = self.format
        board = options.load(source, cell, remove)
        if format:
            check_drawable(board, format)
        return board

    def deliver(self, result: Result) -> None:
        try:  # the files come first, so that a closed pipe cannot cost them
            self._save(result)
        except tilecheck.Unreadable:  # nor may a full disk cost the answer
            self._show(result)
            raise
        self._show(result)

    def _save(self, result: Result) -> None:
        if self.certificate is not None and not isinstance(result, tilecheck.Holes):
            if (text := result.certificate()) is None:
                streams.tell("note: no certificate is written, because nothing was proved")
            else:
                outputs.write_whole(self.certificate, text)
        if self.picture is None:
            return
        coloured = self.picture.lower().endswith(".ans")
        drawing = result.picture(self.format, colour=coloured, unicode=not self.only_ascii)
        outputs.write_whole(self.picture, drawing)
        reason = result.reason if isinstance(result, tilecheck.Report) else None
        if self.format == "svg" and reason and reason.kind == "cases" and lacks_graphviz():
            _save_source(result.picture("dot"), self.picture)

    def _show(self, result: Result) -> None:
        if self.as_json:
            streams.show(json.dumps(result.as_dict()))
            return
        colour = streams.takes_colour() if self.colour is None else self.colour
        unicode = streams.takes_unicode() and not self.only_ascii
        streams.show(result.text(colour=colour, unicode=unicode, width=streams.width()))


def _save_source(source: str, picture: str) -> None:
    """Nobody asked for this file, so it replaces none but a copy of itself."""
    stem, number = os.path.splitext(picture)[0], 1
    while os.path.lexists(path := f"{stem}{f'-{number}' * (number > 1)}.dot"):
        if outputs.holds(path, source):
            break
        number += 1
    outputs.write_whole(path, source)
    streams.tell(
        f"note: Graphviz's dot program is missing, so {printable(picture)} shows only the first "
        f"split; the tree's DOT source is in {printable(path)}\n"
        f"  mend: install Graphviz ({_GET_GRAPHVIZ}), and run this again"
    )
