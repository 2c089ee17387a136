from .lessons.pictures import PICTURES
from .page import CompanionPage as PAGE
from .rules.game import Companion as GAME
