import csv
import io
import re
from dataclasses import fields, replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightbells.exchange.crew import csv_export
from eightbells.exchange.crew.columns import (
    FLAGS,
    HEADINGS,
    NO_COLUMN,
    PREFIXES,
    PROSE,
    bounds,
    choices,
)
from eightbells.views.seat import GM_SEAT, Seat
from eightbells.world.kinds import Characteristic
from eightbells.world.sailor import Memory, NamedAttack, Sailor
from tests.exchange import crew_files
from tests.exchange.crew_files import bring, sheets
from tests.playing import edit, launch

blank = crew_files.blank
AWKWARD = (
    "=1+1|'Tis|''|-|@x|+1|\tx|a '| a |a  b|none|Mate|Name|Total|navigate|str|#ERROR|a\r\nb|Port"
)
WORDS = (
    st.sampled_from(AWKWARD.split("|"))
    | st.text("=＠' \n\r\t\x1b\",;a", min_size=1, max_size=6)
    | st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1, max_size=6)
)
OF_D20 = {
    "attacks": st.builds(NamedAttack, st.integers(-3, 9), st.sampled_from(["1", "1d6+2"])),
    "advantage": st.sampled_from(["advantage", "disadvantage"]),
    "proficient": st.sampled_from([0, 0.5, 1, 2]),
}


def _values(field):
    if field.name in FLAGS:
        return st.booleans()
    if field.name in ("name", "role", "boat", *PROSE):
        return WORDS.filter(str.strip) if field.name == "name" else WORDS
    if field.name == "ticks":
        return st.lists(st.sampled_from(["swim", "spot hidden"]), unique=True)
    if field.name in OF_D20:
        return st.dictionaries(st.sampled_from(["athletics", "dex save"]), OF_D20[field.name])
    numbers = st.integers(*bounds(field.name))
    if field.name in ("characteristics", "scores"):
        return st.dictionaries(st.sampled_from(get_args(Characteristic)), numbers, max_size=2)
    if field.name in PREFIXES:
        return st.dictionaries(WORDS | st.sampled_from(["swim", "pike"]), numbers, max_size=2)
    return st.sampled_from(choices(field.name)) if choices(field.name) else numbers


VALUES = {field.name: _values(field) for field in fields(Sailor) if field.name not in NO_COLUMN}
SAILORS = st.fixed_dictionaries({"name": VALUES.pop("name")}, optional=VALUES)
UNIQUE = (
    lambda sailor: sailor["name"].strip().casefold(),
    lambda sailor: (sailor.get("boat", sailor["name"]), sailor.get("seat")),
)


def test_every_stored_field_has_a_column():
    stored = {field.name for field in fields(Sailor)} - set(NO_COLUMN)
    assert stored == {path.partition(".")[0] for path in (*HEADINGS, *PREFIXES)}


@given(st.lists(SAILORS, min_size=1, max_size=3, unique_by=UNIQUE))
def test_any_crew_comes_back_the_same_and_no_cell_is_a_formula(blank, crew):
    world = replace(blank, crew={f"s{n}": Sailor(f"s{n}", **each) for n, each in enumerate(crew)})
    text = csv_export.write(None, world, GM_SEAT)
    assert sheets(bring(blank, text)[0]) == sheets(world)
    again, findings = bring(world, text)
    assert again.crew == world.crew
    assert findings.summary.endswith("unchanged")
    assert not re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", text)
    for row in csv.reader(io.StringIO(text, newline="")):
        for cell in row:
            assert not cell.startswith(tuple("=+-@＝＋－＠\t\r")) or cell[1:].isdecimal()
    assert not re.search(r"""[;\t\r\n][" ]*[=+\-@＝＋－＠]""", text)


def test_memories_stay_in_the_campaign(blank):
    ada = Sailor("ada", "Ada", memories=[Memory("whale", 3)])
    world = replace(blank, crew={"ada": ada})
    text = csv_export.write(None, world, GM_SEAT)
    assert "whale" not in text
    assert bring(world, text)[0].crew["ada"].memories == [Memory("whale", 3)]


def test_a_plain_crew_makes_a_plain_sheet(blank):
    world, _ = bring(blank, "Name,Swim,STR\n=Ada,50,\nBo,,65")
    assert csv_export.write(None, world, GM_SEAT).splitlines() == [
        "Name,Role,Grade,Player,Watch,STR,Swim",
        "'=Ada,seaman,able,no,1,,50",
        "Bo,seaman,able,no,2,65,",
    ]


def test_a_weak_percentile_sailor_does_not_come_back_as_a_d20_one(blank):
    ada = Sailor("ada", "Ada", characteristics={"str": 25}, ac=12)
    world = replace(blank, crew={"ada": ada})
    assert sheets(bring(blank, csv_export.write(None, world, GM_SEAT))[0]) == sheets(world)


def test_a_generated_crew_comes_back_through_a_campaign(tmp_path):
    with launch(tmp_path) as first, launch(tmp_path) as second:
        first.do("generate_crew", count=30)
        second.import_from(first.export("csv").encode())
        assert second.view()["crew"] == first.view()["crew"]


def test_a_players_edition_has_only_what_they_see(tmp_path):
    with launch(tmp_path) as campaign:
        campaign.import_from(b"Name,Swim,Note,Cursed reales\nAda,71,A spy,3\nBo,83,,")
        edit(campaign, {"settings.hide_skills": True})
        text = campaign.export("csv", Seat(("ada",)))
    assert [row["Swim"] for row in csv.DictReader(io.StringIO(text))] == ["71", ""]
    assert "spy" not in text
    assert "Cursed" not in text


@pytest.mark.parametrize("name", ["007", "1/2", "1e3", "TRUE", "12:30", "=1+1"])
def test_a_name_that_a_spreadsheet_would_convert_is_guarded(tmp_path, name):
    with launch(tmp_path) as campaign:
        campaign.import_from(f"Name\n{name}\n".encode())
        text = campaign.export("csv")
        assert text.splitlines()[1].startswith(f"'{name},")
        campaign.undo()
        assert campaign.import_from(text.encode())["imported"] == [name]


@pytest.mark.parametrize(
    ("about", "written"),
    [
        ("x;=1+1", '"x;\'=1+1"'),
        ("x;'=1", "\"x;''=1\""),
        ("Owes\n-5", '"Owes\n\'-5"'),
        ("＝1+1", ",'＝1+1"),
        ('"=1', '"\'""=1"'),
        ("\x1b[2J", ",_x001B_[2J"),
        ("_x001B_", ",_x005F_x001B_"),
    ],
)
def test_formulas_within_a_cell_and_control_characters_are_made_harmless(blank, about, written):
    world = replace(blank, crew={"ada": Sailor("ada", "Ada", about=about)})
    text = csv_export.write(None, world, GM_SEAT)
    assert text.endswith(f"{written}\r\n")
    assert bring(blank, text)[0].crew["ada"].about == about
