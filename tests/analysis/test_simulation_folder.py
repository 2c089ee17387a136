import json
import shutil
import tracemalloc
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

import spacegames as sg
from spacegames.analysis import SimulationError, read_simulation, simulate_to, simulated_match
from spacegames.analysis.simulation import folder as simulation_folder
from spacegames.analysis.simulation import plan
from tests.analysis.simulation_bots import run_cell

QUICK = {"game": "sos", "seats": "random", "workers": 1, "turn_limit": 30, "progress": False}
SAMPLE = Path(__file__).parent / "simulations" / "v1"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Twelve games in three files."""
    monkeypatch.setattr(simulation_folder, "CHUNK_ROWS", 4)
    monkeypatch.setattr(simulation_folder, "SPOT_CHECKS", 2)
    assert simulate_to(tmp_path / "run", games=12, **QUICK) == 12
    return tmp_path / "run"


@pytest.fixture
def played(monkeypatch):
    numbers, real = [], plan.Plan.row
    monkeypatch.setattr(plan.Plan, "row", lambda p, n: numbers.append(n) or real(p, n))
    return numbers


def test_a_folder_holds_the_same_table_and_any_parquet_reader_opens_it(folder):
    table = sg.simulate(games=12, **QUICK)
    assert_frame_equal(read_simulation(folder), table)
    assert list(pd.read_parquet(folder)["seed"]) == list(table["seed"])
    assert_frame_equal(read_simulation(folder, ["turns", "seed"]), table[["turns", "seed"]])
    with pytest.raises(sg.SpacegamesError, match="“rounds” is not on offer"):
        read_simulation(folder, "rounds")


def test_resuming_plays_only_what_is_missing(folder, played):
    (folder / "part-000000000004.parquet").unlink()
    table = sg.simulate(games=14, folder=folder, **QUICK)
    assert played == [0, 1, 4, 5, 6, 7, 12, 13]
    assert_frame_equal(table, sg.simulate(games=14, **QUICK))


def test_asking_for_fewer_games_loses_none(folder):
    assert len(sg.simulate(games=6, folder=folder, **QUICK)) == 6
    assert len(read_simulation(folder)) == 12


def test_an_interrupt_saves_rows_that_had_no_file_yet(tmp_path):
    def interrupt(done, _total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="after 3 of 50"):
        assert simulate_to(tmp_path, games=50, **{**QUICK, "progress": interrupt}) == 3
    assert len(read_simulation(tmp_path)) == 3


def test_slow_games_are_saved_by_the_clock(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation_folder, "SAVE_SECONDS", -1)
    stored = []
    watch = {"progress": lambda *_report: stored.append(len(read_simulation(tmp_path)))}
    simulate_to(tmp_path, games=3, **QUICK | watch)
    assert stored == [0, 1, 2, 3]


def test_rows_that_two_runs_wrote_are_read_once(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(simulation_folder, "CHUNK_ROWS", 3)
    simulate_to(tmp_path / "twin", games=12, **QUICK)
    shutil.copytree(tmp_path / "twin", folder, dirs_exist_ok=True)
    assert list(read_simulation(folder)["game"]) == list(range(12))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed"),
        ({"rotate": True}, "rotate"),
        ({"turn_limit": 31}, "turn_limit"),
        ({"board": "square"}, "content"),
        ({"seats": ["random", "greedy"]}, "bots, seats"),
    ],
)
def test_a_folder_from_other_settings_is_refused_and_untouched(folder, change, named):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(SimulationError, match=f"other settings: {named}\\."):
        simulate_to(folder, games=20, **QUICK | change)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_an_own_bot_resumes_in_a_new_session_unless_it_changed(tmp_path):
    def run(games, bot):
        return simulate_to(tmp_path, games=games, **QUICK | {"seats": bot, "turn_limit": 200})

    assert run(5, run_cell()["Counting"](3)) == 5
    assert run(6, run_cell()["Counting"](3)) == 6
    with pytest.raises(SimulationError, match="other settings: bots"):
        run(7, run_cell()["Counting"](5))
    cell = run_cell()
    cell["Counting"].choose = cell["Favourite"].choose
    with pytest.raises(SimulationError, match="now ends differently"):
        run(7, cell["Counting"](3))


def test_a_folder_with_other_files_and_a_file_are_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(SimulationError, match="holds other files"):
        simulate_to(tmp_path, games=1, **QUICK)
    with pytest.raises(SimulationError, match="cannot be written"):
        simulate_to(tmp_path / "thesis.txt", games=1, **QUICK)
    with pytest.raises(SimulationError, match="There is no file"):
        read_simulation(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b""])
def test_a_damaged_file_is_named_and_deleting_it_mends_the_run(folder, damage):
    whole, part = read_simulation(folder), folder / "part-000000000008.parquet"
    part.write_bytes(damage(part.read_bytes()))
    with pytest.raises(SimulationError, match=f"{part.name} is damaged"):
        read_simulation(folder)
    part.unlink()
    assert_frame_equal(sg.simulate(games=12, folder=folder, **QUICK), whole)


def test_a_flipped_bit_in_a_seed_is_noticed(folder):
    part = folder / "part-000000000000.parquet"
    seed = int(read_simulation(folder)["seed"][1]).to_bytes(8, "little")
    data = bytearray(part.read_bytes())
    data[data.index(seed)] ^= 1
    part.write_bytes(data)
    with pytest.raises(SimulationError, match="is damaged"):
        read_simulation(folder)


def test_a_newer_version_is_refused(folder):
    path = folder / "_simulation.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    with pytest.raises(SimulationError, match="version 2. Update"):  # noqa: RUF043
        read_simulation(folder)


def test_settings_saved_by_a_windows_editor_read_the_same(folder):
    before, path = read_simulation(folder), folder / "_simulation.json"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert_frame_equal(sg.simulate(games=12, folder=folder, **QUICK), before)


@settings(max_examples=200)
@given(st.integers(0, 1500), st.integers(0, 30), st.text('{}[]",:0a\\ ', max_size=4))
def test_garbled_settings_are_read_or_refused_but_never_crash(at, cut, filler):
    text = (SAMPLE / "_simulation.json").read_text()
    try:
        parsed = simulation_folder.parse_settings(text[:at] + filler + text[at + cut :])
    except SimulationError:
        return
    assert parsed.setups


def test_version_1_still_opens_and_replays():
    table = read_simulation(SAMPLE)
    assert (len(table), set(table["seat_0"]), table["finished"].all()) == (4, {"random"}, True)
    assert simulated_match(table, 3).state.scores == (table["score_0"][3], table["score_1"][3])


def test_ten_times_the_games_take_no_more_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(simulation_folder, "CHUNK_ROWS", 500)
    monkeypatch.setattr(plan.Plan, "row", lambda _plan, number: {"game": number})

    def peak(games):
        tracemalloc.start()
        simulate_to(tmp_path / str(games), games=games, **QUICK)
        _now, highest = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return highest

    peak(10)
    assert peak(10_000) < 1.5 * peak(1000)
