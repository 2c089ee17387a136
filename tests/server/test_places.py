import sys
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.browser.harness import App

_IMPATIENT = (
    "import sys, spacegames.cli, spacegames.server.kernels as kernels;"
    "kernels.GRACE_SECONDS = 0; sys.exit(spacegames.cli.main())"
)


def fetch(address):
    try:
        with urlopen(address) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as refusal:
        return refusal.code, ""


def test_a_request_that_never_connects_gives_way_to_a_newcomer(home):
    app = App(home, "--max-visitors", "1", command=(sys.executable, "-c", _IMPATIENT))
    try:
        _status, page = fetch(app.address("index"))
        kernel = page.split('"kernelId": "')[1].split('"')[0]
        assert fetch(f"{app.url}api/kernels/{kernel}")[0] == 200
        assert fetch(app.address("index"))[0] == 200
        assert fetch(f"{app.url}api/kernels/{kernel}")[0] == 404
    finally:
        app.stop()
