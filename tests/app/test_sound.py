import spacegames as sg
from spacegames.drawing.scene import Intent
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app.test_game_page import play_one_tap
from tests.store.playing import link_to


def listen(board):
    heard = []
    board.send = lambda message: heard.extend(message["sounds"])
    return heard


def test_a_game_has_rolls_steps_missions_and_one_ending(clock):
    page = sg.play("sos", ["human", "random"], seed=1)
    heard = listen(page.board)
    clock.run()
    while not page.match.state.is_over:
        play_one_tap(page, clock)
    assert set(heard) == {"roll", "step", "mission", "win"}
    assert (heard.count("win"), heard[-1], page.match.state.winners) == (1, "win", (0,))


def test_only_the_device_whose_turn_has_come_chimes(open_page, clock):
    table = Table.create(default_store(), sg.Match(sg.load("sos"), seed=1), "host")
    pages = [open_page("sos", visitor=str(seat), table=link_to(table, seat)) for seat in (0, 1)]
    clock.run()
    first, second = sorted(pages, key=lambda page: not page.board.is_active)
    mover, waiter = listen(first.board), listen(second.board)
    first.board.take(Intent(("?",)))
    while first.board.is_active:
        play_one_tap(first, clock)
    assert (mover.count("turn"), waiter.count("turn"), waiter[-1]) == (0, 1, "turn")
