"""What can be said of one clause."""

from collections.abc import Sequence
from dataclasses import dataclass

from tilecheck.grading.marks import Sketch, Verdict


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    message: str = ""
    mistakes: tuple[str, ...] = ()
    sketches: tuple[Sketch, ...] = ()


CORRECT = Finding("correct")
UNREAD = Finding("not understood")
DEPENDENT = Finding("dependent", "This follows only from an earlier line that does not hold.")


class Flaw(Exception):
    """Ends the judging of a clause."""

    def __init__(
        self, verdict: Verdict, message: str, mistake: str = "", sketch: Sketch | None = None
    ) -> None:
        super().__init__(message)
        self.finding = Finding(
            verdict, message, (mistake,) if mistake else (), (sketch,) if sketch else ()
        )


def raised(finding: Finding) -> Flaw:
    flaw = Flaw(finding.verdict, finding.message)
    flaw.finding = finding
    return flaw


class Beyond(Exception):
    """The answer is past a limit, or may be right in a way that the kernel has no rule for."""


def resting_on(sound: bool) -> Finding:
    return CORRECT if sound else DEPENDENT


_GRAVITY = ["correct", "dependent", "unjustified", "not understood", "false"]


def worst(findings: Sequence[Finding]) -> Finding:
    """The gravest verdict, with everything that is said against these clauses."""
    faults = [finding for finding in findings if finding.verdict != "correct"]
    if not faults:
        return CORRECT
    verdict = max((finding.verdict for finding in faults), key=_GRAVITY.index)
    faults = [f for f in faults if f.verdict != "dependent"] or faults
    return Finding(
        verdict,
        " ".join(dict.fromkeys(finding.message for finding in faults)),
        tuple(dict.fromkeys(mistake for finding in faults for mistake in finding.mistakes)),
        tuple([sketch for finding in faults for sketch in finding.sketches][:2]),
    )
