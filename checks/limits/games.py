"""The limits of Domineering and Kingdomino."""

from checks.limits.case import Case


def _kingdom(row: str, figure: str, content: str | int) -> Case:
    return Case(row, figure, "kingdomino score k.txt", lambda: {"k.txt": content})


CASES = (
    Case("Squares in the rectangle around a position", "1,024", "domineering solve 25x41"),
    Case("Squares in the rectangle around a position", "1,024", "domineering value 25x41"),
    Case("Squares in the rectangle around a position", "1,024", "domineering play 25x41"),
    Case("A component", "200", "domineering value 1x201"),
    Case("A component", "20", "domineering value 4x8"),
    _kingdom("A kingdom's file", "1 MiB", 2**20 + 1),
    _kingdom("A kingdom's file", "200", "castle\n" + "sea\n" * 200),
    _kingdom("A kingdom's file", "1,000", "castle" + " " * 992 + "sea"),
    _kingdom("A kingdom's file", "30", "castle" + " ." * 29 + " sea"),
    Case("`sizes --first`", "1,000", "kingdomino sizes --first 1001"),
    Case("A practice sheet", "100", "kingdomino practice --questions 101"),
    Case("A practice sheet", "12", "kingdomino practice --dominoes 13"),
)
