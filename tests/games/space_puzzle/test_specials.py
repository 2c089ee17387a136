from spacegames.drawing.presenter import UiState
from spacegames.games.space_puzzle.rules.components import COLOURS, KEYS, SYMBOLS, Laid
from spacegames.games.space_puzzle.rules.content import campaign
from tests.games.space_puzzle.helpers import SOLUTION, lay, own, play, refusal, solved


def next_round(state, *tiles):
    return play(lay(state, *tiles), "send", "end")


def test_asp_23_our_scenarios_use_every_printed_kind_of_special_rule():
    for field in ("dice", "relays", "hazards", "outage"):
        assert sum(bool(getattr(scenario, field)) for scenario in campaign()) >= 3


def test_asp_24_each_special_rule_is_marked_as_ours_and_used():
    rules = own().rules
    used = {special.rule for scenario in campaign() for special in scenario.specials}
    assert used == {"ASP-22", *(f"ASP-{number}" for number in range(28, 38))}
    assert {rules[rule].source for rule in used} == {"ours"}


def test_asp_28_with_dice_the_die_tile_is_free():
    assert len(lay(own(dice=True).position(), *COLOURS, "die").mat) == 7
    assert refusal(lay(own().position(), *COLOURS), "lay die 1.5 1.5 0").rule == "ASP-11"


def test_asp_29_a_relay_must_be_switched_on_and_gives_a_tile():
    state = solved(own(relays=1), special=["b1"])
    assert [m.kind for m in state.apply("solve").mistakes] == ["relay"]
    passed_through = play(state, "put blue b1", "remove blue", "end")
    assert (passed_through.relays_on, passed_through.tile_limit) == ((), 6)
    standing = state.apply("put blue b1")
    assert standing.view(1).relays_on == ()
    switched = play(standing, "end", "send", "end")
    assert (switched.view(1).relays_on, switched.tile_limit) == (("b1",), 7)
    assert play(switched, "send", "remove blue", "solve").winners == (0, 1)


def test_asp_30_a_leak_sends_figures_back_and_costs_an_action():
    state = own(hazards=2).position(SOLUTION, special=["b1", "b2"], message=[])
    state = play(state, "put red b1", "put green b1", "put white a2", "end")
    assert state.layout.figures == {"white": "a2"}
    assert (state.view(1).known_hazards, state.action_limit) == (("b1",), 2)
    assert next_round(state).action_limit == 3
    assert len(lay(state, *COLOURS, "no").mat) == 7


def test_asp_30_one_action_always_remains():
    state = own(hazards=1, actions_per_round=1).position(SOLUTION, special=["b1"], message=[])
    assert play(state, "put red b1", "end", "send").actions_left == 1


def test_asp_31_an_outage_takes_symbols_and_half_the_tiles_and_brings_the_crisis_tile():
    lit = own(outage=[2], tiles_per_round=5).position()
    dark = next_round(lit)
    assert refusal(lit, "lay crisis 1.5 1.5 0").rule == "ASP-31"
    assert refusal(dark, "lay antenna 1.5 1.5 0").rule == "ASP-31"
    assert (dark.tile_limit, lay(dark, *COLOURS[:3], "crisis").tiles_left) == (3, 0)
    assert (next_round(dark).tiles, next_round(dark).tile_limit) == (lit.tiles, 5)


def test_asp_32_a_sent_tile_burns_out_for_a_round_or_for_good():
    for burnout, is_back in (("round", True), ("game", False)):
        state = next_round(own(burnout=burnout).position(), "red", "arrow", "yes")
        assert refusal(state, "lay red 1.5 1.5 0").rule == "ASP-32"
        assert (state.tiles.count("arrow"), state.tiles.count("yes")) == (2, 1)
        assert ("red" in next_round(state).tiles) == is_back


def test_asp_33_the_signal_fades_down_to_two_tiles():
    game = own(fading=True, tiles_per_round=4)
    assert [game.position(round=number).tile_limit for number in range(1, 6)] == [4, 3, 2, 2, 2]
    assert len(lay(game.position(round=5), "red", "green", "yes").mat) == 3


def test_asp_34_the_budget_lasts_for_the_whole_game():
    state = next_round(own(budget=8, dice=True).position(), *COLOURS, "die")
    assert state.tile_limit == next_round(state).tile_limit == 2
    spent = next_round(state, "red", "green")
    assert refusal(spent, "lay red 1.5 1.5 0").rule == "ASP-34"
    assert "Energy left: 0." in spent.game.presenter.describe(spent.view(1), UiState())


def test_asp_35_the_ticker_keeps_order_and_angle_but_no_place():
    state = own(ticker=True, tiles_per_round=27).position()
    sent = play(state, "lay no 7 5 30", "lay red 0 0 0", "send")
    assert sent.view(1).messages == ((Laid("no", 3.5, 3, 30), Laid("red", 4.5, 3, 0)),)
    (long,) = lay(state, *state.tiles).apply("send").messages
    assert len({(laid.x, laid.y) for laid in long if 0 < laid.x < 8 and 0 < laid.y < 6}) == 27


def test_asp_36_a_refit_exchanges_tiles():
    game = own(tiles=["keys", "symbols"], refit={"round": 2, "lose": ["symbols"], "gain": ["no"]})
    before, after = game.position(), game.position(round=2)
    assert (before.tiles, after.tiles) == ((*KEYS, *SYMBOLS), (*KEYS, "no"))
    assert refusal(after, "lay antenna 1.5 1.5 0").rule == "ASP-36"


def test_asp_37_in_boots_a_figure_moves_next_door():
    state = own(boots=True).position(message=[]).apply("put red b2")
    moves = {action for action in state.legal_actions() if action.startswith("put red")}
    assert moves == {"put red a2", "put red c2", "put red b1", "put red b3"}
    assert refusal(state, "put red c3").rule == "ASP-37"
    assert len(lay(state.apply("end"), *COLOURS, *["arrow"] * 3).mat) == 9


def test_special_rules_combine():
    game = own(fading=True, relays=1, outage=[3], budget=30, tiles_per_round=8)
    state = play(game.position(SOLUTION, special=["b1"], message=[]), "put red b1", "end")
    assert [state.tile_limit, next_round(state).tile_limit] == [8 - 1 + 1, (8 - 2 + 1 + 1) // 2]
