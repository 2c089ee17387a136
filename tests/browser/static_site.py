"""The static site behind a plain file server, for tests and benchmarks."""

import threading

import spacegames as sg
from spacegames.site.preview import file_server
from spacegames.store.backup import make_backup
from spacegames.store.database import Store
from spacegames.store.tables import Table

SET_UP = [
    *(f"place {piece}" for piece in ("A a2", "B b1", "C a4", "D b4", "E d2", "F c1", "G c4")),
    *("place hole a3", "draw AF", "draw CE"),
]


class Files:
    """Serves `root`; `url` is that of its folder `path`."""

    def __init__(self, root, path=""):
        self._server = file_server(root)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def backup_of_a_game(folder):
    """A file with one game of S.O.S. for two people, in which the first is to move an alien."""
    match, store = sg.Match(sg.load("sos"), seed=0), Store(folder / "source.db")
    for action in (*SET_UP, "roll steps2"):
        match.play(action)
    Table.create(store, match, "anna")
    (folder / "game.json").write_bytes(make_backup(store, "anna").to_json())
    return folder / "game.json"


def open_backup(tab, path):
    """On the front page of either host."""
    tab.page.locator("main label", has_text="Open a backup").locator("input").set_input_files(path)
    return tab.page.locator("main [role=status] [data-kind=good]").text_content()


def resume(tab):
    tab.page.locator("main .sg-resume a").first.click()
    return tab.wait_for_paint()


def wait_until_ready(tab):
    tab.page.locator("html[data-offline-use=ready]").wait_for(state="attached")
