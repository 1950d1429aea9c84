"""Steps that are known by their cells and amounts, with words from a closed list round them.

No list has a word that denies, hedges or supposes, unless the rule counts it. These are tried only
when no other rule fits, and what they say is checked like any other step.
"""

from tilecheck.grading.language.matcher import Found, define
from tilecheck.grading.language.statements import (
    Holds,
    Lay,
    Mirror,
    Split,
    Statement,
    Stuck,
    Subject,
)
from tilecheck.grading.language.terms import has, joined
from tilecheck.grading.language.vocabulary import any_form

_SMALL = "a is has we it its this these which there of to by for in on at with then board"
_OF_TILES = """
    tile domino dominoes tromino tetromino bar cell corner way cover covered fit place placed use
    take lie go room position possible remaining 'left can legal top bottom left right edge row
    column and l t s next here other no one
    shut
"""
_FORCING = "force forced need"
_STRANDING = "isolate isolated impossible"
_OF_COUNTS = "give form leave make get obtain find count see us come comes"
_OF_ONE_TILE = "cover lie land on such consist made up contribute account wherever place placed fit"
_OF_SYMMETRY = """
    symmetry symmetric mirror image images reflections reflected rotated diagonal main axis vertical
    horizontal line through about across along under case way position positions tile placements
    same each other both one first previous earlier above leave keep keeps preserve preserves
    unchanged itself onto into map maps take turn turns swap swaps exchange exchanges interchanges
    and as too impossible fail contradiction lead argument apply follow
"""
_IN_PAIRS = "swap swaps exchange exchanges interchanges images reflections"


def _words(name: str, words: str) -> None:
    define(name, "|".join(f"{_SMALL} {words}".split()), lambda m: m.first_value)


_words("about_a_tile", f"{_OF_TILES} {_FORCING}")
_words(
    "about_a_gap", f"{_OF_TILES} {_STRANDING} not nothing leave off cut reach reached longer each"
)
_words("about_a_count", _OF_COUNTS)
_words("under_a_tile", _OF_ONE_TILE)
_words("about_a_symmetry", _OF_SYMMETRY)
define("about_a_symmetry", "#cell", lambda m: "cell")
define("about_a_symmetry", "#number", lambda m: "two" if m.first_value == 2 else "a")


def _forced(found: Found) -> Statement | None:
    words = found.all("about_a_tile")
    if ("no" in words) != ("other" in words):  # "no other tile" is the only denial allowed
        return None
    said_so = found.only_way or "no" in words or not any_form(_FORCING).isdisjoint(words)
    return Lay("forced", found.name, found.dashed) if said_so else None


def _stuck(found: Found) -> Statement | None:
    words = found.all("about_a_gap")
    denials = sum(word in ("no", "not", "nothing", "off", *any_form(_STRANDING)) for word in words)
    about_cover = not any_form(f"cover covered fit reach reached off {_STRANDING}").isdisjoint(
        words
    )
    return Stuck(found.name) if denials == 1 and about_cover and "other" not in words else None


def _symmetry(found: Found) -> Statement | None:
    words = set(found.all("about_a_symmetry"))
    if words.isdisjoint(any_form("symmetry symmetric mirror reflections reflected rotated")):
        return None
    in_pairs = {"each", "other"} <= words or not words.isdisjoint(_IN_PAIRS.split())
    return Split(None, by_symmetry=True) if in_pairs else Mirror()


def _counted(found: Found) -> Statement | None:
    amounts = joined("and", found.all("amount"))
    return None if has(amounts, "same") else Holds(found.each_tile or Subject("board"), amounts)


_AROUND = "{<about_a_tile>}"
define("only_way", "^only <about_a_tile>")
define("gist", f"[<only_way>] {_AROUND} <name> {_AROUND} [<only_way>] {_AROUND} <dashed>", _forced)
define("gist", f"{_AROUND} <dashed> {_AROUND} [<only_way>] {_AROUND} [<name>]", _forced)
define("gist", "{<about_a_gap>} <name> {<about_a_gap>}", _stuck)
define("gist", "<about_a_symmetry> {<about_a_symmetry>}", _symmetry)
define("gist", "<each_tile> {<under_a_tile>} <amount> {and <amount>} {<under_a_tile>}", _counted)
define("gist", "{<about_a_count>} <amount> {and <amount>} {<about_a_count>}", _counted)
