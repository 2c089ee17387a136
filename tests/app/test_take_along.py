from spacegames.app.pages.take_along import TakeAlong
from spacegames.store.backup_file import read_backup
from tests.app.driving import send
from tests.store.test_backup import SAMPLE


def test_a_backup_is_opened_and_saved_on_the_front_page(open_page, clock, monkeypatch):
    page = open_page("index")
    [card] = [node for node in page.walk() if isinstance(node, TakeAlong)]

    def upload(data):
        send(card, {"action": "upload", "filename": "<mine>.json"}, [data])
        clock.run()
        return card.html

    assert "&lt;mine&gt;.json was not opened. This is no backup" in upload(b"hello")
    assert "3 games were added. Your progress" in upload(SAMPLE.read_bytes())
    assert any("Carry on" in getattr(node, "html", "") for node in page.walk())
    assert "nothing new" in upload(SAMPLE.read_bytes())
    saved = []
    monkeypatch.setattr(page.bridge, "download", lambda _name, data: saved.append(data))
    send(card, {"action": "export"})
    assert read_backup(saved[0]).games == read_backup(SAMPLE.read_bytes()).games
