"""Try mutants against tests. These are collected once, and each mutant gets a fork."""

import gc
import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from types import CodeType
from typing import Literal

import pytest
from _pytest.runner import runtestprotocol

from checks.mutation.forks import Broken, Fate, allow, forked
from checks.mutation.mutants import Mutant
from checks.mutation.planting import Loaded, plant_on_import
from checks.mutation.subjects import Subject
from checks.mutation.tracing import Lines, tracing

_OPTIONS = ("-o", "addopts=", "-p", "no:cacheprovider", "--capture=sys", "--tb=short", "-qx")


@dataclass(eq=False)
class _Test:
    item: pytest.Item
    lines: Lines
    seconds: float = 0


class Trial:
    """A plugin that takes the place of pytest's loop over the tests."""

    def __init__(
        self,
        root: Path,
        subject: Subject,
        mutants: Sequence[Mutant],
        tell: Callable[[Mutant, Fate], None],
    ) -> None:
        self._root, self._mutants, self._tell = root, mutants, tell
        self._files = [str(root / "tests" / name) for name in subject.tests]
        self._options = [*_OPTIONS, "-k", " and ".join(f"not {name}" for name in subject.without)]
        self._paths = {mutant.path for mutant in mutants}
        self._tests: list[_Test] = []
        self._kills = Counter[tuple[Path, tuple[str, ...], int]]()  # by a test, in one function
        self._raised = False
        self._error: Exception | None = None

    def run(self) -> None:
        with redirect_stdout(StringIO()) as said:
            status = pytest.main([*self._options, *self._files], plugins=[self])
        if self._error:
            raise self._error
        if status != pytest.ExitCode.OK:
            raise Broken(f"pytest could not run the tests:\n{said.getvalue()}")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """A traceback would take longer to print than most tests take to run."""
        self._raised |= call.excinfo is not None
        outcome: Literal["failed", "passed"] = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, "call")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            if not session.testsfailed:
                self._measure(session.items)
                for mutant in self._mutants:
                    self._tell(mutant, self._fate(mutant))
        except Exception as error:  # pytest would swallow it
            self._error = error
        return True

    def _passes(self, item: pytest.Item) -> bool:
        self._raised = False
        runtestprotocol(item, log=False)
        return not self._raised

    def _measure(self, items: Sequence[pytest.Item]) -> None:
        """Run each test for its lines, and again for its time. So it is known to bear repeating."""
        self._loaded = Loaded(self._paths)
        for item in items:
            self._loaded.forget()
            with tracing(self._paths) as lines:
                passed = self._passes(item)
            self._loaded.forget()
            start = time.process_time()
            if not passed or (lines and not self._passes(item)):
                raise Broken(f"{item.nodeid} does not pass even with no mutant")
            self._tests.append(_Test(item, lines, time.process_time() - start))
        self._loaded = Loaded(self._paths)  # a test may have imported more
        self._loaded.forget()
        gc.collect()
        gc.freeze()  # or each fork's collector would copy every page
        path = min(self._paths)
        same = compile(path.read_bytes(), path, "exec", dont_inherit=True)
        if forked(lambda _: self._afresh(path, same))[0] != "survived":
            raise Broken("the tests do not pass when imported afresh, even with no mutant")

    def _fate(self, mutant: Mutant) -> Fate:
        site, lines = mutant.site, {(str(mutant.path), line) for line in mutant.site.lines}
        order = [at for at, test in enumerate(self._tests) if not lines.isdisjoint(test.lines)]
        # Quick tests come first, and so do those that caught this mutant's neighbours.
        order.sort(
            key=lambda at: (
                self._tests[at].seconds / (1 + 10 * self._kills[mutant.path, site.scope, at])
            )
        )

        def passes(pipe: int) -> bool:
            if not self._loaded.plant(mutant):
                return self._afresh(mutant.path, mutant.compiled())
            for at in order:
                allow(self._tests[at].seconds)
                if not self._passes(self._tests[at].item):
                    os.write(pipe, b"%d" % at)
                    return False
            return True

        fate, killer = forked(passes)
        if killer:
            self._kills[mutant.path, site.scope, int(killer)] += 1
        return fate

    def _afresh(self, path: Path, code: CodeType) -> bool:
        """For a change outside any function, import again and run all the tests."""
        plant_on_import(path, code, [self._root / "solver", self._root / "tests"])
        allow(1 + sum(test.seconds for test in self._tests))
        options = [*self._options, "--tb=no"]
        return all(pytest.main([*options, each]) == pytest.ExitCode.OK for each in self._files)
