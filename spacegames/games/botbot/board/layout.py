"""Where everything lies on each screen: first on a phone, then on a wide board."""

from functools import cache

from spacegames.drawing.kit import Format
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH


class Layout:
    def __init__(self, narrow: bool) -> None:
        chosen = Format("tall" if narrow else "wide")
        pick, at = chosen.pick, chosen.box
        self.width, self.height = pick((NARROW_WIDTH, 640), (WIDE_WIDTH, 620))
        #: Whether there is room for the whole forecast, and for the deck and a tip at all times.
        self.is_roomy = pick(False, True)
        self.type_size, self.tick_size, self.item_size = pick((15, 14.5, 16), (17, 19, 21))
        self.tick_gap, self.item_margin = pick((4, 8), (10, 20))
        self.face = at((12, 9, 46, 46), (18, 14, 58, 58))
        # Set-up
        self.checklist = at((8, 62, 364, 278), (16, 90, 484, 516))
        self.levels = at((8, 348, 364, 118), (524, 90, 340, 200))
        self.characters = at((8, 474, 364, 102), (524, 308, 340, 200))
        self.setup_bar = at((8, 585, 364, 49), (524, 546, 340, 60))
        self.setup_refusal = at((8, 270, 364, 72), (16, 516, 484, 92))
        # Entering orders
        self.order_note = at((8, 62, 364, 122), (16, 90, 484, 170))
        self.entered = at((8, 191, 364, 110), (16, 276, 484, 256))
        self.known = at((8, 308, 364, 104), (524, 90, 340, 170))
        self.values = at((8, 418, 364, 164), (524, 276, 340, 256))
        self.value_bar = at((8, 589, 364, 45), (524, 546, 340, 60))
        # Rounds and income
        self.header_width = pick(226, 520)
        #: The middle and the scale.
        self.solo_card = pick((54, 121, 0.92), (86, 188, 1.45))
        self.forecast = at((230, 9, 142, 46), (540, 14, 324, 154))
        self.market = at((106, 60, 266, 122), (172, 84, 348, 204))
        self.orders = at((8, 186, 364, 152), (16, 298, 504, 218))
        self.play_note = at((8, 344, 364, 140), (540, 178, 324, 268))
        self.reminder = at((8, 486, 364, 34), (540, 454, 324, 84))
        self.deck = at((8, 522, 364, 58), (16, 528, 504, 78))
        self.play_bar = at((8, 585, 364, 49), (540, 546, 324, 60))
        self.question = at((8, 344, 364, 78), (540, 178, 324, 150))
        self.answers = at((8, 430, 364, 204), (540, 342, 324, 264))
        # Your score and challenges
        self.score_note = at((8, 62, 364, 96), (16, 90, 484, 170))
        self.score = at((8, 168, 364, 110), (16, 280, 484, 326))
        self.keypad = at((8, 290, 364, 344), (524, 90, 340, 516))
        self.challenge_note = at((8, 62, 364, 84), (190, 90, 500, 76))
        self.challenges = at((8, 158, 364, 414), (190, 178, 500, 356))
        self.challenge_bar = at((8, 585, 364, 49), (190, 546, 500, 60))
        # The result
        self.verdict = at((8, 8, 364, 78), (16, 16, 848, 104))
        self.items = at((8, 92, 364, 222), (16, 134, 420, 472))
        self.result_levels = at((8, 322, 364, 128), (456, 134, 408, 190))
        self.result_challenges = at((8, 456, 364, 122), (456, 338, 408, 196))
        self.result_bar = at((8, 585, 364, 49), (456, 546, 408, 60))
        self.result_refusal = at((8, 500, 364, 78), (456, 456, 408, 78))


@cache
def layout_of(narrow: bool) -> Layout:
    return Layout(narrow)
