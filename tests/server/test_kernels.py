import asyncio
import json

import psutil
import pytest

import spacegames as sg
from spacegames.server.forking import CAN_FORK, OwnPython
from spacegames.server.kernels import KernelFailed, WarmKernels
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.browser.harness import App
from tests.browser.steps import eventually
from tests.nim import install_nim
from tests.server.visitor import Visitor

forks_only = pytest.mark.skipif(not CAN_FORK, reason="this system does not fork kernels")

_REPORT = """
import json, os, pathlib, random, secrets, sys, types, uuid
had_plugin = any(name.endswith("nim") for name in sys.modules)
import numpy.random, psutil, spacegames as sg
from spacegames.core.registry import game_names
from spacegames.widgets.notebook import dashboard
me = psutil.Process()
own = {{
    "random": random.random(), "numpy": numpy.random.random(), "secret": secrets.token_hex(),
    "id": uuid.uuid4().hex, "seed": sg.Match(sg.load("sos")).seed, "process": os.getpid(),
    "key": get_ipython().kernel.session.key.decode(),
}}
parent = me.parent()
inherited = [file.path for file in me.open_files() if ".db" in file.path]
report = [own, inherited, had_plugin, game_names(), parent.pid, parent.net_connections("all")]
pathlib.Path({path!r}).write_text(json.dumps(report))
dashboard("sos")
"""


@forks_only
def test_forks_share_no_random_state_connection_secret_or_plugin(tmp_path, monkeypatch):
    install_nim(tmp_path, monkeypatch)
    paths = [tmp_path / f"{number}.json" for number in range(3)]

    async def visit_thrice():
        kernels = WarmKernels(kernel_spec_manager=OwnPython(), connection_dir=str(tmp_path))
        try:
            ids = [await kernels.open_page(_REPORT.format(path=str(path))) for path in paths[:2]]
            with pytest.raises(KernelFailed, match="ZeroDivisionError"):
                await kernels.open_page("1 / 0")
            first_parent = psutil.Process(json.loads(paths[0].read_text())[4])
            first_parent.kill()
            eventually(lambda: first_parent.status() == psutil.STATUS_ZOMBIE)
            kernels._spare_ids.clear()
            return [*ids, await kernels.open_page(_REPORT.format(path=str(paths[2])))]
        finally:
            await kernels.stop()

    ids = asyncio.run(visit_thrice())
    assert len({part for pair in ids for part in pair}) == 6
    own, inherited, had_plugin, games, parents, connections = zip(
        *(json.loads(path.read_text()) for path in paths), strict=True
    )
    for name in own[0]:
        assert len({values[name] for values in own}) == 3, name
    assert not any([*inherited, *had_plugin, *connections])
    assert all("nim" in names for names in games)
    assert parents[0] == parents[1] != parents[2]
    assert psutil.Process().pid not in parents


def are_gone(processes):
    try:
        return not any(p.is_running() and p.status() != psutil.STATUS_ZOMBIE for p in processes)
    except psutil.NoSuchProcess:
        return False


@forks_only
def test_kernels_hear_of_moves_and_end_with_a_killed_server(home):
    table = Table.create(default_store(), sg.Match(sg.load("sos"), ["human"] * 2))
    app = App(home)

    async def play():
        mover, watcher = [
            await Visitor().open(app.address("sos", table=table.token)) for _ in range(2)
        ]
        before = watcher.board["frame"]["description"]
        await mover.press("die")
        await watcher.until(lambda: watcher.board["frame"]["description"] != before)
        assert watcher.board["frame"]["description"] == mover.board["frame"]["description"]
        # As from a notebook, which the server knows nothing of.
        table.refresh()
        table.rename(0, "Zarah")
        await watcher.until(lambda: "Zarah" in watcher.board["frame"]["description"])
        mover.kinds.clear()
        await mover.press(mover.keys()[0])
        assert "status" not in mover.kinds

    try:
        asyncio.run(play())
        processes = app.processes()
        assert len(processes) >= 3
        app.process.kill()
        eventually(lambda: are_gone(processes))
    finally:
        app.stop()


def test_without_forks_a_pool_is_filled_ahead_and_grows_with_demand(home):
    app = App(home, "--no-fork", "--expect", "2")

    async def arrive():
        visitors = [await Visitor().open(app.address("sos")) for _ in range(2)]
        await visitors[0].press("die")
        return [visitor.config["kernelId"] for visitor in visitors]

    try:
        eventually(lambda: len(app.processes()) == 2)
        prepared = " ".join(part for kernel in app.processes() for part in kernel.cmdline())
        assert asyncio.run(arrive())[0] in prepared
        eventually(lambda: len(app.processes()) == 4)  # a spare for each who came
        processes = app.processes()
    finally:
        app.stop()
    assert are_gone(processes)
