from .board.presenter import PRESENTER
from .bots.forecast import forecast as FORECAST  # noqa: N812
from .lessons.pictures import PICTURES
from .page import CompanionPage as PAGE
from .panels.difficulty.page import DifficultyPage as DIFFICULTY_PAGE
from .rules.game import Companion as GAME
