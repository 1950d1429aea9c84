"""A practice sheet as HTML, with its answers on a page of their own."""

from dataclasses import replace
from itertools import islice

from tilecheck.api.kingdomino import scores, showing
from tilecheck.errors import Unreadable, plural
from tilecheck.games.kingdomino.choices import Choice
from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import TERRAINS, Square
from tilecheck.games.kingdomino.practice import Question, questions
from tilecheck.games.kingdomino.scoring import score
from tilecheck.pictures import svg
from tilecheck.pictures.figure import Figure, inset_of
from tilecheck.pictures.scene import Scene, extent

MAX_QUESTIONS = 100
_STYLE = """
body { font: 12pt/1.4 Helvetica, Arial, sans-serif; max-width: 48em; margin: 1em auto }
section { display: inline-block; width: 47%; margin: 0 1% 1em; vertical-align: top;
  break-inside: avoid }
body { orphans: 1; widows: 1 }
svg { margin-right: 1em; vertical-align: top; zoom: 0.75 }
.answers { break-before: page }
"""
_RULES = (
    "A territory is a group of squares of one terrain that are joined by their sides. It scores "
    "its squares times its crowns. A new domino must touch the castle, or have a "
    "half that touches its own terrain. A kingdom must fit in 5 rows and 5 columns."
)


def sheet(seed: int, number: int, dominoes: int) -> str:
    for flag, value, most in (("--questions", number, MAX_QUESTIONS), ("--dominoes", dominoes, 12)):
        if not 1 <= value <= most:
            raise Unreadable(flag, f"{value} is out of range", f"give from 1 to {most}")
    asked = list(enumerate(islice(questions(seed, dominoes), number), 1))
    key = ", ".join(f"<b>{name[:2]}</b> is {name}" for name in TERRAINS)
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<title>Kingdomino</title>\n<style>{_STYLE}</style>",
        f"<h1>Kingdomino, sheet {seed}</h1>\n<p>Name: {'_' * 30}</p>\n<p>{_RULES}</p>",
        f"<p>{key}, and <b>C</b> is the castle.</p>",
        *(f"<section><p><b>{n}.</b> {_asking(each)}</section>" for n, each in asked),
        f'<h1 class="answers">Answers to sheet {seed}</h1>',
        *(f"<section><p><b>{n}.</b> {_answer(each)}</section>" for n, each in asked),
    ]
    return "\n".join([*lines, "</html>\n"])


def _asking(question: Question) -> str:
    if not question.offers:
        return f"How many points does this kingdom score?</p>{_kingdom(question.kingdom)}"
    dominoes = "".join(
        _domino(name, offer.move.domino.one, offer.move.domino.other)
        for name, offer in zip("AB", question.offers, strict=True)
    )
    words = "Which domino can gain more points on this turn, and where?"
    return f"{words}</p>{_kingdom(question.kingdom)}<p>{dominoes}</p>"


def _answer(question: Question) -> str:
    if not question.offers:
        own = score(question.kingdom)
        return f"{plural(own.total, 'point')}.</p><p>{'<br>'.join(scores.working(own))}</p>"
    named = sorted(zip("AB", question.offers, strict=True), key=lambda pair: -pair[1].gain)
    (name, best), (_, worse) = named
    words = f"{name} gains {plural(best.gain, 'point')}, and the other at most {worse.gain}."
    return f"{words} One best place is outlined.</p>{_kingdom(question.kingdom, best)}"


def _kingdom(kingdom: Kingdom, laid: Choice | None = None) -> str:
    scene = showing.scene_of(kingdom.after(laid.move) if laid else kingdom, "")
    return _drawn(replace(scene, frames=[tuple(sorted(laid.move.cells))] if laid else []))


def _domino(name: str, *halves: Square) -> str:
    squares = {(1, column): half for column, half in enumerate(halves, 1)}
    patches = {cell: showing.patch(half) for cell, half in squares.items()}
    crowns = {cell: half.crowns for cell, half in squares.items()}
    scene = Scene(frozenset(squares), *extent(sorted(squares)), title=name)
    return _drawn(replace(scene, patches=patches, crowns=crowns))


def _drawn(scene: Scene) -> str:
    items, width, height = inset_of(scene, 0.45)
    return svg.draw(
        Figure(-0.1, -0.1, width + 0.2, height + 0.4, items, scene.title or "A kingdom")
    )
