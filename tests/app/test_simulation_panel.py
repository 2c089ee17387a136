import io

import pandas as pd
import pytest

import spacegames as sg
from spacegames.analysis.simulation import plan as simulation_plan
from spacegames.app.page import Page
from spacegames.app.pages.results import simulator
from spacegames.app.pages.results.simulator import Simulator
from tests.app import driving


class Lab(Page):
    def title(self):
        return "Lab"

    def build(self):
        self.panel = Simulator(self)
        return [self.panel]


@pytest.fixture
def panel(open_page, monkeypatch):
    monkeypatch.setattr(simulator, "GAME_COUNTS", (3, 4, 2000))
    page = open_page(Lab)
    page.panel.downloads = []
    monkeypatch.setattr(page.bridge, "download", lambda *file: page.panel.downloads.append(file))
    return page.panel


@pytest.fixture
def in_game_two(monkeypatch):
    """`in_game_two(act)` calls `act` in the simulation's job during its second game."""

    def arrange(act):
        def row(plan, number, real=simulation_plan.Plan.row):
            if number == 1:
                act()
            return real(plan, number)

        monkeypatch.setattr(simulation_plan.Plan, "row", row)

    return arrange


def send(part, action, **values):
    driving.send(part, {"action": action, "values": values})


def run(panel, **values):
    send(panel.form, "start", **values)
    panel._page.session.host.scheduler.run(0)
    # The job's result is due later, if time moved while it ran.
    panel._page.session.host.scheduler.run(0)
    return panel.results.html


def test_the_chosen_bots_play_and_the_rows_can_be_downloaded(panel):
    report = run(panel, **{"seat-0": "random", "option-board": '"square"'})
    seats = ["random", "greedy"]
    expected = sg.simulate("sos", seats, 4, rotate=True, board="square", progress=False)
    assert panel.table.equals(expected)
    assert "Robot: eager won 100.0%" in report
    assert report.count("<img") == 3
    assert "stand-in" in report
    assert panel.status.html == panel.controls.html == ""
    send(panel.results, "download")
    ((name, data),) = panel.downloads
    assert name.endswith(".csv")
    assert list(pd.read_csv(io.BytesIO(data))["seed"]) == list(expected["seed"])


def test_any_game_can_be_watched_until_a_second_run_plays_other_games(panel, clock):
    run(panel)
    first = panel.table
    send(panel.results, "watch", number="4")
    send(panel.results, "watch", number="5")
    (viewer,) = panel.screen.children
    assert viewer.match.state.scores == (first["score_0"][3], first["score_1"][3])
    assert clock.told == ["“Game number” is a whole number from 1 to 4, not “5”."]
    run(panel)
    assert panel.screen.children == ()
    assert set(first["seed"]).isdisjoint(panel.table["seed"])


@pytest.mark.parametrize(
    ("name", "seats"), [("suna-valo", ["random"]), ("space-puzzle", ["ai", "random"])]
)
def test_the_other_games_run_and_partners_keep_their_roles(panel, name, seats):
    send(panel.form, "change", game=name)
    report = run(panel, games="3", **{f"seat-{seat}": bot for seat, bot in enumerate(seats)})
    assert panel.table.filter(like="seat_").values.tolist() == [seats] * 3
    assert report.count(" won ") == 1


def test_stop_keeps_the_finished_games(panel, in_game_two):
    in_game_two(lambda: send(panel.controls, "stop"))
    assert "Stopped after 2 of 2000 games." in run(panel, games="2000")


def test_a_run_shows_progress_and_ends_by_the_clock(panel, in_game_two, clock):
    shown = []
    in_game_two(lambda: (clock.run(1), shown.append(panel.status.html)))
    run(panel)
    assert "1 of 4 games played" in shown[0]
    in_game_two(lambda: clock.run(61))
    assert "one minute at most" in run(panel, games="2000")


def test_closing_the_panel_ends_its_run(panel, in_game_two):
    in_game_two(panel.close)
    assert run(panel, games="2000") == ""
    assert 0 < panel._run.done < 2000


def test_starting_again_replaces_the_running_simulation(panel, in_game_two):
    again = [lambda: send(panel.form, "start", games="3")]
    in_game_two(lambda: again and again.pop()())
    run(panel, games="2000")
    assert len(panel.table) == 3


def test_a_failure_is_told_and_the_form_works_again(panel, in_game_two):
    in_game_two(lambda: sg.load("chess"))
    assert "“chess” is not on offer" in run(panel)
    assert panel.controls.html == ""


def test_only_the_offered_numbers_of_games_are_accepted(panel, clock):
    send(panel.form, "start", games="99999999")
    assert "not on offer" in clock.told[0]
    assert panel.status.html == ""
