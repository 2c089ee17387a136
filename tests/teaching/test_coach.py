import pytest

import spacegames as sg
from benchmarks.coach_odds import heading
from spacegames import teaching
from spacegames.analysis import style
from spacegames.core.registry import games_with, offered


def played(name, seats, seed=1):
    match = sg.Match(sg.load(name), seats, seed)
    match.run()
    return match


@pytest.fixture(
    scope="module",
    params=[("sos", ["random", "strong"]), ("suna-valo", ["random"])],
    ids=lambda p: p[0],
)
def careless(request):
    match = played(*request.param)
    return match, teaching.review(match, 0)


def test_the_chance_runs_from_an_open_game_to_the_result(careless):
    match, review = careless
    assert 0.15 < review.chances[0].chance < 0.95
    assert review.chances[-2].chance < 0.2
    assert review.chances[-1][::2] == (len(match.history), 0)
    assert [point.turn for point in review.chances] == list(range(1, len(review.chances) + 1))


def test_each_better_line_is_legal_differs_from_what_was_played_and_is_worth_more(careless):
    match, review = careless
    missed = [point for point in review.turning_points if point.better]
    assert len(missed) == 3
    for point in missed:
        state = match.moves[point.move].before
        assert state.to_move == 0
        assert point.better[0] != match.history[point.move]
        for action in point.better:
            state = state.apply(action)
        assert point.other > point.chance


def test_the_strong_bot_is_told_no_better_move():
    review = teaching.review(played("sos", ["strong", "greedy"]), 0)
    assert [point for point in review.turning_points if point.better] == []


def test_a_missed_win_is_found():
    start = sg.load("sos").position(
        "b2 c1 a3 a4 b4 c4 d3", hole="d1", cards="AB CD", scores=(4, 4), roll="steps2"
    )
    match = sg.Match(start, ["human", "strong"], seed=1)
    match.play("step G d2")
    match.play("step G d3")
    match.run()
    point = teaching.review(match).turning_points[0]
    assert (point.move, point.other) == (0, 1)
    assert point.text.endswith("That would have won the game.")


def test_the_seats_chances_add_up_to_one():
    state = sg.load("sos", players=3).position(scores=(3, 1, 0))
    chances = [offered("sos", "ADVISER").chance(state, seat) for seat in range(3)]
    assert sum(chances) == pytest.approx(1)
    assert chances == sorted(chances, reverse=True)


def test_a_harder_botbot_lowers_the_chance():
    def chance(level):
        match = sg.Match(sg.load("suna-valo", difficulty=level), seed=1)
        match.run()
        while not offered("suna-valo", "ADVISER").begins_turn(match.state):
            match.play(match.state.legal_actions()[0])
            match.run()
        return teaching.review(match).chances[0].chance

    assert chance("normal") > chance("hard") > chance("very-hard")


def test_the_plot_numbers_every_turning_point(careless):
    _match, review = careless
    ax = teaching.plot_review(review, style.card_axes())
    assert len(ax.texts) == len(review.turning_points)
    assert ax.get_ylabel() == "Outlook"
    assert [label.get_text() for label in ax.get_yticklabels()][::2] == [
        "poor",
        "open",
        "very good",
    ]


def test_other_games_are_refused():
    with pytest.raises(sg.SpacegamesError, match="The coach knows"):
        teaching.review(sg.Match(sg.load("botbot")))


@pytest.mark.parametrize("name", games_with("ADVISER"))
def test_the_weights_belong_to_the_shipped_content_rules_and_features(name):
    written = offered(name, "ADVISER").weights_file.read_text(encoding="utf-8")
    assert written.startswith(heading(name)), "Run: python benchmarks/coach_odds.py --write"
