from .analysis.encoding import ENCODING
from .board.presenter import PRESENTER
from .bots.players import BOTS
from .lessons.course import COURSE
from .lessons.pictures import PICTURES
from .rules.game import Sos as GAME
