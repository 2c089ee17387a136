"""Whole prices, names, orders beside the goods, Botbot's news and the guided round."""

from functools import cache

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.layouts import LAYOUTS
from spacegames.games.suna_valo.board import first_round
from spacegames.games.suna_valo.board.cards import upright
from spacegames.games.suna_valo.board.layout import layout_of
from spacegames.games.suna_valo.rules import tasks, words
from spacegames.games.suna_valo.rules.goods import GOODS
from tests.games.suna_valo.taps import Player
from tests.shapes import texts

GAME = sg.load("suna-valo", character=1)
PHONES = pytest.mark.parametrize("layout", ["tall", "short", "flat"])


@cache
def decisions(seed=0):
    match = sg.Match(GAME, ["greedy"], seed=seed)
    match.run()
    return [move.before for move in match.moves if move.before.to_move == 0]


def gap_in_the_display(goods):
    state = GAME.position(era=3, goods=goods, display="C01 C02 C03", turn="botbot")
    state = state.apply("solo 2")
    assert state.task == tasks.REFILL
    return state


def test_one_tap_pays_every_price_that_is_due_and_decides_nothing_else():
    due = [state for state in decisions() if state.task == tasks.PRICE]
    assert {state.era for state in due} == {1, 2, 3}
    for state in due:
        player = Player(state, "short").tap("price:all")
        assert player.state.task != tasks.PRICE
        assert all(action.startswith("price") for action in player.played)


def test_one_tap_moves_a_card_and_prices_it_with_what_you_hold_most_of():
    state = gap_in_the_display("9 energy")
    player = Player(state, "short")
    assert "On it: 3 energy." in player.scene.hit("move:2").label
    assert player.tap("move:2").played == ["refill 2", *["price energy"] * 3]


def test_a_tap_on_one_of_your_goods_makes_the_proposal_start_with_that():
    player = Player(gap_in_the_display("2 wool, 9 energy"), "short").tap("good:wool", "move:2")
    assert player.state.prices[1] == ("wool", "wool", "energy")


def test_the_proposal_can_be_changed_in_part():
    player = Player(gap_in_the_display("egg, 9 energy"), "short")
    player.tap("village:2", "confirm", "price:egg", "price:all")
    assert player.state.prices[1] == ("egg", "energy", "energy")


def test_a_proposal_owns_up_to_scarcity_markers():
    player = Player(GAME.position(era=3, display="C14 C15 C16"), "short")
    player.tap("display:1", "slot:dock")
    assert "Scarcity markers: 3." in player.scene.hit("move:1").label


@PHONES
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_card_shows_its_whole_name_legibly(layout, language):
    with speaking(language):
        for era in (1, 2, 3):
            cards = [card for card in GAME.kit.farm_cards if card.era == era]
            for start in range(0, len(cards), 3):
                shown = cards[start : start + 3]
                state = GAME.position(era=era, village=" ".join(card.id for card in shown))
                text = Player(state, layout).text.replace("- ", "")
                assert all(words.title_of(card) in text for card in shown)
                box = layout_of(layout).card("village", 0)
                assert all(next(texts([upright(card, box)])).size >= 10.4 for card in shown)


@PHONES
def test_an_order_that_you_can_fill_lies_beside_the_farm_and_is_filled_there(layout):
    needs = GAME.position(era=3).ship_orders[3].needs
    goods = ", ".join(f"{count} {good}" for count, good in zip(needs, GOODS, strict=True) if count)
    assert {"ship:4", "display:1"} <= set(Player(GAME.position(era=3, goods=goods), layout).keys)
    player = Player(GAME.position(era=3, goods=goods, effect="ship"), layout)
    assert "display:1" in player.keys
    assert player.tap("ship:4", "confirm").played == ["ship 4"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_botbots_news_stands_apart_from_your_task(layout):
    for language in ("en", "de"):
        with speaking(language):
            for state in decisions():
                if state.task in (tasks.BUY, tasks.REFILL) and tasks.BUY in state.pending:
                    player = Player(state, layout)
                    news, bar = player.scene.hit("report").box, player.scene.hit("bar").box
                    assert news.y + news.height <= bar.y or news.x > bar.x + bar.width
                    assert len(set(player.keys)) == len(player.keys)
                    assert words.edition_note() not in player.text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_guide_states_the_goal_and_leads_through_a_round_by_its_arrows(layout, monkeypatch):
    prompts, prompt = [], first_round.prompt
    monkeypatch.setattr(first_round, "prompt", lambda s: prompts.append(prompt(s)) or prompts[-1])
    for seed in range(8):
        match = sg.Match(sg.load("suna-valo"), seed=seed)
        match.run()
        player = Player(match.state, layout, guided=True)
        assert "Your goal: more points than Botbot" in player.text
        for _tap in range(20):
            assert player.scene.hit("skip-guide").intent.command == "skip-guide"
            player.played = []
            player.tap(player.scene.hit_at(*prompts[-1].tap[0].centre).key)
            for action in player.played:
                match.play(action)
            match.run()
            if match.state.round > 1:
                break
            player = Player(match.state, layout, guided=True, focus=player.ui["focus"])
        assert match.state.round == 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_guide_leaves_every_move_open(layout):
    for state in decisions()[:12]:
        guided = Player(state, layout, guided=True).scene
        for hit in Player(state, layout).scene.hits:
            if hit.intent.actions:
                assert guided.hit_at(*guided.hit(hit.key).box.centre).intent == hit.intent


@pytest.mark.parametrize(
    ("layout", "room"),
    [("tall", (390, 789)), ("short", (360, 545)), ("flat", (778, 386)), ("wide", (948, 638))],
)
def test_each_layout_fits_its_room_at_nearly_full_size(layout, room):
    width, height = layout_of(layout)[:2]
    assert min(room[0] / width, room[1] / height) > 0.94
