"""The limits of the workbench. Each case starts a server of its own, on loopback."""

import json
from pathlib import Path

from checks.limits.case import Case

_ASK = f"""
import json, sys
sys.path.append({str(Path(__file__).parents[2] / "tests")!r})
from serving import Server
with Server() as server, open("request.json") as file:
    error = server.ask(sys.argv[1], **json.load(file))["error"]
print("{{place}}: {{cause}}\\n  mend: {{mend}}".format(**error), file=sys.stderr)
sys.exit(2)
"""
_BY_HAND = {"board": "100x100", "tiles": "2x13", "kind": 0}


def _request(row: str, figure: str, job: str, **data: object) -> Case:
    files = {"request.json": json.dumps(data)}
    return Case(row, figure, job, files.copy, program=("-c", _ASK))


CASES = (
    _request("A side of a board", "100", "explore", board="2x101"),
    _request("Rows and columns together, in Lemma 0", "64", "lemma", board="32x33"),
    _request("Cells of the board times", "250,000", "explore", **_BY_HAND),
    _request("The body of a request", "2 MiB", "explore", board="#" * 2**21),
    Case("`serve --timeout`", "86,400", "serve --no-browser --port 0 --timeout 86401"),
)
