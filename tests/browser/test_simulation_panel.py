import re

from playwright.sync_api import expect


def test_a_simulation_is_stopped_and_another_runs_to_its_plots_on_a_phone(visit):
    tab = visit("stats", phone=True)
    tab.page.get_by_role("link", name="Let the robots play").click()
    card = tab.page.locator(".sg-simulation")
    card.locator("select[name=games]").select_option("2000")
    tab.press("Start the simulation")
    expect(card.locator("progress")).to_have_attribute("value", re.compile(r"^[1-9]"))
    tab.press("Stop")
    expect(card).to_contain_text(re.compile(r"Stopped after \d+ of 2000 games"))

    card.locator("select[name=seat-1]").select_option("skill:0.15")
    expect(card.locator("select[name=seat-1] option[selected]")).to_have_text("Robot: sleepy")
    card.locator("select[name=games]").select_option("20")
    expect(card.locator("select[name=games] option[selected]")).to_have_text("20")
    tab.press("Start the simulation")
    expect(card.get_by_role("status")).to_contain_text(re.compile(r"^20 games of"))
    plot = card.get_by_alt_text(re.compile("Robot: eager won"))
    assert plot.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    assert not tab.overflows()
    with tab.page.expect_download() as download:
        card.get_by_role("button", name="Download as CSV").tap()
    assert len(download.value.path().read_text().splitlines()) == 21
    card.locator("input[name=number]").fill("7")
    tab.press("Watch this game")
    tab.wait_for_paint()
    assert "Astra" in tab.description()
