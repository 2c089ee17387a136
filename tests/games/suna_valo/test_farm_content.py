"""Content files, options and prepared positions."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.core.errors import ContentError, OptionError
from spacegames.core.i18n import speaking
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.card_effects import MOMENTS, WORDS, parse_effect
from spacegames.games.suna_valo.rules.game import CONTENT
from tests.games.suna_valo.farm import RECORD, at, edition, game
from tests.playouts import random_playout

SHIPPED = (CONTENT / "practice.toml").read_text(encoding="utf-8")


def test_effects_are_read_as_people_write_them():
    assert parse_effect(" 2 Lilies + 1egg; gears, ") == parse_effect("gear, egg, lily, lily")
    assert parse_effect("ship, 2 grain, any").counts() == [("grain", 2), ("any", 1), ("ship", 1)]


@given(st.lists(st.sampled_from([*WORDS, " ", ",", "0", "2", "99", "-", "²", "s"])).map("".join))
def test_any_text_is_an_effect_or_a_clear_error(text):
    try:
        counts = parse_effect(text).counts()
    except ContentError:
        return
    assert parse_effect(", ".join(f"{n} {word}" for word, n in counts)).counts() == counts


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("cards 2 effects", "2 corn", r"cards\[3\]: effects: “2 corn” is not understood"),
        ("cards 0 effects", "10 grain", "1 to 9 of a kind"),
        ("cards 0 cost", "gear", "cost: “gear” is not understood"),
        ("cards 0 column", "barn", "column cannot be “barn”"),
        ("cards 0 points", 2, "Only cards of era III"),
        ("cards 0 order", {"needs": "egg", "points": 1}, "carry an order"),
        ("cards 0 id", "E04", "“E04” is already in use"),
        ("cards 0 id", "my card", "may hold only"),
        ("cards", edition()["cards"][9:], "Era 1 needs at least 10, but has 9"),
        ("ship_orders", edition()["ship_orders"][:9], "Era 3 needs at least 2, but has 1"),
        ("end_tiles", edition()["end_tiles"][:3], "at least 4"),
        ("end_tiles 0 per", "cow", "per cannot be"),
        ("characters 0 when", "", "when cannot be"),
        ("festivals 0 points", 3, "not an allowed value"),
        ("stalls 0 get", "ship", "get: “ship” is not understood"),
        ("farm rates energy", 1, "must be 2 or more"),
        ("farm rows", 3, "20 turns, but the farm has only 18 places"),
        ("farm goods", "2 egg", "3 goods or more"),
        ("tracks end points", [1, 2, 3, 4, 5, 6, 7], "15 points together"),
        ("tracks end points", [9, 8, 8, 8, 8, 8], "must not fall"),
        ("tracks end tiles", [8], "from 1 to 7"),
        ("version", 2, "Update spacegames"),
    ],
    ids=range(22),
)
def test_unplayable_content_is_refused_with_its_cause(path, value, complaint):
    table = content = edition()
    *parents, last = (int(key) if key.isdigit() else key for key in path.split())
    for key in parents:
        table = table[key]
    table[last] = value
    with pytest.raises(ContentError, match=complaint):
        game(edition=content)


def test_an_owners_file_reads_like_ours(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(SHIPPED.replace("version = 1\n", "").replace("\n", "\r\n").encode("utf-16"))
    assert sg.load("suna-valo", edition=path) == sg.load("suna-valo")


def test_titles_are_tidied_and_optional():
    content = edition()
    content["cards"][0]["title"] = " Cafe\u0301\u00a0{0}"
    del content["cards"][1]["title"]
    first, second = game(edition=content).kit.farm_cards[:2]
    assert (words.title_of(first), words.title_of(second)) == ("Café {0}", "A02")


def test_a_saved_game_replays_with_its_own_content():
    end = sg.Match.load(RECORD).state
    assert end.game.content == {"edition": edition()}
    assert (end.scores[0], end.botbot.score) == (93, 84)


@pytest.mark.parametrize("seed", range(8))
def test_any_effects_make_a_game_that_ends(seed):
    rng, content = random.Random(seed), edition()

    def effect():
        return ", ".join(rng.choices(WORDS, k=rng.randrange(4)))

    for entry in content["cards"] + content["festivals"]:
        entry["effects"] = effect()
    for entry in content["public_orders"] + content["ship_orders"]:
        entry |= {"reward": effect(), "needs": rng.choice(["", "egg", "2 energy"])}
    for entry in content["characters"] + content["progress_tiles"] + content["upgrades"]["ship"]:
        entry |= {"now": effect(), "when": rng.choice(MOMENTS), "effects": effect()}
    content["farm"] |= {"back": effect(), "income": effect(), "room": 7}
    content["cards"] = content["cards"][seed:]
    variant = game(edition=content, final_income=True)
    *_, (_state, _action, end) = random_playout(variant, seed)
    assert end.turns_played == sum(variant.kit.rounds)
    assert end.is_over
    match = sg.Match(variant, ["strong" if seed < 2 else "skill:0.1"], seed)
    match.run()
    assert match.state.is_over


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "easy"},
        {"character": 9},
        {"character": True},
        {"character": "3"},
        {"fewer_tiles": 1},
        {"no_gears": "no"},
        {"edition": "deluxe"},
    ],
)
def test_unknown_options_are_refused(options):
    with pytest.raises(OptionError):
        sg.load("suna-valo", **options)


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ({"colour": "red"}, "colour is not a known field"),
        ({"round": 7}, "as round"),
        ({"goods": "7 egg"}, "only 6 resources"),
        ({"goods": "cows"}, "not understood"),
        ({"farm": {"barn": "A01"}}, "as farm"),
        ({"farm": {"dock": "A01"}}, "dock: “A01”"),
        ({"farm": {"dock": "down " * 6}}, "5 cards at most"),
        ({"farm": dict.fromkeys(["dock", "beds", "fields"], "down " * 4)}, "too little room"),
        ({"farm": {"fields": "A01"}, "display": "A01"}, "display: “A01”"),
        ({"display": "B01"}, "display: “B01”"),
        ({"village": "A01 A02 A03 A04"}, "only three slots"),
        ({"display": "-"}, "Gaps need an empty pile"),
        ({"round": 6, "pile": "A01"}, "holds 0 cards"),
        ({"prices": ["egg egg", "egg", "egg"]}, "as many goods"),
        ({"orders": "P5"}, "orders: “P5”"),
        ({"barrels": [3]}, "barrels: “3”"),
        ({"crates": [1]}, "as crates"),
        ({"tracks": (4, 0)}, "as progress"),
        ({"figures": [1, 2, 3, 4]}, "only 3 barter figures"),
        ({"solo_cards": [5, 6]}, "never both"),
    ],
    ids=range(20),
)
def test_impossible_positions_are_refused(setting, complaint):
    with pytest.raises(OptionError, match=complaint):
        at(**setting)


@pytest.mark.parametrize("turn", ["you", "botbot"])
def test_every_round_can_be_set_up_and_played_to_the_end(turn):
    for era, rounds in enumerate(game().kit.rounds, start=1):
        for number in range(1, rounds + 1):
            state = at(era=era, round=number, turn=turn)
            match = sg.Match(state, ["random"], seed=number)
            match.run()
            assert sum(action.startswith("buy") for action in match.history) == state.turns_left


def test_components_are_put_into_words():
    kit = game().kit
    assert words.perk_words(kit.characters[5]) == (
        "1 more storage. For each ship that you place: 1 resource of your choice."
    )
    with speaking("de"):
        assert words.effect_words(parse_effect("2 lily, gear")) == "2 Seerosen und 1 Zahnrad"
        assert words.perk_words(kit.upgrades["barrel"][1]) == "Wandle 2 Getreide in 1 Ressource um."
