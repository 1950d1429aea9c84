"""Cover a sentence's words with clauses and the links between them."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from tilecheck.grading.language import rules as _rules  # noqa: F401  (it defines the grammar)
from tilecheck.grading.language.filler import SPARE
from tilecheck.grading.language.matcher import Matcher, Tangled
from tilecheck.grading.language.statements import Conclusion, Remark
from tilecheck.grading.language.words import Words

# Of the chains that cover a sentence, the cheapest is meant.
_COSTS = {"link": 1, "clause": 10, "afterthought": 14, "fallacy": 16}
_WITH_ASIDES = {**_COSTS, "gist": 18, "aside": 20}
_PASSED_OVER = 3  # the cost of a skip, and of each word in an aside

# Two clauses need a link or a pause between them, except after these words or before these.
_LEAD_ON = ("that", "colouring", "contradicting", "contradicts")
_ORDINALS = ("first", "second", "third")
_OPENERS = ("there", "they", "we", "it", "if")
_ENDINGS = ("gives", "yields", "produces", "completes", "shows", "tiles", "covers")


class Item(NamedTuple):
    rule: str
    meaning: object
    start: int
    end: int


def chain(words: Words) -> tuple[tuple[Item, ...], bool]:
    """The chain, which is empty if there is none, and whether it passes over any word."""
    try:
        if items := _cheapest(Matcher(words, {}), _COSTS):
            return items, False
        matcher = Matcher(words, _skips(words.keys))
        return _cheapest(matcher, _COSTS) or _cheapest(matcher, _WITH_ASIDES), True
    except (Tangled, RecursionError):  # the second is for brackets nested hundreds deep
        return (), False


def _skips(keys: tuple[str, ...]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for at in reversed(range(len(keys))):
        ends = [end for end in range(at + 1, min(at + 4, len(keys)) + 1) if keys[at:end] in SPARE]
        if ends and keys[at - 1 : at] not in (("not",), ("no",)):
            further = [later for end in ends for later in found.get(end, ())]
            found[at] = sorted({*ends, *further})[:6]
    return found


def _cheapest(matcher: Matcher, costs: Mapping[str, int]) -> tuple[Item, ...]:
    keys, passed = matcher.words.keys, matcher.words.passed
    best: dict[tuple[int, bool], tuple[int, tuple[Item, ...]]] = {(0, True): (0, ())}

    def offer(end: int, linked: bool, cost: int, items: tuple[Item, ...]) -> None:
        if (end, linked) not in best or cost < best[end, linked][0]:
            best[end, linked] = cost, items

    for at, linked in product(range(len(keys)), (True, False)):
        if (at, linked) not in best:
            continue
        cost, items = best[at, linked]
        free, may_end = linked or "," in passed[at], False
        # Not after an aside, or "not every tile" would be one, and "covers 2 black cells" a fact.
        if not free and items[-1].rule in _COSTS:
            free = "must" in passed[at] or keys[at - 1] in _LEAD_ON or keys[at] in _OPENERS
            free |= items[-1].meaning == Remark("suppose")
            may_end = keys[at] in _ENDINGS
            free |= items[-1].rule == "clause" and keys[at - 1] == "case" and keys[at][0] == "#"
        for end in matcher.skips.get(at, ()):
            offer(end, free, cost + _PASSED_OVER, items)
        for rule in costs if free or may_end else ["link"]:
            if rule == "link" and keys[at] in _ORDINALS and "the" in passed[at]:
                continue  # "the first domino" is not "first, a domino"
            for end, meaning in matcher.match(rule, at).items():
                if free or rule == "link" or isinstance(meaning, (Conclusion, Remark)):
                    price = costs[rule] + (end - at) * _PASSED_OVER * (rule not in _COSTS)
                    offer(end, rule == "link", cost + price, (*items, Item(rule, meaning, at, end)))
    ends = [best[len(keys), linked] for linked in (False, True) if (len(keys), linked) in best]
    return min(ends, key=lambda end: end[0])[1] if ends else ()
