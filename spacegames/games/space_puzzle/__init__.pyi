from .analysis.encoding import ENCODING
from .lessons.course import COURSE
from .lessons.pictures import PICTURES
from .page import PuzzlePage as PAGE
from .rules.game import SpacePuzzle as GAME
