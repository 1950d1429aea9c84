"""The `tilecheck domineering` commands."""

import json
import sys
from typing import Annotated

import typer

from tilecheck.api.domineering import showing, solving, valuing
from tilecheck.api.domineering.matches import Match, read_player
from tilecheck.api.page import Page
from tilecheck.cli import options, progress, streams
from tilecheck.cli.results import FLAT, Delivery
from tilecheck.errors import Unreadable, printable

_KEYS = "Type a move, such as 2,1 for the domino that starts there, or hint, undo or quit."


def solve(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    certificate: options.Certificate = None,
    picture: Annotated[str | None, options.picture_flag("the winning moves", FLAT)] = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Say who wins on BOARD, and by which first move.

    Vertical and Horizontal take turns to lay a domino, and whoever cannot move loses. For a game
    in progress, give the cells that are still free.

    \b
    Examples:
      tilecheck domineering solve 6x6 --certificate strategy.json
      tilecheck domineering solve 5x5 --remove '(1,2),(2,2)'
    """
    delivery = Delivery(certificate, picture, as_json, colour, only_ascii, FLAT)
    board = delivery.load(source, cell, remove)
    with progress.shown("Searching") as meter:
        solved = solving.solve(board, certificate is not None, timeout, meter.task)
    delivery.deliver(solved)


def value(
    source: options.BoardArgument,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Give the canonical value of BOARD as a game.

    Vertical's moves count positive.

    \b
    Example:
      tilecheck domineering value 2x5
    """
    board = options.load(source, cell, remove)
    with progress.shown("Valuing") as meter:
        valued = valuing.value(board, timeout, meter.task)
    page = Page.of(**streams.looks(colour, only_ascii))
    streams.show(json.dumps(valued.as_dict()) if as_json else "\n".join(valued.text(page)))


def play(
    source: Annotated[
        str, typer.Argument(metavar="[BOARD]", help="A file, or a shorthand such as 6x6.")
    ] = "6x6",
    side: Annotated[
        str, typer.Option("--as", metavar="SIDE", help="Your side: vertical or horizontal.")
    ] = "vertical",
    second: Annotated[bool, typer.Option("--second", help="Let the program start.")] = False,
    remove: options.Remove = None,
    cell: options.CellMarks = None,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Play against the program, with hints and undo.

    It plays perfectly up to 6x6, and on a larger board says when it is guessing.

    \b
    Example:
      tilecheck domineering play 5x5 --as horizontal --second
    """
    if source == "-":
        raise Unreadable("-", "standard input is needed for your moves", "put the board in a file")
    match = Match(options.load(source, cell, remove), read_player(side, "--as"), not second)
    page = Page.of(**streams.looks(colour, only_ascii))
    streams.show("\n".join(page.wrapped(f"{match.introduction()} {_KEYS}")))
    while _turn(match, page):
        pass


def _turn(match: Match, page: Page) -> bool:
    """Go on until the position has changed. False if the person has left."""

    def say(words: str) -> None:
        streams.show("\n".join(page.wrapped(words)))

    if match.mover != match.person and match.legal:
        with progress.shown("Thinking"):
            reply = match.reply()
        say(reply)
    streams.show("\n".join(["", *showing.on_screen(match.board, match.scene(), page), ""]))
    if over := not match.legal:
        say(match.result())
    while True:
        line = _ask("undo or quit> " if over else f"move {len(match.moves) + 1}> ")
        word = "quit" if line is None else line.lower()
        if word in ("quit", "q", "exit") or (over and not word):
            return False
        if word in ("undo", "u"):
            if match.undo():
                return True
            say("You have made no move to undo.")
        elif over:
            say("The game is over.")
        elif word in ("hint", "h"):
            say(match.hint())
        elif not any(map(str.isdigit, word)):
            say(_KEYS)
        else:
            try:
                match.play(match.read_move(word))
                return True
            except Unreadable as error:
                streams.tell(str(error))


def _ask(prompt: str) -> str | None:
    """None once the input has ended."""
    streams.show(prompt, end="")
    line = sys.stdin.buffer.readline(1000).decode("utf-8-sig", "replace") if sys.stdin else ""
    if not line or not sys.stdin.isatty():  # or the terminal has shown it already
        streams.show(printable(line.strip()))
    return line.strip() if line else None
