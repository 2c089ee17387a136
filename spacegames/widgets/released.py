"""The page classes that released dashboards and docs import; see `spacegames.aliases`."""

from spacegames.app.routes import game_page, page_maker
from spacegames.core.match import Match
from spacegames.widgets.host import PageWidget

#: `widgets.botbot` was a package.
__path__: list[str] = []


class GamePage(PageWidget):
    game = ""

    def __init__(self, name: str = "", match: Match | None = None) -> None:
        name = name or self.game
        super().__init__(lambda s: game_page(s, name, match), embedded=match is not None)


class CompanionPage(GamePage):
    game = "botbot"


class PuzzlePage(GamePage):
    game = "space-puzzle"


class FarmPage(GamePage):
    game = "suna-valo"


class FrontPage(PageWidget):
    route = "index"

    def __init__(self, *, embedded: bool = False) -> None:
        super().__init__(page_maker(self.route), embedded=embedded)


class LearnPage(FrontPage):
    route = "learn"


class StatsPage(FrontPage):
    route = "stats"


class DifficultyPage(FrontPage):
    route = "difficulty"
