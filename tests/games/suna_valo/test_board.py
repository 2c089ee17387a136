"""The board without a browser: every tap goes through the scene, as a finger's would."""

from collections import defaultdict
from functools import cache

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.layouts import LAYOUTS
from spacegames.drawing.presenter import Step, UiState
from spacegames.games.suna_valo.board import art, focus_on, taps
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.rules import card_effects, tasks, words
from spacegames.games.suna_valo.rules.content import MEASURES
from spacegames.games.suna_valo.rules.goods import GOODS, minus
from tests.games.suna_valo.taps import Player, taps_for, won_match
from tests.playouts import random_playout

GAME = sg.load("suna-valo", character=1)
PRESENTER = GAME.presenter
RICH = "2 grain, flower, lily, wool, egg, 9 energy"
EVERY_LAYOUT = pytest.mark.parametrize("layout", LAYOUTS)


@cache
def played_game():
    match = won_match(GAME)
    return [(move.before, move.action) for move in match.moves], match.state


@cache
def decisions():
    """The first and last decision of each kind in a random game, and the rarer kinds."""
    by_task = defaultdict(list)
    for state, _action, _following in random_playout(GAME, 0):
        if state.to_move == 0:
            by_task[state.task].append(state)
    late = {"era": 3, "goods": RICH, "farm": {"fields": "A01 down A02", "personal": "A16 A17"}}
    arranged = [
        GAME.position(**late, discard="B01 B02 E01", effect=effect)
        for effect in ("card", "column", "salvage", "any", "delivery, crate")
    ]
    for track, step in enumerate(GAME.notation.steps):
        near = [0, 0]
        near[track] = GAME.kit.tracks[track].tile_steps[0] - 1
        arranged.append(GAME.position(tracks=near, effect="gear").apply(step))
    arranged.append(GAME.position(village="A01 E01 A02", turn="botbot").apply("solo 4"))
    return [*(s for states in by_task.values() for s in (states[0], states[-1])), *arranged]


def test_the_sample_has_every_kind_of_decision():
    kinds = {tasks.BUY, tasks.PLACE, tasks.REFILL, tasks.PRICE, tasks.FESTIVAL, *tasks.TAKE_TILE}
    kinds |= {card_effects.ANY, card_effects.GEAR, *card_effects.ACTIVATIONS}
    assert kinds <= {state.task for state in decisions()}
    verbs = {action.split()[0] for state in decisions() for action in state.legal_actions()}
    assert verbs == {action.split()[0] for action in GAME.notation.your_actions}


@EVERY_LAYOUT
def test_every_legal_action_can_be_tapped(layout):
    for state in decisions():
        for action in state.legal_actions():
            keys = taps_for(action, card=state.in_hand)
            played = Player(state, layout).reach(keys).played
            assert played[0] == action
            assert played[1:] == [] or (action.startswith("buy") and len(played) == 2)


@EVERY_LAYOUT
def test_a_purchase_and_any_placing_are_one_move(layout):
    state = GAME.position(goods=RICH, village="A01 A04 A13")
    for placing in state.apply("buy village 3").legal_actions():
        keys = taps_for("buy village 3", placing, card=state.village[2])
        assert len(keys) <= 3
        assert Player(state, layout).tap(*keys).played == ["buy village 3", placing]


def test_a_second_tap_plays_and_the_first_does_not():
    player = Player(GAME.position(display="A01 A04 A13"))
    assert player.tap("display:1", "slot:dock").played == []
    assert player.tap("slot:dock").played == ["buy display 1", "place down dock"]


def test_the_only_place_left_is_taken_without_being_named():
    full = " ".join(["down"] * GAME.kit.rows)
    farm = dict.fromkeys(card_effects.COLUMNS[1:], full)
    state = GAME.position(era=3, round=GAME.kit.rounds[-1], display="C14 C15 C16", farm=farm)
    player = Player(state).tap("display:1")
    assert "face down in “Fields”" in player.text
    assert player.tap("confirm").played == ["buy display 1"]


def test_the_phone_turns_to_where_the_decision_is():
    for state in decisions():
        keys = {taps.key_of(action) for action in state.legal_actions()} - {None}
        pressing = {key for key in keys if taps.tab_of(key) != "trade"}
        assert not pressing or pressing & set(Player(state, layout="short").keys)


def test_a_preview_tells_what_the_move_then_does():
    compared = 0
    for state, action in played_game()[0]:
        if state.task in (tasks.PLACE, *card_effects.DELIVERIES) and action != "skip":
            following = state.apply(action)
            if not any(event.kind in ("forced", "income") for event in state.events(action)):
                change = taps.preview_of(state, taps.Move(action, True)).change
                assert change == minus(following.goods, state.goods)
                compared += 1
    assert compared > 10


def test_sun_03_the_preview_leaves_out_the_gears_of_earlier_cards():
    state = GAME.position(era=2, farm={"fields": "B03"}, display="B01 B02 B04")
    assert "gear" in state.columns[0][1].effect.choices
    gain = taps.preview_of(state, taps.Move("buy display 1", True, placing="place up")).gain
    assert "gear" not in gain.choices
    assert f"You get {words.effect_words(gain)}." in Player(state).tap("display:1").text


def test_the_preview_warns_of_overflow_scarcity_and_a_lapsing_delivery():
    full = f"{GAME.kit.powers.storage} wool"
    state = GAME.position(goods=full, display="A01 A04 A13", prices=["scarcity", "egg", "egg"])
    text = Player(state).tap("display:1").text
    assert "Full storage turns" in text
    assert "Scarcity costs you 1 point." in text
    assert "lapses" in Player(GAME.position(display="A01 A04 A13")).tap("display:3").text


