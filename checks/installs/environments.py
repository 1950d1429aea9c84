"""New virtual environments, and the commands that are run in them."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

_PATIENCE = 900  # seconds, after which a command has hung


class Failed(Exception):
    """A step went wrong. The message has the command and what it printed."""


def run(command: Sequence[str | Path], folder: Path, status: int = 0, given: str = "") -> str:
    """Standard output, if the command ends with `status` and shows no traceback or warning."""
    words = list(map(str, command))
    # Nothing may lead Python back to the checkout.
    variables = {name: text for name, text in os.environ.items() if name != "PYTHONPATH"}
    try:
        done = subprocess.run(
            words,
            cwd=folder,
            env=variables,
            input=given,
            capture_output=True,
            encoding="utf-8",
            timeout=_PATIENCE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"{' '.join(words)}: {error}") from None
    if done.returncode != status or "Traceback" in done.stderr or "Warning:" in done.stderr:
        said = (done.stdout + done.stderr)[-3000:]
        raise Failed(f"{' '.join(words)} ended with status {done.returncode}:\n{said}")
    return done.stdout


class Environment:
    def __init__(self, python: str, folder: Path) -> None:
        self.folder, self.python = folder, folder / "venv/bin/python"
        run([python, "-m", "venv", "venv"], folder)

    def install(self, *requirements: str | Path) -> None:
        """Only wheels are taken, since an install must not need a compiler."""
        self.pip("install", "--no-compile", "--only-binary", ":all:", *requirements)

    def pip(self, *arguments: str | Path) -> None:
        run([self.python, "-m", "pip", "--quiet", *arguments], self.folder)

    def tilecheck(self, line: str, status: int = 0, given: str = "") -> str:
        return run([self.folder / "venv/bin/tilecheck", *line.split()], self.folder, status, given)
