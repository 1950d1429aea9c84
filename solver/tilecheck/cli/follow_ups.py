"""`tilecheck holes` and `tilecheck pack`."""

import sys

import tilecheck
from tilecheck.cli import exits, options, progress
from tilecheck.cli.results import Delivery


def holes(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    picture: options.Picture = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Mark each cell of BOARD whose removal leaves the rest tileable.

    \b
    Example:
      tilecheck holes 8x8 --tiles I3
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii)
    board = delivery.load(source, cell, remove)
    with progress.shown("Trying each cell") as meter:
        found = tilecheck.holes(board, tiles=tiles, timeout=timeout, progress=meter.share)
    delivery.deliver(found)
    if found.undecided:
        sys.exit(exits.UNDECIDED)


def pack(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    tiles: options.Tiles = "domino",
    certificate: options.Certificate = None,
    picture: options.Picture = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Lay as many dominoes on BOARD as fit, and prove that no more do.

    \b
    Example:
      tilecheck pack 8x8 --remove a1,h8
    """
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii)
    board = delivery.load(source, cell, remove)
    with progress.shown("Packing"):
        packed = tilecheck.pack(board, tiles=tiles, timeout=timeout)
    delivery.deliver(packed)
