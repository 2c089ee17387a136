"""A turn in short, what each icon means, and what each character can do."""

from spacegames.core.i18n import N_, _
from spacegames.drawing.scene import Scene
from spacegames.drawing.shapes import Group, Rect
from spacegames.games.suna_valo.board.art import CREAM, icon
from spacegames.games.suna_valo.board.inspection import character_words
from spacegames.games.suna_valo.board.portraits import portrait
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from spacegames.games.suna_valo.rules.components import Kit
from spacegames.games.suna_valo.rules.goods import GOODS

_STEPS = (
    N_(
        "Buy one of the six cards. A green frame means that you can afford it; a dashed one, "
        "that you can after converting."
    ),
    N_("Place it in a column. The whole column then gives its goods and effects."),
    N_("Use deliveries to fulfil orders. They bring most of the points."),
    N_("Refill your display, and price the new card."),
)
_MEANINGS = {
    "any": N_("A resource of your choice"),
    "gear": N_("A step on a bot track. A pale gear does not count again in its column."),
    "barrel": N_("Fulfil a public order"),
    "ship": N_("Fulfil a ship order"),
    "delivery": N_("Fulfil a public order or a ship order"),
    "crate": N_("Fulfil a personal order"),
    "card": N_("Activate one face-up card"),
    "column": N_("Activate a column"),
    "salvage": N_("Use a card from the discard pile"),
    "points": N_("Points at the end of the game"),
    "scarcity": N_("A scarcity marker: 1 point less if you keep it"),
    "storage": N_("Storage for resources"),
    "room": N_("Room on the bot tracks"),
    "tile": N_("A bot tile"),
    "row": N_("A complete row"),
    "face-down": N_("A face-down card"),
    "village": N_("A discount on village cards"),
    "era": N_("The start of an era"),
    "income": N_("Income between the eras"),
    "figure": N_("A figure for the barter market"),
}


def turn_in_short() -> list[str]:
    return [_(step) for step in _STEPS]


def characters(kit: Kit) -> list[tuple[Scene, str]]:
    return [
        (Scene(48, 48, (), (Group((portrait(number),), 24, 24),)), character_words(kit, number))
        for number in range(1, len(kit.characters) + 1)
    ]


def legend() -> list[tuple[Scene, str]]:
    meanings = {
        **{good: words.amount(good, 1) for good in GOODS},
        **{word: _(meaning) for word, meaning in _MEANINGS.items()},
        **{name: words.column_name(column) for column, name in enumerate(COLUMNS)},
    }
    plate = (Rect(0, 0, 32, 32, 8, fill=CREAM),)
    return [(Scene(32, 32, plate, (icon(word, 16, 16),)), text) for word, text in meanings.items()]
