"""The Python that an autograder carries with it, so that it installs nothing."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata, util
from pathlib import Path

from tilecheck.errors import Unreadable

# pypdf needs the last of these on Python 3.10, whichever Python builds the autograder.
PACKAGES = ("tilecheck", "lark", "pypdf", "typing_extensions")
_OLDEST_MINOR = 10
_NOT_SOURCE = re.compile(r"__pycache__|__pyinstaller|\..*|.*(?:\.py[co]|\.orig|~)")
_LICENCE = re.compile(r"(?i)licen[cs]e.*|copying.*|notice.*")

Files = dict[str, bytes]  # by path, with forward slashes


def library() -> Files:
    """The packages as they are installed here, with their licences and versions."""
    files: Files = {}
    for name in PACKAGES:
        spec = util.find_spec(name)
        if spec is None or spec.origin is None:
            cause = "an autograder carries this package, and it is not installed"
            raise Unreadable(name, cause, f"run pip install {name}")
        files.update(_sources(Path(spec.origin)))
        files.update(_licences(name, Path(spec.origin)))
    return files


def _sources(origin: Path) -> Iterator[tuple[str, bytes]]:
    is_package = origin.name == "__init__.py"
    for path in origin.parent.rglob("*") if is_package else [origin]:
        inside = path.relative_to(origin.parents[is_package])
        if path.is_file() and not any(map(_NOT_SOURCE.fullmatch, inside.parts)):
            yield inside.as_posix(), path.read_bytes()


def _licences(name: str, origin: Path) -> Iterator[tuple[str, bytes]]:
    label, paths = name, []
    for installed in list(metadata.distributions(name=name))[:1]:
        _check_runs_on_oldest(name, installed)
        label = f"{name}-{installed.version}"
        named = (file for file in installed.files or () if _LICENCE.fullmatch(file.name))
        paths = [Path(str(file.locate())) for file in named]
    if name == "tilecheck":  # which may be run from a checkout
        paths.append(origin.parents[2] / "LICENSE")
    found = {path.name: path.read_bytes() for path in reversed(paths) if path.is_file()}
    if not found:
        cause = "an autograder carries this package, and its licence is not installed with it"
        raise Unreadable(name, cause, "install tilecheck with pip, in a virtual environment")
    return ((f"licences/{label}/{file}", text) for file, text in found.items())


def _check_runs_on_oldest(name: str, installed: metadata.Distribution) -> None:
    needs = "".join(installed.metadata.get_all("Requires-Python") or [])
    if (least := re.search(r">=\s*3\.(\d+)", needs)) and int(least[1]) > _OLDEST_MINOR:
        cause = f"version {installed.version} needs Python 3.{least[1]}"
        mend = f"install a version that runs on 3.{_OLDEST_MINOR}, as autograders must"
        raise Unreadable(name, cause, mend)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes at any time: in order, with fixed dates and modes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            member = zipfile.ZipInfo(path, (2000, 1, 1, 0, 0, 0))
            member.create_system = 3  # Unix, or the mode would be ignored
            member.external_attr = (0o100755 if files[path].startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, files[path], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
