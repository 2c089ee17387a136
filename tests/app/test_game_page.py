import json
import subprocess
import sys

import ipywidgets
import pytest

import spacegames as sg
from spacegames.app.panel import Panel
from spacegames.app.share import shareable
from spacegames.app.timers import Job, Timer
from spacegames.core.control import LET_CHANCE
from spacegames.core.registry import game_names
from spacegames.drawing.scene import Intent
from spacegames.store import plays
from spacegames.store.database import StoreError, default_store
from spacegames.store.tables import Table
from tests.app import driving
from tests.store.playing import link_to


def text_of(widget):
    own = widget.html if isinstance(widget, Panel) else ""
    return own + "".join(map(text_of, getattr(widget, "children", ())))


def show_in_browser(board, width=900):
    size = {"width": width, "room": width, "ratio": 1, "still": False, "fresh": True}
    driving.send(board.stage.surface, {"type": "size", **size})


def play_one_tap(page, clock):
    view = page.board.view
    action = (
        LET_CHANCE if view.to_move == sg.CHANCE else sg.bot(view.game, "greedy", 0).choose(view)
    )
    page.board.take(Intent((action,)))
    clock.run(8)


def submit(panel, action, **values):
    driving.send(panel, {"action": action, "values": values})


def test_a_new_page_stores_its_game_and_puts_it_in_the_address(open_page, clock):
    page = open_page("sos")
    clock.run()
    play_one_tap(page, clock)
    again = open_page("sos", table=page.query["table"])
    assert again.match.history == page.match.history
    assert page.match.history[-1].startswith("roll")


def test_a_second_tab_follows_the_first(open_page, clock):
    first = open_page("sos")
    second = open_page("sos", table=first.query["table"])
    clock.run()
    for _ in range(8):
        play_one_tap(first, clock)
    assert second.board.stage.scene.shapes
    assert second.match.history == first.match.history
    assert clock.told == []


def test_a_dead_link_gets_a_page_that_says_so(open_page):
    assert "leads to no game" in text_of(open_page("sos", table="nonsense"))


def test_a_damaged_database_gets_a_page_that_says_so(open_page, home):
    home.mkdir()
    (home / "spacegames.db").write_text("not a database" * 20)
    assert "is damaged" in text_of(open_page("index"))


def test_the_form_starts_a_game_with_its_players_and_names_stay_text(open_page, clock):
    page = open_page("sos")
    first = page.query["table"]
    submit(page.setup, "change", **{"option-players": "3"})
    choices = {"seat-1": "human", "name-0": "<b>Zoë", "seat-2": "strong"}
    submit(page.setup, "start", **choices, **{"option-board": '"square"'})
    clock.run()
    assert (page.match.seats, page.match.names) == (
        ("human", "human", "strong"),
        ("<b>Zoë", "", ""),
    )
    assert page.match.game == sg.load("sos", players=3, board="square")
    assert page.query["table"] != first
    assert "&lt;b&gt;Zoë" in text_of(page)
    assert "<b>Zoë" not in text_of(page)


def test_an_owners_file_is_used_or_refused_with_the_reason(open_page, clock):
    page = open_page("sos")
    upload = {"action": "upload", "value": "die", "filename": "die.toml"}
    driving.send(page.setup, upload, [b"faces = 3"])
    assert "faces" in clock.told[-1]
    driving.send(page.setup, upload, [f"faces = {json.dumps(['steps2'] * 6)}".encode()])
    submit(page.setup, "start")
    assert set(page.match.game.content["die"]["faces"]) == {"steps2"}


def test_a_form_cannot_name_a_file_on_the_server(open_page, clock, tmp_path):
    page = open_page("sos")
    submit(page.setup, "change", **{"option-board": json.dumps(str(tmp_path / "board.toml"))})
    assert "not on offer" in clock.told[-1]


def test_an_exception_in_a_callback_is_logged_and_told_in_one_sentence(open_page, clock, home):
    page, panel = open_page("index"), Panel(boom=lambda event: 1 / 0)
    page.children = [panel]
    Job(page.session, page).start(lambda: {}["job"], print)
    submit(panel, "boom")
    Timer(page.session, page, lambda: [][0]).start(1)
    clock.run()
    log = home / "errors.log"
    assert "ZeroDivisionError" in log.read_text()
    assert "KeyError" in log.read_text()
    assert "IndexError" in log.read_text()
    assert [sentence[:27] for sentence in clock.told] == ["Sorry, something went wrong"] * 3
    log.unlink()


