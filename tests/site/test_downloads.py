"""With a stand-in for npm: nothing here reaches a registry."""

import sys
from hashlib import sha256

import pytest

from spacegames.cli import main
from spacegames.site import downloads
from spacegames.site.downloads import Pin, SiteError, fetch

PIN = Pin("thing", "1.0", "", sha256(b"right").hexdigest())


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SPACEGAMES_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def client(monkeypatch):
    return lambda code: monkeypatch.setattr(
        downloads, "_command", lambda _pin: [sys.executable, "-c", code]
    )


def test_a_package_is_fetched_once_and_again_when_damaged(client):
    client("open('thing.tgz', 'w').write('right')")
    said = []
    assert fetch(PIN, said.append) == fetch(PIN, said.append)
    assert len(said) == 1
    fetch(PIN).write_text("rotten")
    assert fetch(PIN).read_text() == "right"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("open('thing.tgz', 'w').write('forged')", "thing 1.0 has the wrong checksum"),
        ("raise SystemExit('no route to the registry')", "could not be fetched.\nno route"),
    ],
)
def test_a_bad_download_is_named_and_not_kept(client, code, cause):
    client(code)
    with pytest.raises(SiteError, match=cause):
        fetch(PIN)
    assert list(downloads.cache_folder().iterdir()) == []


def test_the_command_says_what_is_missing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("LC_ALL", "C")
    assert main(["site", str(tmp_path / "www")]) == 1
    assert "Install Node.js with npm" in capsys.readouterr().err


def test_other_pages_are_not_overwritten(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert "holds other pages" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"
