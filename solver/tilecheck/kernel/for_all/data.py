"""Claims and proofs must be plain data, since the checks go through them more than once."""

from dataclasses import fields, is_dataclass

from tilecheck.kernel.for_all.terms import Formula, Term


def check_plain(data: object) -> None:
    """A generator, say, would be empty the second time, and so would have nothing to check."""
    todo = [data]
    for each in todo:  # the list grows as it is walked
        if isinstance(each, tuple | list | frozenset):
            todo += each
        elif is_dataclass(each) and not isinstance(each, Term | Formula):
            todo += [getattr(each, field.name) for field in fields(each)]
        elif not isinstance(each, Term | Formula | int | float | str | None):
            raise TypeError(f"a {type(each).__name__} is not plain data")
