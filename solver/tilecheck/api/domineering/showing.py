"""Positions of Domineering as pictures."""

from collections.abc import Sequence
from dataclasses import replace

from tilecheck.api.page import Page
from tilecheck.api.scenes import bare_scene
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.pictures.scene import Scene, fills_for, is_horizontal


def scene_of(board: Board, moves: Sequence[Placement], title: str, numbered: bool = False) -> Scene:
    """Each domino has its player's letter, or else its turn."""
    labels = range(1, len(moves) + 1) if numbered else ["VH"[is_horizontal(m)] for m in moves]
    return replace(
        bare_scene(board), tiles=moves, fills=fills_for(moves), labels=labels, title=title
    )


def on_screen(board: Board, scene: Scene, page: Page) -> list[str]:
    fits = board.area and page.could_show(board.rows, board.columns)
    return page.picture(scene)[0] if fits else []
