"""Steps that several browser tests take."""

import time


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def move_an_alien(tab):
    for alien in [key for key in tab.keys() if key.startswith("alien:")]:
        tab.tap(alien)
        if fields := [key for key in tab.keys() if key.startswith("field:")]:
            return tab.tap(fields[0])
    raise AssertionError("no alien can move")
