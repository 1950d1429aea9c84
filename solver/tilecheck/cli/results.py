"""Deliver a result: its files first, and then its report."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import tilecheck
from tilecheck.api.drawing import GET_GRAPHVIZ, check_drawable, lacks_graphviz
from tilecheck.api.page import Page, with_saved_picture
from tilecheck.cli import options, outputs, streams
from tilecheck.errors import printable

if TYPE_CHECKING:
    from tilecheck.api.domineering.solving import Solved

    Result = (
        tilecheck.Report
        | tilecheck.Packed
        | tilecheck.Run
        | tilecheck.Sample
        | tilecheck.Holes
        | tilecheck.Ranking
        | tilecheck.Gallery
        | tilecheck.HeatMap
        | tilecheck.Recurrence
        | Solved
    )

PICTURES = {
    ".svg": "svg",
    ".tex": "tex",
    ".tikz": "tikz",
    ".txt": "text",
    ".ans": "text",
    ".dot": "dot",
    ".gv": "dot",
}
FLAT = tuple(suffix for suffix, format in PICTURES.items() if format != "dot")


@dataclass(frozen=True)
class Delivery:
    certificate: str | None
    picture: str | None
    as_json: bool
    colour: bool | None
    only_ascii: bool
    suffixes: tuple[str, ...] = tuple(PICTURES)

    @property
    def format(self) -> str:
        formats = {suffix: PICTURES[suffix] for suffix in self.suffixes}
        return "" if self.picture is None else outputs.format_from_suffix(self.picture, formats)

    @property
    def looks(self) -> streams.Looks:
        return streams.looks(self.colour, self.only_ascii)

    @property
    def page(self) -> Page:
        return Page.of(**self.looks)

    def check_files(self, *inputs: str) -> None:
        """Refuse before the work starts if a file could not be written."""
        files = {"--certificate": self.certificate, "--picture": self.picture}
        outputs.check_outputs(files, *inputs)
        _ = self.format

    def load(self, source: str, cell: str | None, remove: list[str] | None) -> tilecheck.Board:
        self.check_files(source)
        board = options.load(source, cell, remove)
        if self.format:
            check_drawable(board, self.format)
        return board

    def deliver(
        self,
        result: "Result",
        *,
        text: Callable[..., str] | None = None,
        as_dict: Callable[[], object] | None = None,
        picture: Callable[..., str] | None = None,
    ) -> None:
        """The keywords stand in for the result's own methods, where a command has more flags."""

        def show() -> None:
            if self.as_json:
                streams.show(json.dumps((as_dict or result.as_dict)()))
            else:
                streams.show((text or result.text)(**self.looks))

        self.save_and_show(partial(self._save, result, picture or result.picture), show)

    def save_and_show(self, save: Callable[[], None], show: Callable[[], None]) -> None:
        try:  # the files come first, so that a closed pipe cannot cost them
            save()
        except tilecheck.Unreadable:  # nor may a full disk cost the answer
            show()
            raise
        with with_saved_picture(self.picture):
            show()

    def save_picture(self, draw: Callable[..., str]) -> None:
        if self.picture is not None:
            coloured = self.picture.lower().endswith(".ans")
            drawing = draw(self.format, colour=coloured, unicode=not self.only_ascii)
            outputs.write_whole(self.picture, drawing)

    def give_the_reason(self, board: tilecheck.Board, quietly: bool) -> None:
        """For a board with no domino tiling. If `quietly`, standard output is kept for data."""
        report = tilecheck.solve(board)
        if quietly and report.reason:
            streams.tell(f"note: the board is untileable. {report.reason.text}")
        else:
            self.deliver(report)

    def _save(self, result: "Result", draw: Callable[..., str]) -> None:
        if self.certificate and hasattr(result, "certificate"):
            if (text := result.certificate()) is None:
                streams.tell("note: no certificate is written, because nothing was proved")
            else:
                outputs.write_whole(self.certificate, text)
        self.save_picture(draw)
        if self.picture and self.format == "svg" and _is_graph(result) and lacks_graphviz():
            _save_source(draw("dot"), self.picture)


def _is_graph(result: "Result") -> bool:
    if isinstance(result, tilecheck.Report):
        return result.reason is not None and result.reason.kind == "cases"
    return isinstance(result, tilecheck.Ranking)


def _save_source(source: str, picture: str) -> None:
    """Nobody asked for this file, so it replaces none but a copy of itself."""
    stem, number = os.path.splitext(picture)[0], 1
    while os.path.lexists(path := f"{stem}{f'-{number}' * (number > 1)}.dot"):
        if outputs.holds(path, source):
            break
        number += 1
    outputs.write_whole(path, source)
    streams.tell(
        f"note: Graphviz's dot program is missing, so {printable(picture)} shows only the "
        f"board; the graph's DOT source is in {printable(path)}\n"
        f"  mend: install Graphviz ({GET_GRAPHVIZ}), and run this again"
    )
