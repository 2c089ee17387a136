"""On a real cluster of worker processes, which listens on loopback only."""

import os
import signal
import socket

import pytest
from pandas.testing import assert_frame_equal

import spacegames as sg
from spacegames.analysis import SimulationError
from spacegames.analysis.simulation import workers
from tests.analysis.simulation_bots import run_cell

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")

QUICK = {"game": "sos", "turn_limit": 60, "progress": False}


@pytest.fixture(scope="module")
def client():
    with (
        # Dask dials a dead worker until this time is up; the default is 30 seconds.
        dask.config.set({"distributed.comm.timeouts.connect": "5s"}),
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as connected,
    ):
        yield connected


def test_a_schedulers_address_and_threads_that_share_dice_give_the_same_rows(client):
    cell = run_cell()
    keywords = QUICK | {"seats": [cell["SharedDice"](), cell["NotebookState"]()], "games": 30}
    on_cluster = sg.simulate(client=client.scheduler.address, **keywords)
    assert_frame_equal(on_cluster, sg.simulate(workers=1, **keywords))


def test_a_bots_error_comes_back_and_leaves_the_client_open(client):
    with pytest.raises(SimulationError, match="“Cheat” broke a rule"):
        sg.simulate(seats=run_cell()["Cheat"], client=client, **QUICK)
    assert client.submit(len, "abc").result() == 3


def test_a_worker_killed_in_mid_run_changes_nothing(client, monkeypatch):
    monkeypatch.setattr(workers, "MAX_BATCH_ROWS", 8)
    pids, killed = client.run(os.getpid), []

    def kill_a_busy_worker(done, total):
        busy = [address for address, tasks in client.processing().items() if tasks]
        if not killed and busy and 10 < done < total / 2:
            killed.append(pids[busy[0]])
            os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))

    keywords = QUICK | {"seats": "random", "games": 200}
    survived = sg.simulate(client=client, **keywords | {"progress": kill_a_busy_worker})
    assert len(killed) == 1
    assert killed[0] not in client.run(os.getpid, on_error="ignore").values()
    assert_frame_equal(survived, sg.simulate(workers=1, **keywords))


def test_a_client_that_closes_in_mid_run_leaves_the_finished_games(client):
    own = distributed.Client(client.scheduler.address, set_as_default=False)
    closing = {"progress": lambda done, _total: done >= 3 and own.close()}
    with pytest.raises(SimulationError, match="cluster failed") as error:
        sg.simulate(seats="random", games=100_000, client=own, **QUICK | closing)
    assert len(error.value.table) >= 3


def test_an_address_without_a_scheduler_is_a_clear_error():
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "200ms"}):
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(SimulationError, match="No Dask scheduler answers"):
            sg.simulate(client=address, **QUICK)
