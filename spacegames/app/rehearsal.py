"""A visit without a browser, so that a host can load ahead what real visits will need."""

from spacegames.app.routes import address_of
from spacegames.app.session import Session

_TAPS = 3


def rehearse_page(session: Session, route: str, language: str, width: int) -> None:
    """Say what a browser would on opening the page, and tap its board if it has one."""
    visitor = {"secret": "", "language": language, "zone": "Europe/Berlin"}
    hello = {"type": "hello", "address": address_of(route), **visitor}
    size = {"type": "size", "width": width, "room": width, "ratio": 2, "still": False}
    session.receive({})
    session.receive({"node": session.bridge.id, "message": hello})
    for node in [node for node in session.root.walk() if node.script == "surface"]:
        session.receive({"node": node.id, "message": {**size, "fresh": True}})
        for _ in range(_TAPS):
            offered = (hit[0] for hit in node.properties.get("hits", ()) if "quiet" not in hit[-1])
            press = {"type": "press", "key": next(offered, "")}
            session.receive({"node": node.id, "message": press})