def test_a_card_within_reach_of_a_conversion_is_bought_with_it():
    state = GAME.position(goods="9 energy", village="A01 A04 A13")
    assert "buy village 3" not in state.legal_actions()
    player = Player(state).tap("village:3")
    assert "With converting" in player.text
    *conversions, purchase, placing = player.tap("confirm").played
    assert (purchase, placing) == ("buy village 3", "place up")
    assert {conversion.split()[1] for conversion in conversions} == {"energy"}


@EVERY_LAYOUT
def test_a_card_that_is_too_dear_says_what_is_lacking_and_is_refused(layout):
    player = Player(GAME.position(), layout).tap("village:1")
    assert "You lack" in player.text
    player.tap("confirm")
    assert (player.played, player.refusal.rule) == ([], "SUN-12")
    assert player.refusal.explanation in player.text
    assert player.scene.hit("refusal").intent.command == "rule:SUN-12"


@pytest.mark.parametrize(("language", "layout"), [("en", "wide"), ("de", "tall")])
def test_everything_can_be_inspected_in_whole_words(language, layout):
    state = [state for state, _action in played_game()[0] if state.task == tasks.REFILL][-1]
    seen = set()
    with speaking(language):
        for tab in [key for key in Player(state, layout).keys if key.startswith("tab:")]:
            player = Player(state, layout).tap(tab)
            for hit in player.scene.hits:
                if hit.key not in seen and getattr(hit.intent.focus, "picked", None) == hit.key:
                    seen.add(hit.key)
                    assert hit.label in Player(state, layout, focus=hit.intent.focus).text
    kinds = {"village", "display", "column", "card", "barrel", "ship", "upgrade", "tile", "track"}
    kinds |= {"character", "stall", "discard", "solo", "good", "storage", "rows"}
    assert kinds <= {key.split(":")[0] for key in seen}


@EVERY_LAYOUT
def test_following_a_hint_takes_one_tap(layout):
    for state in decisions():
        action = sg.bot(GAME, "greedy").choose(state.view(0))
        focus = PRESENTER.hint_focus(state.view(0), action, None)
        scene = Player(state, layout, hint=action, focus=focus).scene
        assert any(action in hit.intent.actions for hit in scene.hits)
        assert scene.shapes != Player(state, layout, focus=focus).scene.shapes


def test_a_stale_focus_does_no_harm():
    state = GAME.position(effect="any")
    for focus in (focus_on("buy village 1", "place up"), focus_on("salvage A01"), "anything"):
        assert "tab:score" in Player(state, focus=focus).keys


@EVERY_LAYOUT
def test_botbots_turn_is_explained(layout):
    state = GAME.position(turn="botbot", display="A01 A04 A13").apply("solo 2")
    title = words.title_of(GAME.kit.cards["A04"])
    assert f"Botbot buys “{title}” from your display." in Player(state, layout).text


def test_the_log_tells_each_of_botbots_pieces_and_the_shows_run():
    steps, end = played_game()
    log = []
    for state, action in steps:
        step = Step(state.view(0), action, state.apply(action).view(0))
        log.append(PRESENTER.narrate(step, UiState()) or "")
        if show := PRESENTER.effect(step, UiState()):
            assert all(show.frame(progress) for progress in (0.1, 0.5, 0.9))
    text = " ".join(log)
    assert text.count("Botbot puts a") == end.botbot.barrels + end.botbot.ships
    assert text.count("You put a barrel") == end.placed("barrel")
    assert text.count("You buy") == sum(GAME.kit.rounds)


def test_the_forecast_closes_in_on_botbots_final_score():
    steps, end = played_game()
    first, last = forecast_of(steps[0][0]), forecast_of(steps[-1][0])
    assert first.low < first.high
    assert last.low == last.high == end.botbot.score


@EVERY_LAYOUT
def test_the_end_screen_itemises_and_names_levels_and_challenges(layout):
    end = played_game()[1]
    assert end.winners
    player = Player(end, layout)
    assert f"You win, {end.scores[0]} to {end.botbot.score}!" in player.text
    assert f"Barrels {end.score.barrels} Ships {end.score.ships}" in player.text
    assert "Win with character 1" in player.text
    assert ("also have won on" in player.text) == (len(end.botbot.levels_beaten(end.scores[0])) > 1)
    assert player.scene.hit("again").intent.command == "new-game"
    assert "column:fields" in player.tap("close").keys
    assert "again" in player.tap("result").keys


def test_every_word_of_a_content_file_has_an_icon():
    for word in {*card_effects.WORDS, *card_effects.MOMENTS, *MEASURES}:
        assert art.icon(word).shapes


@EVERY_LAYOUT
def test_the_largest_edition_still_fits(layout):
    edition = GAME.edition.to_data()
    edition["farm"] = {**edition["farm"], "rows": 6, "figures": 6, "tiles_laid_out": 6}
    edition["stalls"] = [{"pay": ", ".join(GOODS), "get": "9 any"}] * 6
    edition["cards"] = [
        {**card, "title": "W" * 40, "effects": ", ".join(card_effects.WORDS)}
        for card in edition["cards"]
    ]
    state = sg.load("suna-valo", edition=edition).position(era=3, goods=RICH)
    for key in ("display:1", "tab:bots", "tab:trade"):
        scene = Player(state, layout).tap(key).scene
        for x, y, width, height in (hit.box for hit in scene.hits):
            assert 0 <= x <= x + width <= scene.width
            assert 0 <= y <= y + height <= scene.height
