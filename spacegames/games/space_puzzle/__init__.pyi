from .analysis.encoding import ENCODING
from .analysis.history import HISTORY
from .analysis.history_plots import HISTORY_PLOTS
from .board.presenter import PRESENTER
from .bots.players import BOTS
from .lessons.course import COURSE
from .lessons.editor import EDITOR
from .lessons.goals import GOALS
from .lessons.pictures import AID, PICTURES
from .lessons.topics import TOPICS
from .page import PuzzlePage as PAGE
from .rules.game import SpacePuzzle as GAME
