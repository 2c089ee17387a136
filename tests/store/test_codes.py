import random
import time

import pytest

import spacegames as sg
from spacegames.store import codes
from spacegames.store.database import Store, default_store


def test_a_code_is_hard_to_guess_and_easy_to_type():
    store = default_store()
    assert len(set(codes.ALPHABET)) ** codes.LENGTH > 2**35
    assert not set(codes.ALPHABET) & set("0OQ1IL5S2Z8BGV")
    code = codes.code_for(store, "here")
    assert codes.code_for(store, "here") == code != codes.code_for(store, "there")
    for typed in (code, code.lower(), f" {'-'.join(code)}\n", code.replace(" ", "\u00a0")):
        assert codes.look_up(store, typed, "ben") == "here"


def test_a_code_expires_unless_it_is_shown_again(monkeypatch):
    store, start = default_store(), time.time()
    old, kept = codes.code_for(store, "old"), codes.code_for(store, "kept")
    monkeypatch.setattr(time, "time", lambda: start + 11 * 3600)
    codes.code_for(store, "kept")
    monkeypatch.setattr(time, "time", lambda: start + 13 * 3600)
    assert codes.look_up(store, kept, "ben") == "kept"
    with pytest.raises(sg.SpacegamesError, match="too old"):
        codes.look_up(store, old, "ben")


@pytest.mark.parametrize(("limit", "visitors"), [(10, 1), (60, 60)])
def test_guessing_is_limited_across_visitors_and_kernels(limit, visitors, monkeypatch):
    kernels, start = [Store(default_store().path) for _ in range(2)], time.time()
    monkeypatch.setattr(time, "time", lambda: start)
    code = codes.code_for(kernels[0], "here")
    for number in range(limit):
        with pytest.raises(sg.SpacegamesError, match="is wrong"):
            codes.look_up(kernels[number % 2], "AAAA AAAA", str(number % visitors))
    with pytest.raises(sg.SpacegamesError, match="Too many"):
        codes.look_up(kernels[0], code, "0")
    monkeypatch.setattr(time, "time", lambda: start + 61)
    assert codes.look_up(kernels[1], code, "0") == "here"


def test_whatever_is_typed_is_refused_in_words():
    rng, store = random.Random(0), default_store()
    for _ in range(300):
        typed = "".join(rng.choices("AC3 -'%ßİ０\0\ud800😀", k=rng.choice([0, 8, 12, 5000])))
        with pytest.raises(sg.SpacegamesError, match="code"):
            codes.look_up(store, typed, "ben")
    with pytest.raises(sg.SpacegamesError, match="No code has “0”"):
        codes.normalise("AAAA AAA0")
