import socket
from types import SimpleNamespace

import pytest

from spacegames.cli import main
from spacegames.server.app import Hosting, addresses
from spacegames.server.folders import shipped
from spacegames.server.lab import copy_notebooks, write_news


def test_the_dashboards_are_those_of_the_design():
    names = {path.stem for path in shipped("dashboards").iterdir()}
    assert names == {
        "index",
        "sos",
        "space_puzzle",
        "suna_valo",
        "botbot",
        "difficulty",
        "stats",
        "learn",
        "class",
    }


def test_loopback_is_the_default_and_offers_no_other_address():
    assert addresses(Hosting(), 8866) == ("http://127.0.0.1:8866/", [])


def test_serving_the_network_names_the_home_address_first(monkeypatch):
    cards = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in {"lo": "127.0.0.1", "vpn": "10.8.0.2", "wifi": "192.168.1.5"}.items()
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: cards)
    assert addresses(Hosting(host="0.0.0.0"), 80) == (
        "http://localhost:80/",
        ["http://192.168.1.5:80/", "http://10.8.0.2:80/"],
    )


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_a_damaged_database_stops_the_server_with_the_reason(home, capsys):
    home.mkdir()
    (home / "spacegames.db").write_text("not a database" * 20)
    assert main(["--no-browser"]) == 1
    assert "is damaged" in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags",
    [
        ["--port", "70000"],
        ["--public-url", "games"],
        ["--public-url", "https://example.org/a/../b/"],
        ["--public-url", "https://example.org/100%/"],
        ["dance"],
    ],
)
def test_a_bad_flag_is_refused(flags, capsys):
    with pytest.raises(SystemExit):
        main(flags)
    assert flags[0] in capsys.readouterr().err


def test_the_users_copy_of_a_notebook_is_never_overwritten(tmp_path):
    copy_notebooks(tmp_path)
    edited, deleted, *_rest = sorted(tmp_path.rglob("*.ipynb"))
    edited.write_text("my work")
    deleted.unlink()
    copy_notebooks(tmp_path)
    assert (edited.read_text(), deleted.exists()) == ("my work", True)


def test_a_newer_notebook_is_announced_once_and_overwrites_nothing(tmp_path):
    held = tmp_path / "start_here.ipynb"
    held.write_text("as an earlier release had it")
    assert copy_notebooks(tmp_path) == ["start_here.ipynb"]
    assert (
        "(start_here.ipynb)" in (tmp_path / write_news(tmp_path, ["start_here.ipynb"])).read_text()
    )
    newer = (tmp_path / "newer" / "start_here.ipynb").read_bytes()
    assert newer == (shipped("notebooks") / "start_here.ipynb").read_bytes()
    (tmp_path / "learn_sos.ipynb").write_text("the user's own changes")
    assert (copy_notebooks(tmp_path), held.read_text()) == ([], "as an earlier release had it")
