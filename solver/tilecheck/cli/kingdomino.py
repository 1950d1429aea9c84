"""The `tilecheck kingdomino` commands."""

import json
import random
import sys
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from tilecheck.api.drawing import draw_scenes
from tilecheck.api.kingdomino import showing
from tilecheck.api.kingdomino.boxes import Boxes
from tilecheck.api.kingdomino.checks import Check
from tilecheck.api.kingdomino.offers import Offers
from tilecheck.api.kingdomino.practice import sheet
from tilecheck.api.kingdomino.records import Record
from tilecheck.api.kingdomino.scores import Scores
from tilecheck.api.page import Page
from tilecheck.cli import exits, options, outputs, progress, streams
from tilecheck.cli.results import FLAT, Delivery
from tilecheck.errors import Unreadable

Drawable = Scores | Check | Offers | Record
_HELP = "A kingdom, with a row on each line, or - for standard input."
File = Annotated[str, typer.Argument(metavar="FILE", help=_HELP, show_default=False)]
Size = Annotated[
    int | None,
    typer.Option("--size", metavar="N", help="The grid's side, 5 or 7. The default: 5 if it fits."),
]
Matching = Annotated[
    bool, typer.Option("--matching/--no-matching", help="A new domino must match some terrain.")
]
Picture = Annotated[str | None, options.picture_flag("it", FLAT)]


def _load(sources: Sequence[str], delivery: Delivery) -> list[showing.Loaded]:
    if sources.count("-") > 1:
        raise Unreadable("-", "standard input can give only one kingdom", "name files for the rest")
    delivery.check_files(*sources)
    loaded = [showing.load(source) for source in sources]
    streams.tell_notes([note for each in loaded for note in each.notes])
    return loaded


def _show(result: Drawable | Boxes, page: Page, as_json: bool) -> None:
    streams.show(json.dumps(result.as_dict()) if as_json else "\n".join(result.text(page)))


def _deliver(result: Drawable, delivery: Delivery) -> None:
    def draw(format: str, colour: bool, unicode: bool) -> str:
        return draw_scenes(result.scenes(), format, Page.of(colour, unicode, 80).style)

    show = partial(_show, result, delivery.page, delivery.as_json)
    delivery.save_and_show(partial(delivery.save_picture, draw), show)


def score(
    sources: Annotated[list[str], typer.Argument(metavar="FILE...", help=_HELP)],
    harmony: Annotated[bool, typer.Option("--harmony", help="Add 5 for a full grid.")] = False,
    middle: Annotated[bool, typer.Option("--middle", help="Add 10 for a central castle.")] = False,
    size: Size = None,
    picture: Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Score each territory of a kingdom, and rank several kingdoms.

    \b
    Example:
      tilecheck kingdomino score examples/kingdom.txt --picture kingdom.svg
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii, FLAT)
    bonuses = ["harmony"] * harmony + ["middle"] * middle
    _deliver(Scores(_load(sources, delivery), size, bonuses), delivery)


def check(
    source: File,
    matching: Matching = True,
    size: Size = None,
    picture: Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Give an order of play that builds a kingdom from the box, or exit 1 with the reason why not.

    \b
    Example:
      tilecheck kingdomino check examples/kingdom.txt
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii, FLAT)
    _deliver(result := Check(_load([source], delivery)[0], size, matching), delivery)
    if result.obstacle:
        sys.exit(exits.REFUSED)


def place(
    source: File,
    dominoes: Annotated[
        list[str],
        typer.Argument(metavar="DOMINO...", help="A number from 1 to 48, or halves: field1/sea."),
    ],
    every: Annotated[bool, typer.Option("--all", help="List every placement.")] = False,
    matching: Matching = True,
    size: Size = None,
    picture: Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Compare the dominoes on offer: where each may go, and what it gains.

    \b
    Example:
      tilecheck kingdomino place examples/kingdom.txt 41 forest1/sea
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii, FLAT)
    offers = Offers(_load([source], delivery)[0], dominoes, size, matching, every)
    streams.tell_notes(offers.notes)
    _deliver(offers, delivery)


def best(
    dominoes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[DOMINO]...", help="As for place. The default: the whole box."),
    ] = None,
    matching: Matching = True,
    size: Annotated[int, typer.Option("--size", metavar="N", help="The grid's side, 5 or 7.")] = 5,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="S", help="Search for at most this many seconds.")
    ] = 30,
    picture: Picture = None,
    as_json: options.Json = False,
    colour: options.Colour = None,
    only_ascii: options.Ascii = False,
) -> None:
    """Find the kingdom that scores most, with no bonuses. Exit 3 unless it is proved optimal.

    \b
    Examples:
      tilecheck kingdomino best --picture best.svg
      tilecheck kingdomino best 7 8 30 31 37 42
    """
    delivery = Delivery(None, picture, as_json, colour, only_ascii, FLAT)
    delivery.check_files("")
    with progress.shown("Bounding the score") as meter:
        result = Record(dominoes or [], size, matching, timeout, meter.task)
    _deliver(result, delivery)
    if not result.is_optimal:
        sys.exit(exits.UNDECIDED)


def sizes(
    first: Annotated[int, typer.Option("--first", metavar="N", help="List so many.")] = 5,
    sides: Annotated[
        str, typer.Option("--try", metavar="P,Q", help="Say why these sides work, or do not.")
    ] = "99,140",
    as_json: options.Json = False,
) -> None:
    """List the sizes of box that four players and two players can both use up.

    \b
    Example:
      tilecheck kingdomino sizes --first 8 --try 12,17
    """
    _show(Boxes(first, sides), Page.of(**streams.looks(False, False)), as_json)


def practice(
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Repeat the sheet with this number.")
    ] = None,
    questions: Annotated[int, typer.Option("--questions", metavar="N", help="Ask so many.")] = 6,
    dominoes: Annotated[
        int, typer.Option("--dominoes", metavar="N", help="The most in a kingdom, up to 12.")
    ] = 6,
) -> None:
    """Write a sheet of questions to print, as HTML, with the answers on a separate page.

    \b
    Example:
      tilecheck kingdomino practice --seed 1 --dominoes 4 -o sheet.html
    """
    if (output := None if output == "-" else output) is not None:
        outputs.check_outputs({"--output": output})
        outputs.format_from_suffix(output, {".html": "html", ".htm": "html"})
    text = sheet(random.randrange(1, 10_000) if seed is None else seed, questions, dominoes)
    if output is None:
        streams.show(text.removesuffix("\n"))
    else:
        outputs.write_whole(output, text)