def test_a_notebook_board_follows_its_match_and_stores_the_finished_game(clock):
    page = sg.play("sos", ["human", "random"], seed=2)
    clock.run()
    page.match.run()
    assert page.board.stage.surface.properties["frame"]["news"]
    while not page.match.state.is_over:
        play_one_tap(page, clock)
    assert [
        play.match(default_store()).history for play in plays.finished_plays(default_store())
    ] == [page.match.history]
    assert page._repr_mimebundle_()["image/svg+xml"].startswith("<svg")


@pytest.mark.parametrize("name", game_names())
def test_every_game_opens_in_a_notebook_in_both_layouts(name, clock):
    page = sg.play(name, seed=1)
    clock.run()
    widths = []
    for room in (900, 380):
        show_in_browser(page.board, room)
        widths.append(page.board.stage.scene.width)
    assert widths[0] > widths[1]
    assert page.board.is_active


def test_games_and_taps_make_no_new_widgets(open_page, clock):
    page = open_page("sos")
    show_in_browser(page.board)
    page.board.stage.pace = 0.1

    def play_a_game():
        page.start(sg.Match(sg.load("sos"), ["human", "greedy"], seed=1))
        clock.run(8)
        while not page.match.state.is_over:
            play_one_tap(page, clock)
        return len(ipywidgets.widget._instances)

    assert play_a_game() == play_a_game()


def test_a_spectator_gets_no_hint_no_move_and_no_record(open_page, clock):
    host = open_page("sos")
    clock.run()
    token = link_to(host.table, None, "cleo")
    page = open_page("sos", visitor="cleo", table=token)
    history = host.match.history
    page.board.take(Intent((LET_CHANCE,)))
    submit(page._about, "save")
    submit(page._toolbar, "hint")
    clock.run(0)
    assert Table(default_store(), token).match.history == history
    assert clock.told == [
        "This game can be downloaded once it is over.",
        "There is no hint just now.",
    ]


def test_the_front_page_lists_the_visitors_own_games(open_page, clock):
    page = open_page("sos")
    clock.run()
    play_one_tap(page, clock)
    assert page.query["table"] in text_of(open_page("index"))
    assert page.query["table"] not in text_of(open_page("index", visitor="ben"))


@pytest.mark.filterwarnings("ignore:Part of the database")
def test_a_damaged_game_costs_the_front_page_only_that_game(open_page, clock):
    tokens = []
    for _ in range(2):
        page = open_page("sos")
        clock.run()
        play_one_tap(page, clock)
        tokens.append(page.query["table"])
    default_store().query("UPDATE tables SET setup = '{' WHERE id = 1")
    text = text_of(open_page("index"))
    assert [token in text for token in tokens] == [False, True]
    assert f"{default_store().path} is damaged" in text


def test_links_use_the_address_that_other_devices_can_reach(monkeypatch):
    monkeypatch.setenv("SPACEGAMES_PUBLIC_URL", "https://example.org/games/")
    local = "http://localhost:8866/games/voila/render/sos.ipynb"
    assert shareable(local) == "https://example.org/games/voila/render/sos.ipynb"


def test_playing_imports_neither_pandas_nor_matplotlib():
    code = f"""
import sys, spacegames as sg
for name in {game_names()}:
    sg.load(name)
assert "ipywidgets" not in sys.modules
for name in {game_names()}:
    sg.play(name).match.run()
print(sorted({{"pandas", "matplotlib", "scipy"}} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr


def test_a_bot_that_could_not_be_saved_moves_once_there_is_room_again(
    open_page, clock, monkeypatch
):
    page = open_page("sos")
    page.start(sg.Match(sg.load("sos"), ["greedy", "human"], seed=1))
    history = page.match.history

    def full_disk(*_arguments):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr("spacegames.store.tables._write_moves", full_disk)
        clock.run(5)
    assert (clock.told, page.match.history) == (["The disk is full."], history)
    clock.run(30)
    assert page.board.is_active
