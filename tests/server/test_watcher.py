import asyncio

import pytest

import spacegames as sg
from spacegames.server.watcher import Watcher
from spacegames.store import chat
from spacegames.store.database import Store
from spacegames.store.tables import Table
from spacegames.store.topics import Topic
from spacegames.widgets.news import News
from tests.store.playing import link_to


@pytest.mark.parametrize("writer", ["kernel", "notebook"])
def test_only_the_page_whose_topic_has_changed_is_woken(writer, tmp_path, monkeypatch):
    monkeypatch.setattr("spacegames.server.watcher._LATEST", 3600 if writer == "kernel" else 0.05)
    store = Store(tmp_path / "spacegames.db")
    ours, theirs, later = (
        Table.create(store, sg.Match(sg.load("sos"), ["human"] * 2)) for _ in range(3)
    )

    async def story():
        watcher, heard = Watcher(Store(store.path)), asyncio.Queue()
        running, loop = asyncio.create_task(watcher.run()), asyncio.get_running_loop()
        news = News(watcher.port)
        if writer == "kernel":
            store.on_commit = news.ask

        async def watch(table):
            topic = Topic("table", table.token)
            stop = news.watch(topic, lambda: loop.call_soon_threadsafe(heard.put_nowait, table))
            assert await heard.get() is table
            return stop

        await watch(ours)
        stop = await watch(theirs)
        for change in (
            lambda: ours.rename(0, "Anna"),
            lambda: Table(store, link_to(ours, 1), "ben"),
            lambda: chat.say(ours, "Anna", "Hello"),
        ):
            change()
            assert await heard.get() is ours
        stop()
        theirs.rename(0, "Ben")
        await watch(later)
        assert heard.empty()
        running.cancel()

    asyncio.run(asyncio.wait_for(story(), 60))
