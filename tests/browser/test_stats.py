import json
import re
from pathlib import Path

from playwright.sync_api import expect

import spacegames as sg
from spacegames.core.record import MAX_RECORD_BYTES
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.finished_games import finished


def upload(area, data, name="game.json"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    area.locator('input[data-action="upload"]').first.set_input_files(file)


def download(tab, label):
    with tab.page.expect_download() as pending:
        tab.press(label)
    return Path(pending.value.path()).read_bytes()


def test_a_record_goes_from_upload_to_charts_csv_replay_and_deletion(own_app, new_tab):
    tab = new_tab().go(own_app().address("stats"))
    page, alert = tab.page, tab.page.locator(".sg-panel [role=alert]")
    expect(page.get_by_text("No finished games yet")).to_be_visible()
    match = finished("sos", ["<b>$x$", "=1+1"])
    record = match.record().to_json().encode()
    for data, reason in (
        (record[:900], "cut off or damaged at line"),
        (record.replace(b"=1+1", b"Eve"), "checksum does not fit"),
        (record.ljust(12 * MAX_RECORD_BYTES), "larger than the limit"),
        (record, "has joined the history"),
        (record, "in the history already"),
    ):
        upload(page, data)
        expect(alert).to_contain_text(reason)
    expect(page.locator(".sg-play")).to_have_count(1)
    expect(page.locator(".sg-play")).to_contain_text("<b>$x$")
    page.wait_for_function("document.querySelector('.sg-charts img')?.naturalWidth > 0")
    assert b"'=1+1" in download(tab, "Export CSV")

    tab.unfold("filters").get_by_label("Last day").fill("2020-01-01")
    expect(page.get_by_text("No finished game fits")).to_be_visible()
    tab.press("Show all games")
    expect(page.get_by_label("Last day")).to_have_value("")

    tab.press("Watch again").wait_for_paint()
    saved = sg.Match.load(download(tab, "Download this game"))
    assert (saved.history, saved.finished_at is None) == (match.history, False)
    tab.press("All results")
    page.on("dialog", lambda dialog: dialog.accept())
    tab.press("Delete")
    expect(page.get_by_text("No finished games yet")).to_be_visible()


def test_looking_back_on_a_phone_and_playing_on(own_app, new_tab):
    match = finished("space-puzzle", ["Anna", "Ben"], seats=["random", "human"])
    token = Table.create(default_store(), match).token
    tab = new_tab(phone=True, language="de").go(own_app().address("stats", table=token))
    page, slider = tab.wait_for_paint().page, tab.page.locator(".sg-replay-controls input")
    assert not tab.overflows()
    tab.press("Einen Schritt weiter")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("^Schritt 1 von"))
    tab.press("Zum Ende")
    expect(page.locator('[data-action="play_on"]')).to_be_disabled()
    slider.tap()
    expect(page.locator('[data-action="play_on"]')).to_be_enabled()
    as_crew = tab.settle().description()
    tab.sheet("more").get_by_label("Blickwinkel").select_option(label="Anna")
    expect(page).to_have_url(re.compile("seat=0"))
    assert tab.settle().description() != as_crew
    move = int(re.search(r"move=(\d+)", page.url)[1])

    tab.press("Ab hier weiterspielen")
    page.wait_for_url(re.compile("space_puzzle"))
    tab.wait_for_paint()
    branch = Table(default_store(), re.search(r"table=([\w-]+)", page.url)[1]).match
    assert 0 < move < len(match.history)
    assert branch.history[:move] == match.history[:move]
    assert not branch.state.is_over


def test_a_log_is_laid_over_the_curves_once(visit):
    tab = visit("difficulty", phone=True)
    section = tab.page.locator(".sg-own-results")
    log = "Partien\r\n\r\nDatum;Stufe;Punkte;Botbot\r\n" + "03/04/2026;SEHR SCHWER;190;90\r\n" * 2
    for news in ("2. New: 2.", "2. New: 0."):
        upload(section, log.encode("utf-16"), "log.csv")
        expect(section).to_contain_text("Row 4: The date “03/04/2026” could be")
        tab.press("Day first: 31/12")
        expect(section).to_contain_text(news)
    expect(tab.page.locator(".sg-lab-answer")).to_contain_text("Your level Very hard")
    tab.press("Every level")
    expect(tab.page.locator("img.sg-plot")).to_be_visible()
    assert not tab.overflows()


def test_an_export_of_50_mb_goes_through_the_upload(visit, tmp_path):
    section = visit("difficulty").page.locator(".sg-own-results")
    play = {"gameRefId": 1, "board": "Hard", "playerScores": [{"score": "74-3"}]}
    others = [{"gameRefId": 2, "comments": "x" * 2500}] * 21_000
    export = {"games": [{"id": 1, "name": "Suna Valo"}], "plays": [*others, play]}
    (tmp_path / "all.json").write_text(json.dumps(export))
    section.locator("input[type=file]").set_input_files(tmp_path / "all.json")
    expect(section).to_contain_text("Plays in all.json: 1. New: 1.", timeout=60_000)
