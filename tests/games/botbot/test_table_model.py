import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.games.botbot.bots.batch import play_batch
from spacegames.games.botbot.bots.luck import NO_SLOT, Progress, draw_luck
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import Face
from spacegames.games.botbot.rules.content import POOL_FIELDS, table_model
from spacegames.games.botbot.rules.orders import PIECES
from tests.games.botbot.single import play_single, player_takes_best
from tests.games.botbot.tables import companion

OWNERS_FILE = "version = 1\nera1_ship_orders = [[5, 3], [4]]\nturns = [6, 6, 7]\n"


def replay(start, luck, game):
    """One game of a batch, on the real Botbot. Also its points after each step."""
    botbot, growth = start, {}
    for era in luck:
        if era.orders is not None:
            rows = era.orders[..., game].tolist()
            botbot = botbot.start_era(*([[v for v in o if v != NO_SLOT] for o in r] for r in rows))
        for turn, card in enumerate(era.solo[:, game].tolist()):
            if card:
                parts = (era.festival, era.points, era.ships)
                row = [Face(*(part[turn, game].item() for part in parts))] * 3
                botbot, _ = botbot.take_turn(card, row, row)
            for piece, attempts in zip(PIECES, era.attempts[turn, :, game], strict=True):
                for _ in range(attempts):
                    botbot = player_takes_best(botbot, piece)
            growth[era.era, turn + 1] = botbot.scoring("normal").total - 25
        botbot, _ = botbot.end_era()
        if botbot.has_income:
            growth[era.era, 0] = botbot.scoring("normal").total - 25
    return botbot, growth


def check_game_by_game(model, start, progress, games, seed=0):
    luck = list(draw_luck(model, start, progress, games, seed))
    batch = play_batch(start, luck, games)
    for game in range(games):
        end, growth = replay(start, luck, game)
        counts = (end.barrels, end.ships, end.era3_ships, *end.scoring()[1:4])
        assert tuple(column[game] for column in batch[:6]) == counts
        assert batch.scores("very-hard")[game] == end.scoring("very-hard").total
        assert {step: points[game] for step, points in batch.growth.items()} == growth


def test_arrays_and_botbot_agree_game_by_game():
    check_game_by_game(table_model(), Botbot(), Progress(), 500)


def test_they_agree_from_the_middle_of_a_game():
    state = companion(2, "solo 6, barrel 4 2, ship 4, ship 3 2, next, solo 1, festival ship bonus")
    check_game_by_game(table_model(), state.botbot, Progress(2), 200)


share, slots = st.floats(0, 1), st.lists(st.integers(0, 3) | st.just(20), min_size=1, max_size=2)
models = st.fixed_dictionaries(
    {
        **dict.fromkeys(POOL_FIELDS, st.lists(slots, min_size=2, max_size=3)),
        **dict.fromkeys(("your_timing", "festival_cards", "festival_ships"), share),
        **dict.fromkeys(("your_barrels", "your_ships"), st.tuples(*[st.floats(0, 6)] * 3)),
        "turns": st.tuples(*[st.floats(1, 12)] * 3),
        "open_orders": st.sampled_from(["all", "current"]),
        "final_income": st.booleans(),
    }
).map(table_model)


@settings(max_examples=40)
@given(models)
def test_they_agree_on_any_model_and_its_file_reads_back(model):
    start = Botbot.new("normal", model.open_orders, model.final_income)
    check_game_by_game(model, start, Progress(), 15)
    assert table_model(model.to_toml().encode()) == model


def test_the_luck_matches_games_played_with_another_generator():
    model, chance = table_model(festival_cards=0.3, your_timing=0.3), random.Random(0)
    singly = np.array([play_single(model, chance).scoring("very-hard") for _ in range(2500)])
    batch = play_batch(Botbot(), draw_luck(model, Botbot(), Progress(), 40_000, 0), 40_000)
    for item, column in enumerate((*batch[3:6], batch.bonus), start=1):
        assert column.mean() == pytest.approx(singly[:, item].mean(), abs=4 * column.std() / 50)
        assert column.std() == pytest.approx(singly[:, item].std(), rel=0.06)


def test_bot_13_the_arrays_draw_as_the_deck_does():
    def solo_cards(turns):
        luck = draw_luck(table_model(turns=[turns] * 3), Botbot(), Progress(), 60_000, 0)
        return np.concatenate([era.solo for era in luck])

    piece_cards = np.isin(solo_cards(6), (5, 6))
    assert piece_cards.sum(axis=0).mean() == pytest.approx(6.5132, abs=0.015)
    first_shuffle = (piece_cards.cumsum(axis=0) < 2).sum(axis=0) + 1
    assert first_shuffle.mean() == pytest.approx(16 / 3, abs=0.02)


def test_what_a_file_leaves_out_stays_a_labelled_stand_in(tmp_path):
    (path := tmp_path / "box.toml").write_text(OWNERS_FILE)
    model = table_model(path, point_cards=0.2)
    assert set(table_model().stand_ins) - set(model.stand_ins) == {
        "era1_ship_orders",
        "turns",
        "point_cards",
    }
    assert (model.own_cards("ship", 1), model.own_cards("ship", 2)) == (((5, 3), (4,)), ())
    assert table_model(model.to_data()) == model
    with speaking("de"):
        assert table_model(model.to_toml().encode("utf-16")) == model


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("turns = [6, 6]", "turns: Its length must be 3"),
        ("turns = [6, 6, 13]", r"turns\[3\]: It must be 12"),
        ("point_cards = 50", "point_cards: It must be 1"),
        ("point_cards = nan", "point_cards"),
        ("era1_ship_orders = [[5, 3]]", "length must be 2 or more"),
        ("era1_ship_orders = [[5, 3], [4, 99]]", r"era1_ship_orders\[2\]\[2\]"),
        ("era4_ship_orders = []", "not a known field"),
        ("open_orders = 'some'", "not an allowed value"),
        ("version = 2", "version 1 only"),
        ("", "sets no value"),
        ("turns = [", "not valid TOML"),
    ],
)
def test_a_bad_file_is_refused_with_field_and_reason(text, reason):
    with pytest.raises(sg.SpacegamesError, match=reason):
        table_model(text.encode())


@given(st.integers(0, len(OWNERS_FILE)), st.binary(max_size=4))
def test_a_damaged_file_never_crashes(place, junk):
    data = OWNERS_FILE.encode()
    try:
        model = table_model(data[:place] + junk + data[place + 1 :])
    except sg.SpacegamesError:
        return
    assert len(model.turns) == 3
