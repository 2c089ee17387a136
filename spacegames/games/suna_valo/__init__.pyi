from .analysis.encoding import ENCODING
from .board.presenter import PRESENTER
from .bots.players import BOTS
from .lessons.course import COURSE
from .lessons.pictures import PICTURES
from .page import FarmPage as PAGE
from .rules.game import SunaValo as GAME
