"""A strip such as `3x2k`, and someone's recurrence for it, as people write them."""

import re
from dataclasses import dataclass
from math import gcd

from tilecheck.board.reading.source import tidy, with_hyphens
from tilecheck.errors import TooLarge, Unreadable, quote

MAX_INDEX = 2_000
MAX_DIGITS = 4_000
MAX_STRIDE = 100

_STRIP = re.compile(r"(?i)([0-9]{1,9}) ?(?:([x×]) ?([0-9]{0,9}) ?[a-wyz])?")
_SUBSCRIPT = re.compile("[₀-₉₊₋ₕ-ₜᵢⱼ]+")
_NAME = r"([A-Za-z]\w{0,39}?)"
_INDEX = re.compile(rf"{_NAME}(?:_?[(\[{{]([^()\[\]{{}}]*)[)\]}}]|_([A-Za-z]|[0-9]+))")
_TERM = re.compile(
    rf"([+-]?)(?:([0-9]+)\*?)?(?:{_NAME}\(([0-9]{{0,2}}[A-Za-z])([+-][0-9]+)?\))?(?=[+-]|$)"
)
_VALUE = re.compile(rf"{_NAME}\(?([0-9]+)\)?")
_FROM = re.compile(r"\(?(?:for|if|when)?(?:all|every)?[A-Za-z](>=?)([0-9]+)\)?$")
_EXAMPLE = "write it as in 'a(n) = a(n-1) + a(n-2)', with whole numbers as coefficients"


@dataclass(frozen=True)
class Claim:
    """The sum of `weights[i] * name(letter - i)` is `constant`, and `values` start the sequence.

    `listed` are starting values that came with no indexes. `since` is the first index for which
    the rule is claimed, if that was said. It is claimed for every `step`th index from there.
    """

    name: str
    letter: str
    weights: dict[int, int]
    constant: int
    values: dict[int, int]
    listed: tuple[int, ...]
    since: int | None
    step: int


def read_strip(text: str) -> tuple[int, int | None]:
    """The rows, and the columns to each step of the index if those are given.

    >>> read_strip("3"), read_strip("3xn"), read_strip("3 x 2k")
    ((3, None), (3, 1), (3, 2))
    """
    match = _STRIP.fullmatch(" ".join(tidy(text).split()))
    if match is None or int(match[1]) == 0 or (match[3] and int(match[3]) == 0):
        mend = "give the number of rows, as in 3, or the strip, as in 3xn or 3x2k"
        raise Unreadable(text[:40] or "ROWS", "this is not a strip", mend)
    if int(match[3] or 1) > MAX_STRIDE:
        cause = f"each step adds {int(match[3]):,} columns, and the limit is {MAX_STRIDE}"
        raise TooLarge(text, cause, "use a shorter step")
    return int(match[1]), int(match[3] or 1) if match[2] else None


