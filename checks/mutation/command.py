"""`python -m checks mutation`."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from checks.mutation.excuses import read_excuses
from checks.mutation.forks import Broken, Fate, forked
from checks.mutation.mutants import Mutant, mutants_of
from checks.mutation.subjects import ROOT, SUBJECTS, Subject
from checks.mutation.trial import Trial


def mutate(only: str = "", root: Path = ROOT, subjects: Sequence[Subject] = SUBJECTS) -> bool:
    """Whether the survivors are exactly those listed, in the files whose names contain `only`."""
    package = root / "solver" / "tilecheck"
    sound = []
    try:
        for subject in subjects:
            paths = sorted(path for pattern in subject.files for path in package.glob(pattern))
            files = {path: path.relative_to(package).as_posix() for path in paths}
            if files := {path: name for path, name in files.items() if only in name}:
                # In a fork, so that the next subject starts with none of these tests imported.
                fate, _ = forked(partial(_judge, root, subject, files, only))
                sound.append(fate == "survived")
        if not sound:
            raise Broken(f"no file to mutate has {only!r} in its name")
    except Broken as error:
        print(error, file=sys.stderr)
        return False
    return all(sound)


def _judge(root: Path, subject: Subject, files: dict[Path, str], only: str, _: int) -> bool:
    stale = {key for key in read_excuses(subject.excuses) if only in key[0]}
    mutants = [mutant for path in files for mutant in mutants_of(path)]
    tallies = {path: Counter[str]() for path in files}
    last = {mutant.path: mutant for mutant in mutants}
    say = partial(print, file=sys.stdout, flush=True)  # pytest will replace sys.stdout

    def tell(mutant: Mutant, fate: Fate) -> None:
        file, tally = files[mutant.path], tallies[mutant.path]
        if fate != "survived":
            tally[fate] += 1
        elif (file, mutant.name) in stale:
            stale.remove((file, mutant.name))
            tally["explained"] += 1
        else:
            tally["unexplained"] += 1
            say(f"SURVIVED {file}:{mutant.site.lines[0]} {mutant.name}")
        if mutant is last[mutant.path]:
            say(_summary(file, tally))

    Trial(root, subject, mutants, tell).run()
    for file, name in sorted(stale):
        say(f"STALE {file} {name} (caught or gone, so remove it from {subject.excuses.name})")
    total = sum(tallies.values(), Counter[str]())
    say(_summary("in all", total))
    return not stale and not total["unexplained"]


def _summary(title: str, tally: Counter[str]) -> str:
    fates = ", ".join(f"{tally[n]} {n}" for n in ("failed", "hung", "explained", "unexplained"))
    return f"{title}: {tally.total()} mutants; {fates}"
