"""Stand-ins for Gradescope and PrairieLearn, which lay out an autograder and run it."""

import json
import os
import re
import runpy
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tilecheck.api.autograders import gradescope, prairielearn
from tilecheck.cli.main import run


def build(folder, platform, assignment, *options, output=None):
    folder.mkdir(exist_ok=True)
    (folder / "board.txt").write_text("###\n###\n")
    (folder / "set.toml").write_text(assignment, encoding="utf-8")
    output = output or folder / ("out.zip" if platform == "gradescope" else "out")
    with pytest.raises(SystemExit) as stop:
        run(["autograder", platform, str(folder / "set.toml"), "-o", str(output), *options])
    assert not stop.value.code
    (folder / "board.txt").unlink()
    return output


def execute(script, home, programs):
    environment = {"PATH": programs, "TILECHECK_ROOT": str(home.parent), "LC_ALL": "C"}
    done = subprocess.run([script], cwd=home, env=environment, capture_output=True, check=True)
    return done.stdout.decode()


def fill(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (Path.symlink_to if isinstance(data, Path) else Path.write_bytes)(folder / name, data)


class Platform:
    def submit(self, files, programs=None):
        """With no `programs`, this calls what the script would, which is quicker."""
        fill(self.home / self.inbox, files)
        shutil.rmtree(self.home / "results", ignore_errors=True)
        if programs:
            self.printed = execute(self.home / self.script, self.home, programs)
        else:
            (self.home / "results").mkdir()
            self.module.main(str(self.home))
        data = (self.home / "results/results.json").read_bytes()
        assert len(data) < 10**6
        return json.loads(data)


class Gradescope(Platform):
    module, inbox, script = gradescope, "submission", "run_autograder"

    def __init__(self, folder, assignment, *options):
        self.home = folder / "a root" / "autograder"
        with zipfile.ZipFile(build(folder, "gradescope", assignment, *options)) as archive:
            for member in archive.infolist():
                os.chmod(archive.extract(member, self.home / "source"), member.external_attr >> 16)
        shutil.copy(self.home / "source/run_autograder", self.home)

    def users(self, *users):
        (self.home / "submission_metadata.json").write_text(json.dumps({"users": users}))


class PrairieLearn(Platform):
    module, inbox, script = prairielearn, "student", "tests/grade.sh"

    def __init__(self, folder, assignment, *options):
        self.home = folder / "a root" / "grade"
        self.question = build(folder, "prairielearn", assignment, *options)
        shutil.copytree(self.question / "tests", self.home / "tests")

    def visit(self, seed):
        """The page that a student is given."""
        data = {"params": {}, "variant_seed": seed, "options": {"question_path": self.question}}
        runpy.run_path(str(self.question / "server.py"))["generate"](data)
        fill(self.home / "data", {"data.json": json.dumps(data, default=str).encode()})
        page = (self.question / "question.html").read_text("utf-8")
        return re.sub(r"{{{params\.(\w+)}}}", lambda tag: data["params"][tag[1]], page)
