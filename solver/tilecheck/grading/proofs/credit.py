"""Partial credit: how much of what the argument must establish is there.

Each part is earned once, so padding and repeats add nothing. Only the last colouring counts, and
only if it can work.
"""

from typing import NamedTuple

from tilecheck.grading.proofs.claims import Claim, equals, measures_in, total_of
from tilecheck.grading.proofs.clashes import clash
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.ledger import Ledger, Premise, refuted, row_of
from tilecheck.grading.proofs.measures import Measure, real_sorts, weights_from
from tilecheck.grading.proofs.tree import Node


class Credit(NamedTuple):
    """The share of each part of the rubric that is earned, and what the parts are called here."""

    shares: tuple[float, float, float, float]
    names: tuple[str, str, str, str]


_COUNT = ("A count that can work", "What one tile covers", "The board's totals", "The conclusion")
_CASES = ("A sound first step", "Cases that are finished", "All cases finished", "The conclusion")
_BUILD = ("A sound plan", "Cells under good tiles", "The whole board tiled", "The conclusion")
_LINES = (
    "The supposition and the lines",
    "The crossings of one line",
    "The number of tiles",
    "The conclusion",
)


def credit_for(desk: Desk) -> Credit:
    building = desk.building
    if desk.proved == "fault-line" or (desk.question.claim == "fault-line" and not desk.proved):
        options = [_for_lines(desk)]
    elif (
        desk.proved == "tileable"
        or desk.concluded == "tileable"
        or (not desk.concluded and (building.laid or building.drawn))
    ):
        options = [_for_building(desk)]
    elif desk.proved:
        options = [
            Credit(
                (1, 1, 1, 1),
                _CASES if desk.tree.root.children or not desk.accounts.ledgers else _COUNT,
            )
        ]
    else:
        options = [_for_count(desk), _for_cases(desk)][:: -1 if desk.tree.root.children else 1]
    best = max(options, key=lambda credit: sum(credit.shares))
    return best._replace(shares=(1, 1, 1, 1)) if desk.proved else best


def _for_count(desk: Desk) -> Credit:
    canvas, ledger = desk.canvas, desk.accounts.ledger(desk.tree.root)
    site = ledger.site
    painted = [Measure(((1, cells),)) for cells in canvas.palette().values()]
    if weight := canvas.weight():
        painted = painted if len(painted) < 9 else [weight]
    if canvas.marks is not None:
        painted.append(Measure(((1, canvas.marks),)))
    measures = tuple(dict.fromkeys([*ledger.measures(), *painted]))
    canvas.spend(len(site.region) * len(measures))
    if not measures or weights_from(site, measures) is None:
        return Credit((0, 0, 0, 0), _COUNT)
    # The student's facts about one tile with the true totals, and their totals with the true tiles.
    totals = [equals(total_of(m), m.total(site.region)) for m in (*ledger.measures(), ledger.area)]
    helped = Ledger(site, canvas.spend, ledger.facts, [Premise(claim, "board") for claim in totals])
    true_facts = any(true for _, true in ledger.facts)
    tiles = 1 if true_facts and clash(helped, sound=True) else 0.5 * ledger.says_something()
    stated = [p.claim for p in ledger.premises if p.sound and p.source == "board"]
    given = [p.claim for p in ledger.premises if p.source == "given"]
    needs_area = (
        [totals[-1]]
        if any(
            measures_in(*dict(c.form)) != (ledger.area,) and not ledger.is_plain(*dict(c.form))
            for c in stated
        )
        else []
    )
    counts = (
        1
        if stated and _clash_on_real_tiles(ledger, [*stated, *given, *needs_area])
        else 0.5 * any(c.sign == "=" and not ledger.is_plain(*dict(c.form)) for c in stated)
    )
    if any(not p.sound and p.source == "board" for p in ledger.premises):
        counts = 0
    survives = desk.followed and weights_from(site, ledger.measures()) is not None
    # A wrong total is a slip. A wrong fact about the tiles, or a gap, is another argument.
    skipped = any(f.verdict == "unjustified" for f in desk.findings)
    skipped |= not all(true for _, true in ledger.facts)
    return Credit((1, tiles, counts, float(survives and not skipped)), _COUNT)


def _clash_on_real_tiles(ledger: Ledger, claims: list[Claim]) -> bool:
    measures = measures_in(*[leaf for claim in claims for leaf, _ in claim.form])
    sorts = real_sorts(ledger.site, measures)
    return bool(refuted(tuple(row_of(claim, sorts, measures) for claim in claims), whole=True))


def _for_cases(desk: Desk) -> Credit:
    tree = desk.tree
    nodes = [tree.root]
    for node in nodes:  # the list grows as it is walked
        nodes += node.children.values()
    done: dict[Node, float] = {}
    for node in reversed(nodes):
        done[node] = float(node.proof is not None)
        for cell in {cell for move in node.children for cell in move[1]} if not node.proof else ():
            moves = tree.moves(node, cell)
            shares = [done[node.children[move]] for move in moves if move in node.children]
            done[node] = max(done[node], sum(shares) / len(moves))
    begun = done[tree.root] > 0 or any(node.forced and not node.astray for node in nodes)
    if not begun or desk.question.key().tileable:
        return Credit((0, 0, 0, 0), _CASES)
    return Credit((1, done[tree.root], float(tree.root.proof is not None), 0), _CASES)


def _for_building(desk: Desk) -> Credit:
    building, area = desk.building, len(desk.canvas.region)
    share = max(building.share, len(building.laid) / max(area, 1))
    if desk.proved or not share or desk.question.key().tileable is False:
        return Credit((0, 0, 0, 0), _BUILD)
    planned = bool(building.top[1:]) and bool(building.laid)
    return Credit(
        (
            float(planned or share == 1),
            share,
            float(len(building.laid) == area and not building.faulty),
            0,
        ),
        _BUILD,
    )


def _for_lines(desk: Desk) -> Credit:
    ledger = desk.accounts.ledger(desk.tree.root)
    counted = any(
        p.sound and p.source == "derived" and p.claim.sign == "=" for p in ledger.premises
    )

    if not desk.lines().can_work():
        return Credit((0, 0, 0, 0), _LINES)

    def share(*steps: str) -> float:
        return sum(bool(desk.lines().have(step)) for step in steps) / len(steps)

    return Credit(
        (share("suppose", "lines"), share("sides", "even"), (share("once") + counted) / 2, 0),
        _LINES,
    )
