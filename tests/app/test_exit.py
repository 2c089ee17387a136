import subprocess
import sys

SCRIPT = """
import threading, time
from spacegames.widgets.clock import Clock

clock = Clock()
began = threading.Event()

def slow():
    began.set()
    time.sleep(0.5)
    print("finished")
    clock.call_later(0, lambda: print("too late"))

clock.call_later(0, slow)
clock.call_later(3600, print)
began.wait()
"""


def test_python_ends_after_the_running_timer_and_starts_no_other():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "finished\n"
