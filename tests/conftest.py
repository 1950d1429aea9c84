from dataclasses import dataclass

import pytest
from hypothesis import settings

import browsing
from serving import Server
from tilecheck.cli.main import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--exhaustive", action="store_true", help="take the slow cases of the widest tests too"
    )
    parser.addoption("--no-skips", action="store_true", help="fail if anything is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nFAILED: --no-skips was given, and some tests were skipped")
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        with pytest.raises(SystemExit) as stop:
            run([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def server():
    """The workbench, with so long for each board that only cancelling can end a hard one."""
    with Server("--timeout", 3600) as running:
        yield running


@pytest.fixture(scope="module")  # no longer, as Playwright holds this thread's event loop
def browser():
    if browsing.chromium() is None:
        pytest.skip("the workbench's end-to-end tests need Chromium on PATH")
    with browsing.launched() as launched:
        yield launched


@pytest.fixture(scope="module")
def visitors():
    """A tab for each kind of visitor."""
    return {}


@pytest.fixture
def visit(browser, server, visitors):
    """Opens the workbench. The test fails on any script error, or request to another place."""

    def open_page(fragment="", hand=browsing.Visitor):
        if hand in visitors:
            visitors[hand].start_afresh(fragment)
        else:
            visitors[hand] = hand(browser, server, fragment)
        return visitors[hand]

    yield open_page
    trouble = [each for visitor in visitors.values() for each in visitor.trouble]
    for visitor in visitors.values():
        visitor.trouble.clear()
    assert trouble == []
