"""What a sentence says in passing, wherever in it the words stand."""

from dataclasses import fields, is_dataclass
from fractions import Fraction

from tilecheck.grading.language.chaining import Item
from tilecheck.grading.language.statements import Aside, Axes, Conclusion, Mention, Remark
from tilecheck.grading.language.vocabulary import OMINOES, synonyms
from tilecheck.grading.language.words import Words

FLIPS = frozenset(["left-right", "top-bottom", "main diagonal", "other diagonal"])
TURNS = frozenset(["quarter turn", "half turn"])

_SYMMETRIES = {
    "diagonal": {"main diagonal", "other diagonal"},
    "main diagonal": {"main diagonal"},
    "left right": {"left-right"},
    **{f"vertical {word}": {"left-right"} for word in ("axis", "line", "centre", "middle")},
    **{f"horizontal {word}": {"top-bottom"} for word in ("axis", "line", "centre", "middle")},
    **dict.fromkeys(["90 degrees", "270 degrees"], frozenset(["quarter turn"])),
    "180 degrees": {"half turn"},
    **dict.fromkeys(["rotation", "rotating", "rotated", "rotational"], TURNS),
    **dict.fromkeys(["reflection", "reflections", "reflecting", "reflected", "mirror"], FLIPS),
}
_RESTRICTIONS = ("no", "not", "none", "nor", "neither", "most", "only", "just")
# The numbers after these are labels, and count nothing.
_LABELLED = synonyms("case") | {"step", "steps", "line", "lines", "fact", "facts", "part"}
_LABELLED |= {
    "question",
    "problem",
    "exercise",
    "contradicts",
    "contradicting",
    "statements",
    "from",
}


def axes_in(words: Words) -> list[Axes]:
    """The letters in "cell (i, j)", or in "row r and column c"."""
    keys = (*words.keys, *[""] * 4)
    for at, value in enumerate(words.values):
        if keys[at] == "#pair" and isinstance(value, tuple):
            return [Axes((value[0], value[1]))]
        row, r, *and_column, c = keys[at : at + 5]
        if (row, *and_column) == ("row", "and", "column") and len(r) == len(c) == 1:
            return [Axes((r, c))]
    return []


def symmetries_in(words: Words) -> frozenset[str] | None:
    """The turns and flips that the sentence allows, if it says which it means."""
    text = f" {' '.join(map(str, words.values))} "
    named = [kinds for phrase, kinds in _SYMMETRIES.items() if f" {phrase} " in text]
    return (FLIPS | TURNS).intersection(*named) if named else None


def mention_in(item: Item, words: Words) -> list[Mention]:
    """Numbers that the clause's meaning has no place for, as in "all 62 cells are covered"."""
    numbers, label = [], False
    for at in range(item.start, item.end):
        key = words.keys[at]
        if key == "#number" and not label and words.keys[at + 1 : at + 2] != ("degrees",):
            numbers.append(words.values[at])
        if key == "#cell" and isinstance(item.meaning, Aside) and item.rule == "clause":
            numbers.append(words.values[at])
        if key in synonyms("tiling") and "only" in words.passed[at]:
            numbers.append("only")  # no proof shows that a tiling is the only one
        label = key in _LABELLED or (label and key in ("#number", ".", "and"))
    if _allows_a_pairing(item, words):
        numbers.append("can")  # the proof is to show that it cannot
    if numbers:
        kept = _numbers(item.meaning)
        numbers = [n for n in numbers if n not in kept]
    nouns = (
        words.keys[item.start : item.end]
        if isinstance(item.meaning, (Conclusion, Aside, Remark))
        else ()
    )
    sizes = [size for noun in nouns for name, size in OMINOES.items() if noun.startswith(name)]
    return [Mention(tuple(numbers), tuple(sizes))] if numbers or sizes else []


def _allows_a_pairing(item: Item, words: Words) -> bool:
    if not isinstance(item.meaning, Aside) or item.meaning.about != "partners":
        return False
    said = set(words.keys[item.start : item.end]).union(*words.passed[item.start : item.end])
    return "can" in said and said.isdisjoint(_RESTRICTIONS)


def _numbers(meaning: object) -> set[object]:
    if isinstance(meaning, (int, Fraction)):
        return {meaning, -meaning}
    if isinstance(meaning, str):
        return {abs(int(meaning))} if meaning.removeprefix("-").isdecimal() else set()
    if is_dataclass(meaning):
        meaning = tuple(getattr(meaning, field.name) for field in fields(meaning))
    return set().union(*map(_numbers, meaning)) if isinstance(meaning, tuple) else set()
