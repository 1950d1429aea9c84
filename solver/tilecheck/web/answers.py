"""An answer on the wire: one JSON object on each line."""

import json
from collections.abc import Mapping


def line(answer: Mapping[str, object]) -> bytes:
    return json.dumps(answer, separators=(",", ":")).encode() + b"\n"


def refusal(place: str, cause: str, mend: str) -> bytes:
    return line({"error": {"place": place, "cause": cause, "mend": mend}})
