"""Match rules against words, in every way that they fit.

English needs many optional words, and a general parser pays for each of them on every sentence.
This one tries only the rules that can start with the next word, and tries each once at each place.
Where two readings cover the same words, the rule that was defined first wins.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from tilecheck.grading.language.notation import Pattern, read_pattern
from tilecheck.grading.language.vocabulary import synonyms
from tilecheck.grading.language.words import Words

MAX_WORK = 600_000  # parts of matches in one sentence

Captures = tuple[tuple[str, Any], ...]
Ends = dict[int, Captures]


class Found:
    """What the parts of a pattern matched, by name. A part that was left out is None."""

    def __init__(self, captures: Captures, value: object) -> None:
        self._captures = captures
        self.first_value: Any = value  # the number, cell or word that the match starts with

    def __getattr__(self, name: str) -> Any:
        for key, value in self._captures:
            if key == name:
                return value
        return None

    def all(self, *names: str) -> tuple[Any, ...]:
        return tuple([value for key, value in self._captures if key in names])

    def only(self) -> Any:
        return self._captures[0][1] if self._captures else True


Action = Callable[[Found], object]
_RULES: dict[str, list[tuple[str, Action]]] = {}


def define(name: str, pattern: str, action: Action = Found.only) -> None:
    """Add a way to match `name`. The action gives its meaning, or None to refuse the match."""
    _RULES.setdefault(name, []).append((pattern, action))


def constant(name: str, pattern: str, value: object) -> None:
    define(name, pattern, lambda _: value)


class Tangled(Exception):
    """The sentence can be read in too many ways to try."""


class Matcher:
    """`skips[i]` has the places that can be reached from word i by passing over spare words."""

    def __init__(self, words: Words, skips: Mapping[int, Sequence[int]]) -> None:
        self.words = words
        self.skips = skips
        self.keys = [*words.keys, ""]
        self._work = 0
        self._known: dict[tuple[str, int], dict[int, Any]] = {}

    def match(self, name: str, start: int) -> dict[int, Any]:
        """The meaning of each stretch from `start` that the rule matches, by where it ends."""
        found = self._known.get((name, start))
        if found is None:
            found = self._known[name, start] = {}
            for step, action in _starting(name, self.keys[start]):
                for end, captures in step(self, start).items():
                    self._work += len(captures)
                    if end not in found:
                        meaning = action(Found(captures, self.words.values[start]))
                        if meaning is not None:
                            found[end] = meaning
        self._work += len(found)
        if self._work > MAX_WORK:
            raise Tangled
        return found


Step = Callable[[Matcher, int], Ends]
_ANY = ""  # among the first words of a pattern, this says that it may match no words at all


@cache
def _patterns(name: str) -> list[tuple[Pattern, Action]]:
    return [(read_pattern(text), action) for text, action in _RULES[name]]


@cache
def _starting(name: str, key: str) -> list[tuple[Step, Action]]:
    return [(_step(p), action) for p, action in _patterns(name) if key and key in _first(p)]


def _words(text: str) -> frozenset[str]:
    return frozenset().union(*({w[1:]} if w[0] == "'" else synonyms(w) for w in text.split("|")))


def _names(token: str) -> tuple[str, str]:
    names = token[1:-1].split(":")
    return names[0], names[-1]


@cache
def _first(pattern: Pattern) -> frozenset[str]:
    op, args = pattern
    if op == "words":
        return _words(args[0])
    if op == "rule":
        return frozenset().union(*(_first(p) for p, _ in _patterns(_names(args[0])[1]))) - {_ANY}
    if op == "sequence":
        found: frozenset[str] = frozenset()
        for part in args:
            found |= _first(part)
            if _ANY not in _first(part):
                return found - {_ANY}
        return found
    inner = frozenset().union(*(_first(part) for part in args if type(part) is Pattern))
    return inner if op == "choice" else inner | {_ANY}


@cache
def _step(pattern: Pattern) -> Step:
    op, args = pattern
    if op == "words":
        words = _first(pattern)
        return lambda m, at: {at + 1: ()} if m.keys[at] in words else {}
    if op == "rule":
        key, name = _names(args[0])
        return lambda m, at: {end: ((key, v),) for end, v in m.match(name, at).items()}
    if op == "passed":
        word = args[0][1:]
        return lambda m, at: {at: ()} if word in m.words.passed[at] else {}
    if op == "tight":
        return lambda m, at: {} if "," in m.words.passed[at] else {at: ()}
    if op == "sequence":
        return _sequence(args)
    if op == "repeated":
        return _repeated(_step(args[0]))
    return _choice(args, may_skip=op == "optional")


def _sequence(parts: tuple[Pattern, ...]) -> Step:
    steps = [(_step(part), _first(part), _ANY in _first(part), part.op) for part in parts]

    def match(matcher: Matcher, start: int) -> Ends:
        ends: Ends = {start: ()}
        keys = matcher.keys
        for step, first, may_be_empty, op in steps:
            before, ends = ends, {}
            if matcher.skips and op not in ("passed", "tight"):
                for at in [at for at in before if at > start]:
                    for later in matcher.skips.get(at, ()):
                        before.setdefault(later, before[at])
            for at, captures in before.items():
                if keys[at] not in first and op in ("optional", "repeated"):
                    ends.setdefault(at, captures)
                elif keys[at] in first or may_be_empty:
                    for end, more in step(matcher, at).items():
                        if end not in ends or len(captures) + len(more) < len(ends[end]):
                            ends[end] = captures + more
            if not ends:
                break
        return ends

    return match


def _choice(parts: tuple[Pattern, ...], may_skip: bool) -> Step:
    steps = [(_step(part), _first(part), _ANY in _first(part)) for part in parts]

    def match(matcher: Matcher, start: int) -> Ends:
        ends: Ends = {}
        for step, first, may_be_empty in steps:
            if may_be_empty or matcher.keys[start] in first:
                for end, captures in step(matcher, start).items():
                    ends.setdefault(end, captures)
        if may_skip:
            ends.setdefault(start, ())
        return ends

    return match


def _repeated(step: Step) -> Step:
    def match(matcher: Matcher, start: int) -> Ends:
        ends: Ends = {start: ()}
        reached = [start]
        for at in reached:  # the list grows as it is walked
            for end, more in step(matcher, at).items():
                if end not in ends:
                    ends[end] = ends[at] + more
                    reached.append(end)
        return dict(reversed(ends.items()))

    return match
