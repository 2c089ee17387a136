"""Bots and hints think on real threads here, while the test goes on tapping."""

import threading

import pytest

import spacegames as sg
from spacegames.app.panel import Event
from spacegames.drawing.scene import Intent


class SlowBot:
    def __init__(self):
        self.began, self.go = threading.Event(), threading.Event()
        self.asked, self.busy, self.overlapped = [], False, False

    def choose(self, view):
        self.overlapped |= self.busy
        self.busy = True
        self.asked.append(view)
        self.began.set()
        assert self.go.wait(20)
        self.busy = False
        return view.legal_actions()[0]


@pytest.fixture
def jobs(clock):
    threads = []

    def start_job(work):
        threads.append(threading.Thread(target=work, daemon=True))
        threads[-1].start()

    clock.start_job = start_job
    return threads


def finish(slow, jobs):
    slow.go.set()
    for thread in jobs:
        thread.join(20)


def play_until_a_bot_is_asked(page, clock, jobs):
    started = len(jobs)
    while len(jobs) == started:
        if page.board.is_active:
            page.board.take(Intent((page.match.state.legal_actions()[0],)))
        clock.run(5)


def test_taps_are_answered_while_a_bot_thinks_and_its_late_move_is_dropped(clock, jobs):
    slow = SlowBot()
    page = sg.play("sos", ["human", slow], seed=1)
    play_until_a_bot_is_asked(page, clock, jobs)
    assert slow.began.wait(20)
    length = len(page.match.moves)
    page.session.page._about.handlers["display"](Event(values={"quick": "on"}))
    page.board.redraw()
    clock.run()
    page.board.undo()
    undone = page.match.history
    assert (len(undone) < length, slow.busy, len(jobs)) == (True, True, 1)
    finish(slow, jobs)
    clock.run()
    assert page.match.history == undone
    page.close()


def test_a_bot_is_never_asked_twice_at_once(clock, jobs):
    slow = SlowBot()
    page = sg.play("sos", ["human", slow], seed=1)
    play_until_a_bot_is_asked(page, clock, jobs)
    assert slow.began.wait(20)
    page.board.undo()
    play_until_a_bot_is_asked(page, clock, jobs)
    length = len(page.match.moves)
    jobs[-1].join(0.1)
    finish(slow, jobs)
    clock.run(0)
    assert (len(slow.asked), slow.overlapped) == (2, False)
    assert page.match.moves[length].before.view(1) == slow.asked[1]
    page.close()


def test_a_hint_for_an_old_position_is_dropped(clock, jobs, monkeypatch):
    slow, said = SlowBot(), []
    monkeypatch.setattr("spacegames.app.board.bot", lambda *_what, seed: slow)
    page = sg.play("sos", ["human", "human"], seed=1)
    while page.match.state.to_move == sg.CHANCE:
        page.board.take(Intent(("?",)))
    page.board.hint(said.append)
    assert slow.began.wait(20)
    page.board.undo()
    finish(slow, jobs)
    clock.run()
    assert (said, page.board.ui.hint) == ([], None)
    page.close()


def test_the_board_is_busy_while_a_hint_is_thought_out(clock, jobs, monkeypatch):
    slow, said = SlowBot(), []
    monkeypatch.setattr("spacegames.app.board.bot", lambda *_what, seed: slow)
    page = sg.play("sos", ["human", "human"], seed=1)
    while page.match.state.to_move == sg.CHANCE:
        page.board.take(Intent(("?",)))
    surface = page.board.stage.surface
    page.board.hint(said.append)
    assert surface.properties["progress"]["busy"]
    page.board.redraw()
    assert surface.properties["progress"]["busy"]
    finish(slow, jobs)
    clock.run()
    assert said
    assert not surface.properties["progress"]["busy"]
    page.close()


def test_bots_on_a_board_choose_as_they_do_without_one(clock):
    page = sg.play("sos", ["random", "greedy"], seed=4)
    clock.run(40)
    alone = sg.Match(page.match.game, ["random", "greedy"], seed=4)
    alone.run()
    assert len(page.match.moves) > 10
    assert page.match.history == alone.history[: len(page.match.moves)]
    page.close()
