from .analysis.encoding import ENCODING
from .lessons.course import COURSE
from .lessons.pictures import PICTURES
from .rules.game import Sos as GAME
