from spacegames.games.botbot.analysis.history_plots import HISTORY_PLOTS
from spacegames.games.botbot.panels.results import ChallengeResults as RESULTS

from .analysis.encoding import ENCODING
from .analysis.history import HISTORY
from .board.outlook import outlook_of as OUTLOOK
from .board.presenter import PRESENTER
from .bots.players import BOTS
from .lessons.coach import ADVISER
from .lessons.course import COURSE, LESSON_HINT
from .lessons.goals import GOALS
from .lessons.pictures import AID, PICTURES
from .lessons.topics import TOPICS
from .page import FarmPage as PAGE
from .panels.bot_results import DIFFICULTY_SECTIONS
from .rules.game import SunaValo as GAME
