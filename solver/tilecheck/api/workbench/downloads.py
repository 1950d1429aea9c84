"""The files that Explore offers."""

from collections.abc import Iterator

from tilecheck.api import scenes
from tilecheck.api.drawing import draw_scene
from tilecheck.api.options import check_choice
from tilecheck.api.workbench import exploring
from tilecheck.api.workbench.laying import Table
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.errors import Unreadable
from tilecheck.pictures.terminal import Style

_NAMES = {"board": "board.txt", "picture": "picture.svg", "certificate": "certificate.json"}


def download(request: Request) -> Iterator[Answer]:
    """Like the verdict, the board and the certificate are about what is left to cover.

    `tiles` is what `tilecheck verify` needs beside them.
    """
    what, table = request.text("file"), Table(request)
    check_choice("file", what, tuple(_NAMES))
    yield {"name": _NAMES[what], "text": _text(what, table, request), "tiles": table.tiles_left}


def _text(what: str, table: Table, request: Request) -> str:
    if what == "board":
        return f"{table.rest if table.rest.area else '0x0'}\n"
    if what == "certificate":
        if (certificate := exploring.report_on(table, request).certificate()) is None:
            cause = "nothing was proved in the time given"
            raise Unreadable(what, cause, "start tilecheck serve with a longer --timeout")
        return certificate
    scene = table.under(scenes.bare_scene(table.rest))
    if request.flag("solve", True):
        report, case = exploring.report_on(table, request), request.number("case", 0)
        if not table.laid and not case:
            return report.picture("svg")
        scene = exploring.scene_of(table, exploring.findings_of(report), case)
    return draw_scene(scene, "svg", Style(False, True))
