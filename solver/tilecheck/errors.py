"""The one family of exceptions, and the quoting that keeps users' text harmless in them."""

from collections.abc import Iterable


class TilecheckError(Exception):
    """The base of every error that tilecheck raises on purpose."""


class Unreadable(TilecheckError):
    """Input that cannot be used, with its `place`, the `cause` and the `mend`."""

    def __init__(self, place: str, cause: str, mend: str) -> None:
        self.place, self.cause, self.mend = map(_shortened, (place, cause, mend))
        super().__init__(self.place, self.cause, self.mend)

    def __str__(self) -> str:
        return f"{printable(self.place)}: {printable(self.cause)}\n  mend: {printable(self.mend)}"


class TooLarge(Unreadable):
    """Input past one of the stated limits."""


class Rejected(TilecheckError):
    """The kernel's refusal of a certificate, which leaves the claim open.

    `cell` is where the first fault lies. It is None only when the fault has no place on the
    board, as with a list of the wrong length. `reason` is a sentence about the cell, or else
    about the certificate, without its subject.
    """

    def __init__(self, cell: tuple[int, int] | None, reason: str) -> None:
        super().__init__(cell, reason)
        self.cell = cell
        self.reason = reason

    def __str__(self) -> str:
        if self.cell is None:
            return f"the certificate {self.reason}"
        return f"cell ({self.cell[0]},{self.cell[1]}) {self.reason}"


class OutOfTime(TilecheckError):
    """The time given ran out. This says nothing about the board."""


class InternalFault(TilecheckError):
    """A bug in tilecheck, such as an engine's answer that the kernel refuses."""


def _shortened(text: str) -> str:
    """A part of a message may repeat a whole file's worth of input."""
    if len(printable(text[:601])) <= 600:
        return text
    return f"{printable(text[:300])[:300]}...{printable(text[-200:])[-200:]}"


def printable(text: str) -> str:
    r"""Spell out the characters that a terminal would obey or hide.

    >>> print(printable("caf\xe9\x1b[2J"))
    café\x1b[2J
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(text: str) -> str:
    """Quote a piece of input for a message, cut short if it is long."""
    return '"' + printable(text if len(text) <= 40 else text[:37] + "...") + '"'


def plural(number: int, noun: str) -> str:
    """A number with its noun.

    >>> plural(1, "cell"), plural(2000, "domino")
    ('1 cell', '2,000 dominoes')
    """
    ending = "" if number == 1 else "es" if noun.endswith("o") else "s"
    return f"{number:,} {noun}{ending}"


def listed(words: Iterable[str], conjunction: str) -> str:
    """One or more words as a list in a sentence.

    >>> listed(["z3", "matching", "networkx"], "or")
    'z3, matching or networkx'
    """
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last
