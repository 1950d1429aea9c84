"""Check a certificate. Nothing here imports a solver."""

import os
from dataclasses import dataclass
from typing import Literal

from tilecheck.api.inputs import BoardLike, as_board, read_source
from tilecheck.api.words.games import what_was_played, who_wins
from tilecheck.board.cells import spell, spell_line
from tilecheck.board.files import decode
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES
from tilecheck.certificates import read
from tilecheck.errors import InternalFault, Rejected, plural
from tilecheck.kernel import (
    Cases,
    Crossings,
    GameTheorem,
    Packing,
    PackingTheorem,
    Strategies,
    Theorem,
    Tiling,
    Uncrossed,
    Weights,
)

Claim = Literal["tileable", "untileable", "packing", "fault-free", "fault-line", "domineering"]


@dataclass(frozen=True)
class Verified:
    """What a certificate proved. `ranked` says whether it had ranks, which were checked too.

    The verdict "packing" is for a certificate from `pack`. "fault-free" says that some tiling has
    no fault line, and "fault-line" that every tiling has one. "domineering" is for a game's
    strategies, and `text` then says who wins.
    """

    verdict: Claim
    ranked: bool
    text: str

    def __str__(self) -> str:
        return self.text


def verify(
    board: BoardLike, certificate: str | bytes | os.PathLike[str], *, tiles: str = "domino"
) -> Verified:
    """Check that `certificate` proves its claim for this board and these tiles.

    `certificate` is JSON, as bytes or as a string that starts with "{", or else a file or "-".
    Raises `Rejected` if it does not prove its claim, and `Unreadable` if it is malformed.

    >>> from tilecheck import solve
    >>> certificate = solve("2x2").certificate()
    >>> verify("2x2", certificate).verdict
    'tileable'
    >>> verify("2x3", certificate)
    Traceback (most recent call last):
    tilecheck.errors.Rejected: cell (1,3) is left uncovered
    """
    kinds = read_tiles(tiles)
    board = as_board(board)
    if isinstance(certificate, bytes):
        text, name = decode(certificate, "certificate"), "certificate"
    elif isinstance(certificate, str) and certificate.lstrip("\ufeff \t\r\n").startswith("{"):
        text, name = certificate.lstrip("\ufeff"), "certificate"
    else:
        data, name = read_source(certificate, read.MAX_BYTES)
        text = decode(data, name)
        del data  # may be hundreds of megabytes
    claim, fault_free = read.read_certificate(text, name)
    if isinstance(claim, Strategies):
        if kinds != DOMINOES:
            raise Rejected(None, "is about Domineering, and not about these tiles")
        game = GameTheorem(board.cells, claim)
        statement = (
            f"Proved: in Domineering on this board of {plural(board.area, 'cell')}, "
            f"{who_wins(game.winners)}.\nThe kernel checked {what_was_played(game)}."
        )
        return Verified("domineering", False, statement)
    if isinstance(claim, Packing):
        if kinds != DOMINOES:
            raise Rejected(None, "is about packing dominoes, and not about these tiles")
        most = PackingTheorem(board.cells, claim).most
        statement = (
            f"Proved: the most dominoes that fit on this board of {plural(board.area, 'cell')} "
            f"is {most:,}.\nThe kernel checked that {what_was_packed(most)}."
        )
        return Verified("packing", False, statement)
    theorem = Theorem(board.cells, kinds, claim, fault_free)
    verdict: Claim = "tileable" if theorem.tileable else "untileable"
    subject = f"this board of {plural(board.area, 'cell')}"
    by = f"by {'dominoes' if kinds == DOMINOES else 'these tiles'}"
    proved = f"{subject} is {verdict} {by}"
    if fault_free and theorem.tileable:
        verdict, proved = "fault-free", f"{subject} has a fault-free tiling {by}"
    elif fault_free:
        verdict, proved = "fault-line", f"{subject} has no fault-free tiling {by}"
    statement = f"Proved: {proved}.\nThe kernel checked that {what_was_checked(theorem)}."
    return Verified(verdict, isinstance(claim, Tiling) and claim.ranks is not None, statement)


def one_of(number: int, noun: str) -> str:
    return f"the {noun}" if number == 1 else f"one of the {plural(number, noun)}"


def what_was_packed(most: int) -> str:
    if most == 0:
        return "no two cells are neighbours"
    return (
        f"{plural(most, 'domino')} can lie without overlap, and that every possible domino lies on "
        f"{one_of(most, 'chosen cell')}"
    )


def what_was_checked(theorem: Theorem) -> str:
    certificate, tile = theorem.certificate, "domino" if theorem.tiles == DOMINOES else "tile"
    if isinstance(certificate, Tiling):
        size = len(certificate.placements)
        if size == 0:
            return "the board is empty, so laying nothing tiles it"
        cover = f"the {plural(size, tile)} cover{'s' if size == 1 else ''} each cell exactly once"
        if any(kind.count is not None for kind in theorem.tiles):
            cover += ", with each kind as often as required"
        cover += ", with every inner line crossed" * theorem.fault_free
        if certificate.ranks is None:
            return f"{cover}; the certificate gives no ranks"
        return f"{cover}, and that {'its rank obeys' if size == 1 else 'their ranks obey'} Lemma 0"
    root = certificate.steps[0]
    if isinstance(root, Cases):
        if not root.cases:
            return f"no {tile} can cover {spell(root.cell)}"
        steps = plural(len(certificate.steps), "step")
        end = "a dead end or a fault line" if theorem.fault_free else "a contradiction"
        return f"each way to cover {spell(root.cell)} leads to {end}, in {steps}"
    if isinstance(root, Uncrossed):
        return f"no {tile} can cross {spell_line(root.line)}"
    if isinstance(root, Crossings):
        needed = sum(least for _, least in root.rows + root.columns)
        return f"crossing every inner line would take {needed:,} dominoes, which is too many"
    if not isinstance(root, Weights):
        raise InternalFault("the kernel has accepted a proof that starts with a repeat")
    weights = "the weights" + " of the cells and the counted tiles" * bool(root.kinds)
    if len(root.classes) <= 2 and not root.kinds:
        parts = (f"{weight} on {plural(len(cells), 'cell')}" for weight, cells in root.classes)
        weights = f"weight {' and '.join(parts)}"
    if root.modulus is None:
        return f"with {weights}, every {tile} weighs at least 0 but the board weighs less"
    return (
        f"with {weights}, every {tile} weighs a multiple of {root.modulus} but the board does not"
    )
