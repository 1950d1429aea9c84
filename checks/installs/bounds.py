"""The lowest versions that `pyproject.toml` allows."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_BOUNDED = re.compile(r"([\w.-]+)>=([\w.]+)")


def lowest(project: Path) -> list[str]:
    """Exact requirements for the build's tools and for the dependencies."""
    settings = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))
    return pinned([*settings["build-system"]["requires"], *settings["project"]["dependencies"]])


def pinned(requirements: Iterable[str]) -> list[str]:
    """Each lower bound must be a release, or it could not be tried."""
    pins = []
    for requirement in requirements:
        if (found := _BOUNDED.match(requirement)) is None:
            raise ValueError(f"{requirement} has no lower bound; write it as NAME>=VERSION")
        pins.append(f"{found[1]}=={found[2]}")
    return pins
