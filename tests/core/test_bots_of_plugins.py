"""A game from outside carries its bots and its board as attributes, or does without."""

import pytest

import spacegames as sg
from spacegames.core.bots import RandomBot
from spacegames.core.game import Game
from spacegames.core.registry import game_class, offered, shipped_names
from spacegames.drawing.plain import PlainPresenter
from spacegames.drawing.presenter import presenter_of


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_actions()[0]


class Bare(Game):
    name, seats, options = "bare", 2, None
    initial_state = turns_played = None


def test_bots_give_their_names_and_a_ladder_of_skill():
    class Clever(Bare):
        bots = {"first": First}  # noqa: RUF012
        has_skill_setting = True

    assert (Bare.bot_names, Clever.bot_names) == (("random",), ("random", "first"))
    assert isinstance(sg.bot(Clever(), "random"), RandomBot)
    assert sg.bot(Clever(), "first", 7).seed == 7
    view = sg.load("sos").position(roll="steps2").view(0)
    for skill, is_steady in ((0, False), (1, True)):
        bot = sg.bot(Clever(), skill=skill, seed=1)
        assert ({bot.choose(view) for _ in range(30)} == {view.legal_actions()[0]}) == is_steady


def test_a_game_without_a_presenter_has_no_picture_but_a_plain_board():
    assert Bare().picture(None) == ""
    assert isinstance(presenter_of(Bare), PlainPresenter)


def test_a_variant_of_a_shipped_game_inherits_its_board_and_bots():
    class Variant(game_class("sos")):
        name = "variant"

    assert presenter_of(Variant) is presenter_of("sos")
    assert type(sg.bot(Variant(), "strong")) is type(sg.bot("sos", "strong"))


@pytest.mark.parametrize("name", shipped_names())
def test_a_shipped_game_names_the_bots_that_it_has(name):
    assert {"random", *game_class(name).bot_names} == {"random", *offered(name, "BOTS", {})}
