from playwright.sync_api import expect

from tests.browser.driving import do, follow, press, view, visit
from tests.playing import edit, launch

PIXEL_OF_SQUARE = """([column, row]) => {
  const svg = document.querySelector("svg.chart");
  const side = Number(svg.dataset.spacing.split(" ")[1]);
  const { x, y } = new DOMPoint(column * side, row * side).matrixTransform(svg.getScreenCTM());
  return [x, y];
}"""


def test_the_gm_walks_to_the_next_town_and_picks_a_square_of_a_local_map(serve, laptop, tmp_path):
    with launch(tmp_path, sample=True, squares=True) as campaign:
        edit(campaign, {"rules.watches.encounter_in_six": 0})
    server = serve(campaign.path)
    gm = visit(laptop(), server.gm_url)
    gm.mouse.click(*gm.evaluate(PIXEL_OF_SQUARE, [9, 4]))
    expect(gm.locator(".hex-card")).to_contain_text("Fastest: 10 hours and 30 minutes")
    expect(gm.locator(".hex-card")).to_contain_text("All on foot: 14 hours")
    press(gm, "Walk here")
    assert view(server)["ship"]["party"] == "0904"

    do(server, "local_map", hex="1305", name="The Shallows")
    press(gm, "All")
    gm.mouse.click(*gm.evaluate(PIXEL_OF_SQUARE, [13, 5]))
    follow(gm, "Open the local map: The Shallows")
    gm.locator(".chart-frame").press("ArrowRight")
    gm.locator(".chart-frame").press("Enter")
    expect(gm.locator(".chart-frame")).to_have_attribute("data-selected", "1305/0908")
