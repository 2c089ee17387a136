import multiprocessing
import random
import subprocess
import sys
import threading

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import SimulationError
from spacegames.analysis.simulation import frames
from spacegames.analysis.simulation import workers as simulation_workers
from spacegames.core.registry import game_names
from spacegames.core.results import result_row
from tests.analysis.simulation_bots import run_cell


def quick(seats="random", games=12, **keywords):
    keywords = {"workers": 1, "turn_limit": 40, "progress": False, **keywords}
    return sg.simulate("sos", seats, games, **keywords)


def test_a_row_is_the_match_with_that_seed():
    table = quick(["greedy", "random"], 3, seed=5, turn_limit=None)
    assert list(table["game"]) == [0, 1, 2]
    assert table["seed"].is_unique
    for row in table.to_dict("records"):
        match = sg.Match(sg.load("sos"), [row["seat_0"], row["seat_1"]], row["seed"])
        match.run()
        assert match.state.is_over
        assert result_row(match.state).items() <= row.items()


def test_a_game_depends_only_on_the_seed_and_its_index():
    assert_frame_equal(quick(games=5), quick(games=12).head(5))
    assert set(quick(seed=1)["seed"]).isdisjoint(quick(seed=2)["seed"])


def test_keywords_are_the_games_options_and_one_bot_fills_every_seat():
    table = quick(players=3, board="square")
    assert set(table["seat_2"]) == {"random"}
    assert_frame_equal(
        table,
        sg.simulate(
            sg.load("sos", players=3, board="square"),
            "random",
            12,
            0,
            1,
            turn_limit=40,
            progress=False,
        ),
    )


def test_rotation_gives_each_bot_each_seat():
    table = quick({"a": "random", "b": "random", "c": "random"}, 3, rotate=True, players=3)
    assert ["".join(row) for row in table.filter(like="seat_").values] == ["abc", "bca", "cab"]


def test_games_at_the_turn_limit_are_marked_and_have_no_winner():
    table = quick("greedy", 12, turn_limit=18)
    stopped = table[~table["finished"]]
    assert 0 < len(stopped) < 12
    assert set(stopped["turns"]) == {18}
    assert stopped["winner"].isna().all()
    assert table.loc[table["finished"], "winner"].notna().all()


def test_a_bot_that_never_ends_its_turn_is_stopped():
    class Fidget:
        def choose(self, view):
            return "lift red" if view.mat else "lay red 1 1"

    table = sg.simulate("space-puzzle", [Fidget, "random"], 1, progress=False)
    assert not table.loc[0, "finished"]


def test_every_game_with_bots_gives_the_same_rows_in_other_processes():
    """Other processes order sets of strings differently, which no bot may depend on."""
    for name in game_names():
        if sg.load(name).bot_names:
            alone, shared = (sg.simulate(name, None, 2, 0, n, progress=False) for n in (1, 2))
            assert_frame_equal(alone, shared)
            assert alone["finished"].all()


def test_bots_from_a_cell_give_the_same_rows_for_any_number_of_workers():
    cell = run_cell()
    bots = [cell[name]() for name in ("Counting", "OwnDice", "SharedDice", "NotebookState")]
    bots += [cell["Seeded"], sg.bot(sg.load("sos"), "greedy", seed=1), "strong", "skill:0.3"]
    alone, shared = (
        analysis.round_robin("sos", bots, 2, workers=workers, turn_limit=12, progress=False)
        for workers in (1, 3)
    )
    assert_frame_equal(alone, shared)
    assert alone["score_0"].nunique() > 2
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("name", ["OwnDice", "Seeded", "SharedDice", "NotebookState"])
def test_a_bots_dice_differ_between_games_and_repeat_between_runs(name):
    from spacegames.analysis.simulation.bots import OwnBot, shared_generators_seeded

    match = sg.Match(sg.load("sos"), seed=1)
    match.run()
    own = OwnBot(run_cell()[name])

    def choices(seed):
        with shared_generators_seeded(seed):
            bot = own.fresh(seed)
            return [bot.choose(match.state.view(0)) for _ in range(8)]

    assert choices(1) == choices(1) != choices(2)


def test_a_bot_imported_from_a_module_finds_the_shared_dice_seeded():
    first = quick(Imported())
    random.random()
    assert_frame_equal(quick(Imported()), first)
    assert first["score_0"].nunique() > 1


class Imported:
    def choose(self, view):
        return random.choice(view.legal_actions())


def test_the_users_objects_are_left_as_they_were():
    cell = run_cell()
    counting, method, dice = cell["Counting"](), cell["Favourite"].choose, random.getstate()
    quick([counting, cell["Favourite"](), cell["NotebookState"]], 2, players=3)
    assert (counting.count, cell["seen"], cell["NotebookState"].calls) == (0, [], 0)
    assert cell["Favourite"].choose is method
    assert random.getstate() == dice


