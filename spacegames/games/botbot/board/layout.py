"""Where everything lies on each screen: tall, wide, short and flat."""

from functools import cache

from spacegames.drawing.kit import Format
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH

# fmt: off


class Layout:
    def __init__(self, name: LayoutName) -> None:
        pick, at = Format(name).pick, Format(name).box
        self.width, self.height = pick(
            (NARROW_WIDTH, 640), (WIDE_WIDTH, 620), (360, 545), (778, 386))
        #: Whether there is room for the whole forecast, and for the deck and a tip at all times.
        self.is_roomy = name == "wide"
        #: Whether things that are seldom needed together share their room.
        self.is_cramped = name == "short"
        self.type_size, self.tick_size, self.item_size = pick(
            (15, 14.5, 16), (17, 19, 21), (14.5, 14, 15), (15.5, 15, 18))
        self.tick_gap, self.item_margin = pick((4, 8), (10, 20), (2, 5), (5, 12))
        self.face = at((12, 9, 46, 46), (18, 14, 58, 58), (7, 4, 42, 42), (9, 4, 42, 42))
        self.title_width = pick(368, 868, 352, 388)
        # Set-up
        self.checklist = at(
            (8, 62, 364, 278), (16, 90, 484, 516), (6, 48, 348, 265), (8, 52, 400, 326))
        self.levels = at(
            (8, 348, 364, 118), (524, 90, 340, 200), (6, 317, 348, 108), (420, 8, 350, 160))
        self.characters = at(
            (8, 474, 364, 102), (524, 308, 340, 200), (6, 428, 348, 60), (420, 178, 350, 136))
        self.character_grid = pick((4, 2), (4, 2), (8, 1))
        self.setup_bar = at(
            (8, 585, 364, 49), (524, 546, 340, 60), (6, 495, 348, 46), (420, 328, 350, 50))
        self.setup_refusal = at(
            (8, 270, 364, 72), (16, 516, 484, 92), (6, 242, 348, 72), (8, 300, 400, 78))
        # Entering orders
        self.order_note = at(
            (8, 62, 364, 122), (16, 90, 484, 170), (6, 50, 348, 116), (8, 52, 380, 156))
        self.entered = at(
            (8, 191, 364, 110), (16, 276, 484, 256), (6, 171, 348, 102), (8, 216, 380, 160))
        self.known = at(
            (8, 308, 364, 104), (524, 90, 340, 170), (6, 279, 348, 102), (400, 8, 370, 116))
        self.values = at(
            (8, 418, 364, 164), (524, 276, 340, 256), (6, 386, 348, 155), (400, 132, 370, 190))
        self.value_bar = at(
            (8, 589, 364, 45), (524, 546, 340, 60), (6, 306, 348, 50), (400, 330, 370, 48))
        # Rounds and income
        self.header_width = pick(226, 520, 208, 262)
        #: The middle and the scale.
        self.solo_card = pick((54, 121, 0.92), (86, 188, 1.45), (46, 105, 0.83), (55, 122, 0.98))
        self.forecast = at(
            (230, 9, 142, 46), (540, 14, 324, 154), (212, 3, 142, 44), (266, 5, 142, 44))
        self.market = at(
            (106, 60, 266, 122), (172, 84, 348, 204), (92, 46, 262, 115), (110, 54, 298, 134))
        self.orders = at(
            (8, 186, 364, 152), (16, 298, 504, 218), (6, 163, 348, 142), (8, 200, 400, 172))
        self.play_note = at(
            (8, 344, 364, 140), (540, 178, 324, 268), (6, 310, 348, 106), (418, 8, 352, 202))
        self.reminder = at(
            (8, 486, 364, 34), (540, 454, 324, 84), (6, 417, 348, 33), (418, 213, 352, 42))
        self.deck = at(
            (8, 522, 364, 58), (16, 528, 504, 78), (6, 434, 348, 57), (418, 258, 352, 64))
        self.play_bar = at(
            (8, 585, 364, 49), (540, 546, 324, 60), (6, 496, 348, 45), (418, 330, 352, 48))
        self.question = at(
            (8, 344, 364, 78), (534, 178, 336, 150), (6, 310, 348, 58), (418, 8, 352, 130))
        self.answers = at(
            (8, 430, 364, 204), (534, 342, 336, 264), (6, 372, 348, 170), (418, 150, 352, 228))
        self.answer_rows = pick((1.6, 1.7, 1), (1.6, 1.7, 1), (57, 60, 39))
        # Your score and challenges
        self.score_note = at(
            (8, 62, 364, 96), (16, 90, 484, 170), (6, 50, 348, 80), (8, 52, 380, 120))
        self.score = at(
            (8, 168, 364, 110), (16, 280, 484, 326), (6, 136, 348, 92), (8, 182, 380, 194))
        self.keypad = at(
            (8, 290, 364, 344), (524, 90, 340, 516), (6, 238, 348, 303), (400, 8, 370, 370))
        self.challenge_note = at(
            (8, 62, 364, 84), (190, 90, 500, 76), (6, 50, 348, 66), (8, 52, 290, 264))
        self.challenges = at(
            (8, 158, 364, 414), (190, 178, 500, 356), (6, 124, 348, 362), (310, 52, 460, 326))
        self.challenge_bar = at(
            (8, 585, 364, 49), (190, 546, 500, 60), (6, 495, 348, 46), (8, 328, 290, 50))
        # The result
        self.verdict = at((8, 8, 364, 78), (16, 16, 848, 104), (6, 3, 348, 66), (8, 5, 384, 74))
        self.items = at(
            (8, 92, 364, 208), (16, 134, 420, 472), (6, 72, 348, 172), (8, 86, 380, 292))
        self.result_levels = at(
            (8, 306, 364, 122), (456, 134, 408, 170), (6, 249, 348, 114), (400, 8, 370, 128))
        self.result_challenges = at(
            (8, 432, 364, 146), (456, 314, 408, 220), (6, 365, 348, 124), (400, 140, 370, 180))
        self.result_bar = at(
            (8, 585, 364, 49), (456, 546, 408, 60), (6, 495, 348, 46), (400, 328, 370, 50))
        self.result_refusal = at(
            (8, 500, 364, 78), (456, 456, 408, 78), (6, 411, 348, 78), (400, 242, 370, 78))


# fmt: on


@cache
def layout_of(name: LayoutName) -> Layout:
    return Layout(name)
