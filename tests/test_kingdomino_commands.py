"""Kingdoms as people write them, and what the commands say of them."""

import json
import random
import re
from pathlib import Path

import pytest

from kingdoms import (
    EXAMPLE,
    SAMPLE,
    can_be_built,
    kingdom,
    played,
)
from tilecheck import Unreadable
from tilecheck.games.kingdomino.pieces import BOX
from tilecheck.games.kingdomino.reading import read_dominoes, read_kingdom
from tilecheck.games.kingdomino.stock import shortages


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.upper(),
        SAMPLE.replace("pasture", "Grass").replace("sea", "lake").replace("\n", "\r\n"),
        re.sub(" +", ",", SAMPLE).replace(".", ""),
        re.sub(" +", "\t", SAMPLE).replace(".", "").replace("1", " 1"),
        re.sub(r"(\S+) *", r'"\1";', SAMPLE),
        re.sub(" +", ", ", SAMPLE).replace("2", " 2"),
        f"My best castle so far\n\n# sea sea\n{SAMPLE}\nScore to follow\n",
        f"```\n{SAMPLE}```\n",
        "The castle\n" + SAMPLE.replace("\n", " # this row was laid last of all\n\n"),
        "Round two,,,\n,,,\n" + re.sub(" +", ",", SAMPLE) + ",,,\n",
    ],
)
def test_a_file_as_people_save_it(text):
    assert read_kingdom(text, "k.txt")[0] == kingdom(SAMPLE)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", "k.txt", "no kingdom"),
        ("sea sea", "k.txt", "no castle"),
        ("castle sea/castle sea", "k.txt:2", "second castle"),
        ("castle sea sea/sea sea", "k.txt:2", "a dot for each"),
        ("castle sea/sea forrest", "k.txt:2", "try forest"),
        ("castle sea/forrest forrest/sea sea", "k.txt:2", "try forest"),
        ("castle sea/forrest forrest1", "k.txt:2", "try forest"),
        ("castle,sea,sea/forrest1,feild,", "k.txt:2", "try forest"),
        ("castle,sea,sea/sea*,,", "k.txt:2", "try sea"),
        ("castle sea sea//sea* sea* sea", "k.txt:3", "try sea"),
        ("desert desert/castle sea", "k.txt:1", "not a square"),
        ("castle sea sea4", "k.txt:1", "too many crowns"),
        ("castle" + " ." * 30, "k.txt", "over 30"),
    ],
)
def test_a_slip_gets_its_place(text, place, words):
    with pytest.raises(Unreadable) as refusal:
        kingdom(text)
    assert refusal.value.place == place
    assert words in str(refusal.value)


@pytest.mark.parametrize("mark", ",;\t")
def test_a_blank_row_keeps_its_place(mark):
    assert kingdom("sea1,castle/,/sea,".replace(",", mark)) == kingdom("sea1 castle/. ./sea .")


def test_a_number_keeps_its_own_copy():
    assert sorted(read_dominoes(["field/field", "1"])) == list(BOX[:2])


def test_bonuses_and_ties(cli):
    full = ["sea sea sea sea sea"] * 5
    for name, row in (("centre", 2), ("edge", 0)):
        Path(name).write_text("\n".join([*full[:row], "sea sea castle sea sea", *full[row + 1 :]]))
    Path("small").write_text("castle sea1 sea")
    Path("crowned").write_text("sea1 castle swamp1/. . .".replace("/", "\n"))
    Path("larger").write_text("castle sea1 sea\nforest forest forest")

    def places(*arguments):
        found = json.loads(cli("kingdomino", "score", *arguments, "--json").out)["kingdoms"]
        return [(each["place"], each["name"], each["score"]) for each in found]

    assert places("edge", "centre") == [(1, "edge", 0), (1, "centre", 0)]
    assert places("edge", "centre", "--harmony", "--middle") == [(1, "centre", 15), (2, "edge", 5)]
    assert places("centre", "--harmony", "--size", "7") == [(1, "centre", 0)]
    assert places("crowned", "small", "larger") == [
        (1, "larger", 2),
        (2, "small", 2),
        (3, "crowned", 2),
    ]


