from .analysis.encoding import ENCODING
from .board.presenter import PRESENTER
from .bots.players import BOTS, TOURNAMENT_BOT
from .lessons.coach import ADVISER
from .lessons.course import COURSE
from .lessons.drills import DRILLS
from .lessons.editor import EDITOR
from .lessons.goals import GOALS
from .lessons.goals import every_try as EVERY_TRY
from .lessons.pictures import AID, PICTURES
from .lessons.topics import TOPICS
from .rules.game import Sos as GAME
