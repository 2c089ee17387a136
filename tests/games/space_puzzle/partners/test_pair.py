import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacegames as sg
from benchmarks.space_puzzle_partners import SPEAKERS
from spacegames.core.i18n import speaking
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.rules.components import AI, CREW, TILES
from spacegames.games.space_puzzle.rules.content import campaign
from tests.games.space_puzzle.partners.scenes import finished, game, phase_of, row, send
from tests.playouts import setups


@pytest.mark.parametrize("scenario", [scenario.id for scenario in campaign()])
def test_the_pair_can_win_and_explain_every_scenario(scenario):
    loaded = sg.load("space-puzzle", scenario=scenario)
    ends = (finished(loaded, ["ai", "crew"], seed) for seed in range(4))
    view = next(end for end in ends if end.winners).view(CREW)
    for index in {0, len(view.rounds) - 2}:
        assert partners.explain(view, index).endswith(".")
        assert partners.understood(view, index).endswith(".")


def test_hard_solutions_are_won_too():
    hard = sg.load("space-puzzle", scenario=2, hard=True)
    ends = [finished(hard, ["ai", "crew"], seed) for seed in range(8)]
    assert any(len(set(end.layout.figures.values())) < 4 for end in ends)
    assert all(end.winners for end in ends)


@pytest.mark.parametrize("speaker", ["symbols", "symbols by key", "symbols and dice", "maps"])
def test_the_crew_understands_scripted_speakers(speaker):
    scenario, writer = SPEAKERS[speaker]
    loaded = sg.load("space-puzzle", scenario=scenario)
    assert sum(bool(finished(loaded, [writer(s), "crew"], s).winners) for s in range(10)) >= 8


class Forgetful:
    """A new partner for every action, as after a reload."""

    def __init__(self, name):
        self.name = name

    def choose(self, view):
        return sg.bot(view.game, self.name, 5).choose(view)


@pytest.mark.parametrize("scenario", ["wake-up", "minefield"])
def test_both_need_nothing_but_their_view(scenario):
    loaded = sg.load("space-puzzle", scenario=scenario)
    steady = [sg.bot(loaded, name, 5) for name in ("ai", "crew")]
    finished(loaded, steady, 1)
    assert finished(loaded, steady, 2) == finished(loaded, [Forgetful("ai"), Forgetful("crew")], 2)


OPTIONS = [options for name, _label, options in setups() if name == "space-puzzle"]


@pytest.mark.parametrize("seats", [("random", "crew"), ("ai", "random"), ("ai", "crew")])
@pytest.mark.parametrize(
    "options", [*OPTIONS, {"scenario": 4, "tiles_per_round": 27}, {"scenario": "new-home"}]
)
def test_any_partner_gets_legal_moves_and_a_debrief(seats, options):
    for seed in range(2):
        view = finished(sg.load("space-puzzle", **options), seats, seed).view(AI)
        habits = partners.learn(view, "crew", partners.learn(view, "ai"))
        with speaking("de"):
            for index in range(0, len(view.rounds), 3):
                assert partners.explain(view, index, habits)
                assert partners.understood(view, index, habits)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([2, 4, "telegraph", "minefield"]))
def test_the_crew_survives_any_tiles_and_has_a_remark_that_fits(seed, scenario):
    chance = random.Random(seed)
    state = game(scenario=scenario, tiles=["all"], tiles_per_round=27).position(seed=seed)
    crew = sg.bot(state.game, "crew", seed)
    for _round in range(3):
        spread = chance.choice((0, 2, 6))
        message = [
            f"{tile} {spread * chance.random()} {spread * chance.random()} {chance.randrange(360)}"
            for tile in chance.sample(TILES, chance.choice((0, 1, 2, 3, 4, 6, 27)))
        ]
        state = phase_of(crew, send(state, message))
        assert 0 < len(crew.remark) < 260


def test_the_debrief_says_what_was_meant_and_what_was_understood():
    solution = {"round": "red b3"}
    state = game(rounds=2, actions_per_round=2).position(solution)
    crew = sg.bot(state.game, "crew", 0)
    for words in ("red round 2", "green square"):
        state = phase_of(crew, send(state, row(words)))
    view = state.view(CREW)
    assert "one of 6 rooms" in partners.understood(view, 0)
    assert "Red holds the round key." in partners.explain(view, 0)
    end = finished(sg.load("space-puzzle"), ["ai", "crew"], 0)
    colour = end.messages[0][0].tile
    meant = f"The symbols describe {end.layout.room_of(colour)}, where {colour.title()} has to go."
    assert meant in partners.explain(end.view(CREW), 0)


def test_nothing_is_explained_or_learnt_before_the_end():
    view = game().position(message=row("red antenna")).view(AI)
    for ask in (partners.explain, partners.understood):
        with pytest.raises(sg.SpacegamesError, match="finished game"):
            ask(view, 0)
    with pytest.raises(sg.SpacegamesError, match="finished game"):
        partners.learn(view, "ai")


@pytest.mark.parametrize("index", [-1, 99, "0", None])
def test_a_round_that_was_not_played_is_refused(index):
    view = finished(game(), ["random", "random"], 0).view(AI)
    with pytest.raises(sg.SpacegamesError, match="index"):
        partners.explain(view, index)


@pytest.mark.parametrize("seats", [("crew", "crew"), ("ai", "ai")])
def test_a_partner_in_the_wrong_seat_says_so(seats):
    with pytest.raises(sg.SpacegamesError, match="plays the"):
        finished(game(), seats, 0)
