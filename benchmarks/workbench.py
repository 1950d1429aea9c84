"""Time the workbench's answer to an edit of an 8x8 board, beside the `tilecheck 8x8` command.

    python benchmarks/workbench.py

Each edit makes a board that the server has not seen. The time runs from the request to the last
part of the answer, so it covers the verdict, the reason, the picture and the count. If Chromium is
installed, it is taken again in the page: from the click to the frame after the answer is shown.

Needs an otherwise idle machine. Exits 1 if the target is missed.
"""

import random
import sys
import time
from contextlib import ExitStack
from itertools import combinations, product
from pathlib import Path

from measure import Sample, side_by_side, tilecheck

sys.path.append(str(Path(__file__).parents[1] / "tests"))

import browsing
from serving import Server

ROUNDS, MOST = 21, 0.25
CELLS = list(product(range(1, 9), repeat=2))

WATCH = """() => {
    const view = document.getElementById("explore");
    window.elapsed = new Promise((resolve) => {
        let start;
        const first = { capture: true, once: true };
        addEventListener("pointerup", () => (start = performance.now()), first);
        const observer = new MutationObserver(async () => {
            if (view.hasAttribute("data-busy")) return;
            observer.disconnect();
            await view.querySelector(".board > img").decode();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(view, { attributeFilter: ["data-busy"] });
    });
}"""


def holes(verdict, seed):
    """Pairs of cells. By Gomory's theorem, the rest is tileable just if their colours differ."""
    pairs = [p for p in combinations(CELLS, 2) if sum(p[0] + p[1]) % 2 == (verdict == "tileable")]
    half = pairs[seed::2]  # the requests and the clicks share no board
    return iter(random.Random(seed).sample(half, len(half)))


def drawn(without):
    marks = "".join("." if cell in without else "#" for cell in CELLS)
    return "/".join(marks[start : start + 8] for start in range(0, 64, 8))


def request(server, verdict):
    pairs = holes(verdict, 0)

    def run():
        board, start = drawn(next(pairs)), time.perf_counter()
        answer = server.ask("explore", board=board)
        seconds = time.perf_counter() - start
        if answer["verdict"] != verdict or answer["count"] is None:
            sys.exit(f"a wrong answer for {board}")
        return Sample(seconds, 0, f"Request, {verdict}")

    return run


def click(visitor, verdict):
    pairs = holes(verdict, 1)

    def run():
        first, second = next(pairs)
        board = drawn([first]).replace("#", "x")
        visitor.page.evaluate("(board) => (location.hash = `board=${board}`)", board)
        visitor.sees("explore-reason", "63 cells")
        visitor.page.evaluate(WATCH)
        visitor.cells(second)
        seconds = visitor.page.evaluate("() => window.elapsed") / 1000
        if visitor.text("explore-verdict")[2:].lower() != verdict:
            sys.exit(f"a wrong answer without {first} and {second}")
        return Sample(seconds, 0, f"Click, {verdict}")

    return run


def measure():
    verdicts = ("tileable", "untileable")
    with ExitStack() as stack:
        server = stack.enter_context(Server())
        edits = [request(server, verdict) for verdict in verdicts]
        if browsing.chromium():
            visitor = browsing.Visitor(stack.enter_context(browsing.launched()), server)
            edits += [click(visitor, verdict) for verdict in verdicts]
        return side_by_side(ROUNDS, tilecheck("8x8"), *edits)


if __name__ == "__main__":
    whole, *edits = measure()
    print("| Edit | Answer | `tilecheck 8x8` | Ratio | At most 0.25 |")
    print("|---|---|---|---|---|")
    for edit in edits:
        ratio = edit.seconds / whole.seconds
        figures = f"{edit.seconds * 1000:.0f} ms | {whole.seconds * 1000:.0f} ms | {ratio:.2f}"
        print(f"| {edit.output} | {figures} | {'met' if ratio <= MOST else 'MISSED'} |")
    sys.exit(any(edit.seconds > MOST * whole.seconds for edit in edits))
