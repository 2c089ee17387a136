import argparse
import contextlib
import os
import signal
import subprocess
import sys

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import spacegames as sg
from spacegames.analysis import read_simulation
from spacegames.analysis.simulation import folder
from spacegames.cli import simulate

SHORT_GAMES = "sos --seats random --turn-limit 20"


def command(text, *more):
    parser = argparse.ArgumentParser()
    simulate.add_arguments(parser)
    return simulate.run(
        parser.parse_args([*text.split(), *map(str, more), "--workers=1", "--quiet"])
    )


def test_the_report_and_the_csv_agree_with_the_library(capsys, tmp_path):
    text = "sos --seats greedy random,random --games 6 --seed 3 --rotate -o players=3 --csv"
    assert command(text, tmp_path / "rows.csv") == 0
    seats = ["greedy", "random", "random"]
    table = sg.simulate("sos", seats, 6, 3, 1, rotate=True, players=3, progress=False)
    assert_frame_equal(pd.read_csv(tmp_path / "rows.csv"), table, check_dtype=False)
    report = capsys.readouterr().out
    assert f"6 games of {table['turns'].mean():.1f} turns on average." in report
    assert "greedy  won 100.0% (95% interval: 61.0 to 100.0%)" in report
    assert f"Player 3  won {table['won_2'].mean():.1%}" in report


def test_a_folder_is_summed_up_file_by_file_to_the_same_report(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "CHUNK_ROWS", 3)
    text = "sos --seats greedy skill:0.4 --games 8 --rotate --turn-limit 20"
    command(text)
    in_memory = capsys.readouterr().out
    assert "reached the turn limit" in in_memory
    command(text, "--folder", tmp_path / "run")
    assert capsys.readouterr().out == in_memory


def test_a_team_gets_one_win_rate(capsys):
    command("space-puzzle --seats random --games 2 -o scenario=2 -o face-to-face=True")
    assert capsys.readouterr().out.count("won") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("chess", "“chess” is not on offer"),
        ("sos -o players", "name=value"),
        ("sos -o workers=3", "“workers” is not on offer as option"),
        ("sos --games -4", "whole number from 1"),
        ("sos --games 9999999 --csv no/such/folder.csv", "no place for a file"),
    ],
)
def test_mistakes_are_refused_before_any_game(text, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        command(text)


@pytest.fixture
def running(tmp_path):
    """The real command with two workers, once it has finished some games."""
    if sys.platform == "win32":
        pytest.skip("needs process groups")
    text = f"simulate {SHORT_GAMES} --workers=2 --games=9000000 --folder"
    with subprocess.Popen(
        [sys.executable, "-m", "spacegames", *text.split(), tmp_path / "run"],
        stderr=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        next(line for line in process.stderr if "/9000000" in line and " 0/" not in line)
        yield process
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def test_ctrl_c_in_a_terminal_keeps_the_games_and_the_command_resumes(running, tmp_path):
    os.killpg(running.pid, signal.SIGINT)
    out, err = running.communicate(timeout=60)
    kept = len(read_simulation(tmp_path / "run"))
    assert running.returncode == 130
    assert f"Interrupted after {kept} of" in err
    assert out.startswith(f"{kept} game")
    assert command(SHORT_GAMES, "--folder", tmp_path / "run", "--games", kept + 2) == 0
    assert list(read_simulation(tmp_path / "run")["game"]) == list(range(kept + 2))


def test_workers_leave_when_the_command_is_killed(running, tmp_path):
    running.kill()
    # The workers hold these pipes too, so they end only when the last worker has left.
    running.communicate(timeout=60)
    assert command(SHORT_GAMES, "--folder", tmp_path / "run", "--games", 2) == 0