def test_commands(cli):
    def answer(*arguments):
        return json.loads(cli("kingdomino", *arguments, "--json").out)

    assert answer("score", EXAMPLE)["score"] == 21
    assert len(answer("check", EXAMPLE)["order"]) == 6
    offers = answer("place", EXAMPLE, "12", "wheat/grass2")["dominoes"]
    assert [(each["domino"], each["placements"][0]["gain"]) for each in offers] == [
        (41, 17),
        (12, 0),
    ]
    Path("k.txt").write_text("castle sea sea forest forest")
    assert cli("kingdomino", "check", "k.txt").status == 1
    assert cli("kingdomino", "check", "k.txt", "--no-matching").status == 0
    for command in (["score", EXAMPLE, "k.txt"], ["check", EXAMPLE], ["place", EXAMPLE, "41"]):
        assert cli("kingdomino", *command, "--picture", "k.svg").status == 0
        assert ">pa<" in Path("k.svg").read_text("utf-8")
        Path("k.svg").unlink()


@pytest.mark.parametrize(
    ("text", "offers", "notes"),
    [
        ("castle sea sea", "7 8 41 field/field field/field", []),
        ("castle sea sea", "1 1 1", ["domino 1, field/field, is offered more than once"]),
        ("castle sea sea", "grass2/wheat 41", ["domino 41, field/pasture2, is offered more"]),
        ("castle sea sea", "1 field/field 2", ["field/field is offered too often"]),
        ("castle sea sea", "7 8 sea/sea", ["the box has 3 of sea/sea"]),
        ("castle mine3 wheat", "48 1", ["domino 48, field/mountain3, must already be"]),
        ("castle mine3 sea", "48", []),
        ("castle sea wheat/. forest grass", "14 1", []),
        ("castle sea wheat/. forest grass", "14 1 17", ["domino 14 or 17 must already be"]),
    ],
)
def test_an_offer_that_cannot_be_in_the_box_gets_a_note(cli, text, offers, notes):
    Path("k.txt").write_text(text.replace("/", "\n"))
    outcome = cli("kingdomino", "place", "k.txt", *offers.split(), "--json", "--no-matching")
    found = json.loads(outcome.out)["notes"]
    assert (outcome.status, outcome.err) == (0, "".join(f"note: {note}\n" for note in found))
    assert all(note.startswith(start) for note, start in zip(found, notes, strict=True))


def test_a_note_is_given_just_when_the_rest_of_the_box_cannot_build_the_kingdom():
    chooser, fates = random.Random(8), set()
    for _ in range(60):
        goal, offers = played(chooser, 4), chooser.sample(BOX, 8)
        noted = any(shortages(goal, [[each] for each in offers], 5, True))
        assert noted != can_be_built(goal, {}, set(BOX) - set(offers), True)
        fates.add(noted)
    assert fates == {True, False}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("score k.txt --size 6", "give 5, or 7"),
        ("score k.txt --size 5", "6 squares across"),
        ("score k.txt --picture k.txt", "overwrite"),
        ("score - -", "only one kingdom"),
        ("place k.txt 49", "no such domino"),
        ("place k.txt sea/swamp", "no such domino"),
        ("best 48 mine3/wheat", "no more of this"),
        ("best --timeout nan", "not a time"),
        ("sizes --try 5", "p,q"),
        ("sizes --first 0", "1 to 1,000"),
        ("practice --dominoes 13", "1 to 12"),
        ("practice -o k.txt", ".html"),
    ],
)
def test_refusals(cli, arguments, words):
    Path("k.txt").write_text("sea sea castle sea sea sea")
    outcome = cli("kingdomino", *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err
