"""The pages need no Jupyter, and one session carries page after page."""

import subprocess
import sys

import pytest
from ipywidgets.widgets.widget import _instances

from spacegames.app.nodes import Node
from spacegames.app.session import Session
from spacegames.app.timers import Job
from spacegames.core.registry import game_names
from tests.app.driving import ManualClock, PlainHost, arrive_at, send

WITHOUT_JUPYTER = """
import sys
for library in "ipywidgets ipycanvas anywidget IPython pandas matplotlib".split():
    sys.modules[library] = None
from spacegames.app.session import Session
from spacegames.drawing.scene import Intent
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app.driving import ManualClock, PlainHost, arrive_at
from tests.finished_games import finished
import spacegames as sg

played = finished(sys.argv[1])
token = Table.create(default_store(), sg.Match(played.game, seed=played.seed)).token
session = Session(PlainHost(clock := ManualClock()))
arrive_at(session, sys.argv[1], table=token)
board = session.page.board
board.autoplay = False
for action in played.history:
    with session.turn():
        if board.control.can_advance:
            with board.control._changing():
                board.match.push(action)
            board.update()
        else:
            board.take(Intent((action,)))
clock.run(1)
assert board.match.state == played.state and played.state.is_over
assert "Look back" in str(session.host.updates[-3:])
"""


@pytest.mark.parametrize("name", game_names())
def test_a_whole_game_is_played_with_ipywidgets_blocked(name):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_JUPYTER, name], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def follow(session, address, push=True):
    send(session.bridge, {"type": "open", "address": address, "push": push})
    return session.bridge.properties


def test_a_link_changes_the_page_and_frees_the_former_one(open_page, clock):
    session = open_page("index").session
    before = len(_instances)
    assert follow(session, "learn.ipynb?rules=sos")["pushes"] == 1
    assert follow(session, "sos.ipynb")["address"].startswith("sos.ipynb?table=")
    game = session.page
    assert len(_instances) > before
    assert follow(session, "index.ipynb", push=False)["pushes"] == 2
    history = game.match.history
    clock.run()
    assert (len(_instances), game.is_closed, game.match.history) == (before, True, history)


def test_the_language_switch_keeps_the_game(open_page):
    page = open_page("sos")
    send(page.children[0], {"action": "language", "value": "de"})
    again = page.session.page
    assert again.query == page.query
    assert "Lernen" in again.children[0].html


def test_an_update_holds_only_what_changed():
    session = Session(host := PlainHost(ManualClock()))
    arrive_at(session, "index")
    with session.turn():
        session.page.children = [node := Node("sg-card")]
        node.set(kept=1, changed=1)
    with session.turn():
        node.set(kept=1, changed=2)
    assert host.updates[-1]["nodes"] == {str(node.id): {"changed": 2}}
    assert [update["number"] for update in host.updates] == [1, 2, 3, 4]


def test_only_the_latest_job_of_an_open_node_is_heard():
    session = Session(PlainHost(clock := ManualClock()))
    heard, gone = [], Node()
    job = Job(session, Node())
    job.start(lambda: "first", heard.append)
    job.start(lambda: "second", heard.append)
    Job(session, gone).start(lambda: "late", heard.append)
    gone.close()
    clock.run()
    assert heard == ["second"]