def read_claim(rule: str, start: str) -> Claim:
    """Starting values may stand in either text.

    >>> claim = read_claim("f_{n+2} = f_{n+1} + 2f_n - 1, f_0 = f_1 = 1", "")
    >>> claim.weights, claim.constant, claim.values
    ({0: 1, 1: -1, 2: -2}, -1, {0: 1, 1: 1})
    """
    rules: list[str] = []
    values: dict[int, int] = {}
    listed: list[int] = []
    names: set[str] = set()
    since = None
    for place, text in (("--check", rule), ("--start", start)):
        for part in _parts(text, place):
            if bound := _FROM.search(part):
                since, part = _index(bound[2], place) + (bound[1] == ">"), part[: bound.start()]
            *terms, last = part.split("=")
            named = [match for term in terms if (match := _VALUE.fullmatch(term))]
            if len(named) == len(terms) and re.fullmatch("-?[0-9]+", last):
                listed += [int(last)] * (not terms)
                for match in named:
                    names.add(match[1])
                    if values.setdefault(_index(match[2], place), int(last)) != int(last):
                        raise Unreadable(place, f"{match[0]} has two values", "keep one of them")
            elif part and place == "--start":
                mend = "write 'a(1) = 1, a(2) = 2', or just 1,2"
                raise Unreadable(place, f"{quote(part)} is not a starting value", mend)
            elif part:
                rules.append(part)
    if len(rules) != 1 or rules[0].count("=") != 1:
        raise Unreadable("--check", "this needs exactly one recurrence, with one =", _EXAMPLE)
    if values and listed:
        cause = f"{listed[0]} has no index, though other starting values have"
        raise Unreadable("--start", cause, "name them all, and write no commas inside a number")
    name, letter, shifts, constant = _equation(rules[0])
    if others := sorted(names - {name}):
        cause = f"the recurrence is for {name}, but a starting value is for {others[0]}"
        raise Unreadable("--start", cause, "use one name")
    top = max(shifts)
    sign = 1 if shifts[top] > 0 else -1
    weights = {top - shift: sign * shifts[shift] for shift in sorted(shifts, reverse=True)}
    step, letter = int(letter[:-1] or 1) or 1, letter[-1]  # as in a(2n) = 4a(2n-2) - a(2n-4)
    if since is not None:
        since = step * since + top
    elif step > 1 and not (values or listed):
        since = max(weights) + (top - max(weights)) % step
    if len(values) > 1:  # such as a(2) and a(4) alone, for a rule that steps by 2
        step = max(step, gcd(*weights, *(index - min(values) for index in values)))
    return Claim(name, letter, weights, sign * constant, values, tuple(listed), since, step)


def _parts(text: str, place: str) -> list[str]:
    """Without spaces, and with each index in round brackets."""
    if re.search("[⁰¹²³⁴-⁹ⁿ]", text):
        raise Unreadable(place, "a power cannot be read here", "write the number out in digits")
    if place == "--start":
        text = re.sub(r"^\s*[(\[{](.*)[)\]}]\s*$", r"\1", text)
    text = with_hyphens(_SUBSCRIPT.sub(r"(\g<0>)", text))
    if re.search(f"[0-9]{{{MAX_DIGITS + 1}}}", text):
        raise TooLarge(place, f"a number has more than {MAX_DIGITS:,} digits", "use smaller ones")
    for pattern, plain in (
        (r"[·⋅×]|\\cdot|\\times", "*"),
        (r"≥|\\geq?", ">="),
        (r"\b(?:and|with|where)\b|;|\\q?quad|\.\.\.|(?<=[0-9])\s+(?=[0-9])", ","),
        (r"\$|\.\s*$|\s", ""),
    ):
        text = re.sub(pattern, plain, text)
    text = _INDEX.sub(lambda match: f"{match[1]}({match[2] or match[3] or ''})", text)
    return [part for part in text.split(",") if part]


def _equation(text: str) -> tuple[str, str, dict[int, int], int]:
    """The name, the letter, each shift's coefficient on the left, and the constant on the right."""
    shifts: dict[int, int] = {}
    constant, names = 0, set()
    for side, sign in zip(text.split("="), (1, -1), strict=True):
        at = 0
        while at < len(side) or not at:
            term = _TERM.match(side, at)
            if term is None or not (term[2] or term[3]):
                what = quote(side[at:]) if side[at:] else "an empty side"
                raise Unreadable("--check", f"{what} is not a sum of multiples of terms", _EXAMPLE)
            number, at = sign * int(term[1] + (term[2] or "1")), term.end()
            if term[3] is None:
                constant -= number
                continue
            names.add((term[3], term[4]))
            if (shift := _index(term[5] or "0", "--check")) in shifts:
                cause = f"{term[3]}({term[4]}{term[5] or ''}) occurs twice"
                mend = "collect it into one term, and put each index in brackets, as in a(n-1)"
                raise Unreadable("--check", cause, mend)
            shifts[shift] = number
    shifts = {shift: number for shift, number in shifts.items() if number}
    if len(names) != 1 or not shifts:
        raise Unreadable("--check", "this needs one sequence, with one letter as index", _EXAMPLE)
    return *names.pop(), shifts, constant


def _index(digits: str, place: str) -> int:
    if abs(int(digits)) > MAX_INDEX:
        raise TooLarge(place, f"an index is past the limit of {MAX_INDEX:,}", "use a smaller one")
    return int(digits)