def test_two_bots_of_one_class_get_two_names():
    counting = run_cell()["Counting"]
    row = quick([counting(3), counting(5)], 1).iloc[0]
    assert (row["seat_0"], row["seat_1"]) == ("Counting(3)", "Counting(5)")


def test_by_default_only_a_long_run_starts_workers(monkeypatch):
    started, real = [], simulation_workers._processes
    monkeypatch.setattr(simulation_workers, "_processes", lambda n: started.append(n) or real(n))
    monkeypatch.setattr(simulation_workers.loky, "cpu_count", lambda: 2)
    monkeypatch.setattr(simulation_workers, "WORTH_WORKERS_SECONDS", 1e6)
    short = quick(workers=None)
    assert started == []
    monkeypatch.setattr(simulation_workers, "WORTH_WORKERS_SECONDS", 1e-6)
    assert_frame_equal(quick(workers=None), short)
    assert started == [2]


def test_columns_keep_their_types_however_rows_are_packed(monkeypatch):
    whole = quick("greedy", 8, turn_limit=18)
    monkeypatch.setattr(frames, "CHUNK_ROWS", 1)
    assert_frame_equal(quick("greedy", 8, turn_limit=18), whole)
    assert (whole["winner"].dtype, whole["won_0"].dtype) == (pd.Int64Dtype(), bool)


def test_progress_goes_to_a_bar_or_to_a_function(capsys):
    reports = []
    quick(games=3, progress=lambda *report: reports.append(report))
    assert reports == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert capsys.readouterr().err == ""
    quick(games=3, progress=True)
    assert "3/3" in capsys.readouterr().err


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupt_keeps_what_is_finished(workers):
    def interrupt(done, _total):
        if done >= 5:
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="Interrupted after"):
        table = quick(games=1_000_000, workers=workers, progress=interrupt)
    assert len(table) >= 5
    assert_frame_equal(table, quick(games=len(table)))
    assert multiprocessing.active_children() == []


def test_stopping_before_the_first_game_gives_an_empty_table_with_columns():
    stop = threading.Event()
    stop.set()
    table = quick(stop=stop)
    assert table.empty
    assert table.dtypes.equals(quick().dtypes)
    assert analysis.win_rates(table).empty


def test_a_failing_bot_is_named_and_the_finished_games_are_kept():
    with pytest.raises(SimulationError, match=r"“Unlucky” failed: ZeroDivisionError") as error:
        quick([run_cell()["Unlucky"](), "random"], 200, turn_limit=2)
    assert f"In game {len(error.value.table)} " in str(error.value)
    assert len(error.value.table) > 0
    assert isinstance(error.value.__cause__, ZeroDivisionError)


def test_a_worker_reports_a_broken_rule_in_the_users_language():
    sg.set_language("de")
    with pytest.raises(SimulationError, match=r"Bot „Cheat“.*GEN-02"):
        quick(["random", run_cell()["Cheat"]], workers=2)


def test_a_dead_worker_is_a_clear_error():
    with pytest.raises(SimulationError, match="worker process died"):
        quick([run_cell()["Fatal"], "random"], workers=2)


class Locked:
    def __init__(self):
        self.lock = threading.Lock()

    def choose(self, view):
        return view.legal_actions()[0]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"games": 0}, "“games” is a whole number from 1"),
        ({"games": 2.5}, "not “2.5”"),
        ({"games": True}, "not “True”"),
        ({"games": 10**9}, "to 10000000"),
        ({"workers": 0}, "“workers”"),
        ({"turn_limit": -1}, "“turn_limit”"),
        ({"seed": "x"}, "A seed"),
        ({"rotate": "yes"}, "rotate"),
        ({"seats": ["human", "random"]}, "“human” is not on offer"),
        ({"seats": ["random"]}, "2 expected, 1 given"),
        ({"seats": [len, "random"]}, "is no bot"),
        ({"seats": 3}, "is no bot"),
        ({"seats": Locked()}, "Give its class instead"),
        ({"player": 3}, "“player” is not on offer as option"),
        ({"client": 3}, "neither a Dask client"),
        ({"folder": 3}, "not the path of a folder"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(keywords, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        quick(**keywords)


def test_a_bot_that_cannot_be_copied_works_as_a_class():
    assert len(quick(Locked, 2)) == 2


def test_workers_and_the_lazy_package_import_no_heavy_library():
    code = (
        "import sys, spacegames.analysis.simulation.plan, spacegames.cli.simulate;"
        "print({'pandas', 'matplotlib', 'scipy', 'pyarrow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_public_name_exists():
    assert all(callable(getattr(analysis, name)) for name in analysis.__all__)
