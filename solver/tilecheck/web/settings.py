"""What the command line fixes for every request."""

from dataclasses import dataclass

from tilecheck import Assignment


@dataclass(frozen=True)
class Settings:
    """`seconds` is for a verdict, and again for a count. `spare` is for all else in a request."""

    seconds: float
    assignment: Assignment | None = None
    spare: float = 20

    @property
    def longest(self) -> float:
        """The seconds after which a request's worker is killed."""
        return 2 * self.seconds + self.spare
