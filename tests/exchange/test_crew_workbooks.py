from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightbells.errors import Ambiguous, Invalid, Refused
from tests.exchange import crew_files
from tests.exchange.crew_files import bring, ods, ods_cell, ods_row, sheets, warnings, xlsx, zipped

blank = crew_files.blank
CREW = [["Our crew"], [], ["Name", "STR", "Swim"], ["Ada", 65, '<c s="1"><v>0.57</v></c>']]
ODS_CREW = [
    ods_row(*map(ods_cell, ["Name", "STR", "Swim"]), ods_cell(None, repeated=16381)),
    ods_row(ods_cell(None, repeated=16384), repeated=2),
    ods_row(ods_cell("Ada"), ods_cell(65), ods_cell(0.57, "percentage")),
    ods_row(ods_cell(None, repeated=16384), repeated=1048572),
]


@pytest.mark.parametrize("data", [xlsx(Crew=CREW), ods(*ODS_CREW)], ids=["xlsx", "ods"])
def test_a_workbook_reads_like_text(blank, data):
    assert sheets(bring(blank, data)[0]) == sheets(bring(blank, "Name,STR,Swim\nAda,65,57")[0])


def test_the_sheet_with_names_is_taken_and_another_can_be(blank):
    data = xlsx(Stores=[["Item", "Casks"], ["Beef", 4]], Crew=CREW, Spare=[["Name"], ["Bo"]])
    world, findings = bring(blank, data)
    assert world.crew["ada"].skills == {"swim": 57}
    assert "sheet 'Crew'" in warnings(findings)
    assert "'Stores', 'Spare'" in warnings(findings)
    assert bring(blank, data, **{"(sheet)": "Spare"})[1].imported == ["Bo"]


@pytest.mark.parametrize(
    ("cell", "refusal", "said"),
    [
        (0.65, Ambiguous, "could be 65%"),
        ('<c s="2"><v>45000</v></c>', Ambiguous, "is a date"),
        ('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', Invalid, "gave an error"),
        ("<c><f>1+1</f><v/></c>", Invalid, "never worked out"),
    ],
)
def test_doubtful_cells_are_named(blank, cell, refusal, said):
    with pytest.raises(refusal, match=rf"Row 2, column B \(Swim\): .*{said}"):
        bring(blank, xlsx(Crew=[["Name", "Swim"], ["Ada", cell]]))


UNFIT = {
    "far cell": (lambda: xlsx(A=[["Name", '<c r="XFD1048576"><v>1</v></c>']]), "too many cells"),
    "shared text": (lambda: xlsx(["x" * 10**5], A=[['<c t="s"><v>0</v></c>'] * 500]), "much text"),
    "repeats": (lambda: ods(ods_row(ods_cell(1, repeated=999), repeated=10**6)), "too many cells"),
    "spaces": (lambda: ods(ods_row(ods_cell('<text:s text:c="999999999"/>'))), "much text"),
    "large": (lambda: zipped({"xl/workbook.xml": " " * 20_000_001}), "more than 20 MB"),
    "document": (lambda: zipped({"word/document.xml": "<a/>"}), "no XLSX or ODS"),
    "entities": (lambda: zipped({"xl/workbook.xml": "<!DOCTYPE a []><a/>"}), "damaged"),
    "truncated": (lambda: xlsx(Crew=CREW)[:-40], "cut short"),
    "old": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as XLSX"),
}


@pytest.mark.parametrize("how", UNFIT)
def test_an_unfit_workbook_is_refused(blank, how):
    make, said = UNFIT[how]
    with pytest.raises(Invalid, match=said):
        bring(blank, make())


@given(st.booleans(), st.integers(0, 9), st.integers(0, 2000), st.text('019-A"<>/ ', max_size=3))
def test_any_damage_gives_a_crew_or_a_refusal(blank, excel, which, at, noise):
    parts = crew_files.xlsx_parts(Crew=CREW) if excel else crew_files.ods_parts(*ODS_CREW)
    whole, name = zipped(parts), list(parts)[-1 - which % len(parts)]
    cut = at % len(parts[name])
    parts[name] = parts[name][:cut] + noise + parts[name][cut + 1 :]
    at %= len(whole)
    for data in zipped(parts), whole[:at] + noise.encode() + whole[at + len(noise) :]:
        with suppress(Refused):
            assert bring(blank, data)[0].crew
