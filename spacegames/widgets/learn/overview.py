from spacegames.widgets import html
from spacegames.widgets.panel import Panel


def build(page):  # type: ignore[no-untyped-def]
    return [Panel(html.grid(page.further_tiles(), cell=270))]
