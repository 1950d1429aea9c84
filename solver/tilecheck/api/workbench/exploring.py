"""Explore: the board at once, then its verdict, and then its count."""

from collections.abc import Iterator
from dataclasses import replace

from tilecheck.api import scenes
from tilecheck.api.counting import count
from tilecheck.api.drawing import MAX_CASES
from tilecheck.api.findings import Findings
from tilecheck.api.reasons import reason_for
from tilecheck.api.report import Report
from tilecheck.api.solving import solve
from tilecheck.api.verifying import what_was_checked
from tilecheck.api.words import branches, tiles
from tilecheck.api.words.numbers import digits
from tilecheck.api.workbench.boards import spelt
from tilecheck.api.workbench.laying import Table
from tilecheck.api.workbench.requests import Answer, Request, one_of
from tilecheck.api.workbench.showing import picture
from tilecheck.errors import OutOfTime, TooLarge
from tilecheck.pictures.scene import Scene


def explore(request: Request) -> Iterator[Answer]:
    """The verdict and the count are about the cells that no tile in `laid` covers.

    >>> board, verdict, total = explore(Request({"board": "8x8"}))
    >>> verdict["verdict"], total["count"]
    ('tileable', '12988816')
    """
    table = Table(request)
    in_hand = request.number("kind", 0), request.number("turn", 0)
    yield {
        "board": spelt(table.board),
        "bare": table.rest.area,
        "supply": tiles.describe(table.entries),
        "kinds": table.kinds(),
        "ways": table.ways(*in_hand) if request.has("kind") else {},
        "picture": picture(table.under(scenes.bare_scene(table.rest))),
    }
    if not request.flag("solve", True):
        return
    findings = findings_of(report_on(table, request))
    yield _verdict(table, findings, request)
    if findings.verdict == "tileable":
        yield _count(table, request.seconds)


def report_on(table: Table, request: Request) -> Report:
    return solve(table.rest, tiles=table.tiles_left, count=False, timeout=request.seconds)


def findings_of(report: Report) -> Findings:
    return report._findings


def scene_of(table: Table, findings: Findings, case: int) -> Scene:
    """The tiling or the obstacle, or else one case of the reason."""
    if case:
        branch = one_of(findings.branches, case, "case")
        scene = scenes.branch_scene(scenes.bare_scene(table.rest), branch, findings.entries)
        key = "The case's own tile has a star. Forced tiles are numbered."
        scene = replace(scene, title=f"Case {case}", legend=[(None, key), *scene.legend])
    else:
        scene = scenes.with_first_cases(scenes.scene_of(findings), findings)
    if table.laid and findings.tiling:  # the ranks would leave out the tiles laid by hand
        scene = replace(scene, labels=(), legend=(), title="A way to finish")
    return table.under(scene)


def _verdict(table: Table, findings: Findings, request: Request) -> Answer:
    reason, theorem, tiling = reason_for(findings), findings.theorem, findings.tiling
    why = findings.why_unknown or f"the --timeout of {request.seconds:g} s ran out"
    unknown = f"Nothing is proved either way: {why}."
    whole = tiling and [*(cells for _, cells in table.laid), *tiling.placements]
    is_dominoes = tiles.noun(table.entries) == "domino"
    return {
        "verdict": findings.verdict,
        "reason": reason.text if reason else None if theorem else unknown,
        "checked": theorem and f"The kernel checked that {what_was_checked(theorem)}.",
        "cases": _cases(findings),
        "tiling": whole,
        "replayable": bool(whole) and is_dominoes,
        "picture": picture(scene_of(table, findings, request.number("case", 0))),
    } | ({"count": "0"} if reason else {})


def _cases(findings: Findings) -> list[Answer]:
    if not findings.branches:
        return []
    board, entries, found = findings.board, findings.entries, []
    shown = branches.nearest_the_top(findings.branches, MAX_CASES + 1)
    numbers, depth = {branch.number for branch in shown}, {0: -1}
    for branch in shown:
        if branch.parent is not None and branch.supposed is not None:
            depth[branch.number] = depth[branch.parent.number] + 1
            text = branches.supposition(branch.supposed, entries, with_cells=True)
            text += branches.story(branch, board, entries)
            text += " The rest is in the certificate." * branch.leads_beyond(numbers)
            found.append({"case": branch.number, "depth": depth[branch.number], "text": text})
    return found


def _count(table: Table, seconds: float) -> Answer:
    try:
        return {"count": digits(count(table.rest, tiles=table.tiles_left, timeout=seconds))}
    except (OutOfTime, TooLarge):
        return {"count": None}
