from .analysis.encoding import ENCODING
from .lessons.course import COURSE
from .lessons.pictures import PICTURES
from .page import FarmPage as PAGE
from .rules.game import SunaValo as GAME
