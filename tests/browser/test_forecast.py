"""The Forecast screen, and the odds beside a choice."""

import re

from playwright.sync_api import expect

from tests.browser.driving import _call, assert_fits, do, follow, press, view


def test_a_forecast_sharpens_is_stopped_and_gives_way_to_a_what_if(gm):
    follow(gm, "Forecast")
    press(gm, "A voyage")
    findings, runs = gm.locator("#findings"), gm.locator("#runs")
    expect(findings).to_contain_text("95% safe with")
    expect(runs).not_to_have_text(runs.text_content())
    press(gm, "Stop")
    expect(findings).not_to_contain_text("sharpening")
    gm.get_by_text("What if, and suggestions").click()
    press(gm, "Compare", gm.locator("#ask-rations"))
    expect(findings).to_contain_text("50% water, 50% food")
    expect(findings.locator(".histogram[aria-label^=Pints]")).to_have_count(2)
    assert_fits(gm)


def test_odds_come_by_themselves_beside_a_choice(server, gm):
    follow(gm, "Forecast")
    gm.get_by_label("Work out the odds of each choice").check()
    do(server, "hunt", tutorial=True)
    while len((question := view(server)["questions"][0]).get("options", ())) < 2:
        _call(server, "POST", f"/questions/{question['id']}/answer")
    odds = gm.locator(f"#question-{question['id']} .odds-beside")
    expect(odds).to_contain_text(re.compile(r"A whale is taken: .*\d+% ± \d+"))
    expect(odds).to_contain_text("GM only")
