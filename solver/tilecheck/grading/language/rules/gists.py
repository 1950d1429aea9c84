"""Three things that people say in endless ways, known by their words and not by their order.

Each list is closed, and each statement is still checked. These are tried only when no rule fits.
"""

from tilecheck.grading.language.matcher import Found, define
from tilecheck.grading.language.statements import Conclusion, Contradiction, Paint, Statement
from tilecheck.grading.language.terms import EVERY, term
from tilecheck.grading.language.vocabulary import COLOURS, any_form

_SMALL = """
    a is has we i you it its this these they them their our of to by for in on at with as such which
    there can one board whole entire so desired required
"""
_CLASHES = "contradiction contradict incompatible inconsistent conflict conflicts disagree clash"
_ROUND_A_CLASH = """
    reach reached arrive arrived obtain obtained give lead equation equations totals count facts
    statements requirements conclusions conditions observations each other both complete finish
    proof assumption hypothesis earlier above previous number and
"""
_DENIALS = "no not impossible negative neither"
_TILINGS = """
    tiling tiled tileable fill cover covered dissection pairing matching task answer way completed
"""
_ROUND_A_VERDICT = """
    exist admit possible perfect complete valid tile domino dominoes dominos trominoes tetrominoes
    bars remaining mutilated cells squares lemma claim case
"""
_CHESS = "chessboard checkerboard chequerboard chequered chess checker"
_PAINTS = "paint coloured colour pattern"
_ROUND_A_CHESSBOARD = f"""
    {COLOURS} cell and alternately like fashion manner style way give use apply consider take
    suppose under impose full x first think see familiar natural classic
"""

_WORDS = " ".join(
    [_SMALL, _CLASHES, _ROUND_A_CLASH, _DENIALS, _TILINGS, _ROUND_A_VERDICT, _CHESS, _PAINTS]
)
define("loose_word", "|".join(f"{_WORDS} {_ROUND_A_CHESSBOARD}".split()), lambda m: m.first_value)
define("loose_word", "#number", lambda m: "a")  # `cues.py` sees to the numbers


def _is(words: tuple[str, ...], keys: str, others: str) -> bool:
    return not any_form(keys).isdisjoint(words) and any_form(f"{keys} {others} {_SMALL}") >= {
        *words
    }


def _gist(found: Found) -> Statement | None:
    words = found.all("loose_word")
    if _is(words, _CLASHES, _ROUND_A_CLASH):
        return Contradiction()
    denials = sum(word in _DENIALS.split() for word in words)
    if denials == 1 and _is(words, _TILINGS, f"{_DENIALS} {_ROUND_A_VERDICT}"):
        return Conclusion("untileable")
    hues = tuple(dict.fromkeys(word for word in words if word in COLOURS.split()))
    coloured = len(hues) == 2 or (not hues and not any_form(_PAINTS).isdisjoint(words))
    patterned = {*_CHESS.split(), "alternately", "alternating"} & {*words}
    if (
        coloured
        and patterned
        and _is(words, f"{_CHESS} alternately", f"{_PAINTS} {_ROUND_A_CHESSBOARD}")
    ):
        return Paint("colour", EVERY, term("cycle", "chess", hues or ("black", "white"), (1, 1)))
    return None


define("gist", "<loose_word> {<loose_word>}", _gist)
