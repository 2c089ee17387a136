from .analysis.history import HISTORY
from .analysis.history_plots import HISTORY_PLOTS
from .board.presenter import PRESENTER
from .bots.deliveries import outlook_of as OUTLOOK
from .bots.forecast import forecast as FORECAST
from .lessons.drills import DRILLS
from .lessons.editor import EDITOR
from .lessons.goals import GOALS
from .lessons.pictures import AID, PICTURES
from .lessons.topics import TOPICS
from .page import CompanionPage as PAGE
from .panels.difficulty.page import DifficultyPage as DIFFICULTY_PAGE
from .panels.menu import MENU_ENTRY
from .panels.results import ChallengeResults as RESULTS
from .rules.game import Companion as GAME
