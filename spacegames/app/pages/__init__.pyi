from .classes.page import ClassPage as CLASS_PAGE
from .front import FrontPage as INDEX_PAGE
from .game import GamePage as GamePage
from .learn.page import LearnPage as LEARN_PAGE
from .results.page import ResultsPage as STATS_PAGE
