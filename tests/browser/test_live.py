"""A page that changes under its reader, and a connection that does not hold."""

from playwright.sync_api import expect

from tests.browser.driving import do, follow, idle, press, type_dice, view, visit


def test_an_update_keeps_focus_scroll_zoom_and_half_typed_input(server, gm):
    do(server, "call_roll", sailor="Mara", skill="swim")
    press(gm, "Zoom in")
    zoomed = gm.locator("svg.chart").get_attribute("viewBox")
    field = gm.locator(".question [name=dice]")
    field.press_sequentially("4")
    do(server, "note", text="A gull.")
    expect(gm.locator(".log")).to_contain_text("A gull.")
    expect(field).to_be_focused()
    expect(field).to_have_value("4")
    expect(gm.locator("svg.chart")).to_have_attribute("viewBox", zoomed)

    follow(gm, "Crew")
    gm.locator("#main").evaluate("main => main.scrollTo(0, 400)")
    do(server, "note", text="Another gull.")
    expect(gm.locator(".log")).to_contain_text("Another gull.")
    expect(gm.locator("#main")).to_have_js_property("scrollTop", 400)


def test_a_double_click_acts_once(server, gm):
    for name in ("Mara", "Teo"):
        do(server, "call_roll", sailor=name, skill="swim", system="d20")
    expect(gm.locator(".question")).to_have_count(2)
    gm.locator(".question .roll").first.dblclick()
    idle(gm)
    assert len(view(server)["questions"]) == 1


def test_an_error_appears_beside_its_field(server, gm):
    do(server, "call_roll", sailor="Mara", skill="swim")
    type_dice(gm, "101")
    expect(gm.locator(".question form + .error")).to_contain_text("from 1 to 100")
    expect(gm.locator(".question [name=dice]")).to_have_value("101")
    follow(gm, "Stores")
    barrels = gm.get_by_label("Barrels of oil")
    barrels.fill("plenty")
    barrels.press("Enter")
    expect(gm.locator("[aria-label='Barrels of oil'] + .error")).to_be_visible()
    expect(barrels).to_have_attribute("aria-invalid", "true")


def test_a_lost_connection_is_shown_and_mends_itself(server, gm):
    server.stop()
    expect(gm.locator("#connection")).to_be_visible()
    server.start()
    do(server, "note", text="A gull.")
    expect(gm.locator("#connection")).to_be_hidden()
    expect(gm.locator(".log")).to_contain_text("A gull.")


def test_polling_keeps_a_page_live_with_the_socket_blocked(server, laptop):
    gm, blocked = laptop(), []
    # A routed socket that is never connected reaches no server and hears nothing.
    gm.route_web_socket("**/api/live*", lambda socket: blocked.append(socket.url))
    visit(gm, server.gm_url)
    for words in ("A gull.", "Another gull."):
        do(server, "note", text=words)
        expect(gm.locator(".log")).to_contain_text(words)
    assert blocked
