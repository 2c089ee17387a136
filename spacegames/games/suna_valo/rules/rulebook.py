"""The practice edition's rules. Those of the solo booklet are in `botbot.rules`."""

from spacegames.core.i18n import N_
from spacegames.core.rules import Rule, Rulebook, Source
from spacegames.games.botbot.rules.rulebook import BOTBOT_RULES, SOLO_RULES

# fmt: off
RULES = Rulebook(
    *BOTBOT_RULES,
    *SOLO_RULES,
    Rule("SUN-07", Source.REPORTED, N_(
        "There are six goods. Five are resources, which need storage: grain, flowers, water "
        "lilies, wool and eggs. The sixth is energy."
    )),
    Rule("SUN-08", Source.REPORTED, N_(
        "Your farm has six columns: fields, flower beds, pastures, discoveries, dock and "
        "personal orders. Gears move you along two bot tracks."
    )),
    Rule("SUN-09", Source.REPORTED, N_(
        "A village card costs resources and energy. A card from your display costs only the "
        "goods that you put on it."
    )),
    Rule("SUN-10", Source.REPORTED, N_(
        "Fulfilling an order takes a piece off your farm and uncovers an upgrade: discounts and "
        "conversions, storage and income, or room on the bot tracks."
    )),
    Rule("SUN-11", Source.OURS, N_(
        "On your turn you buy one card, place it, activate its column and refill the gap. You "
        "cannot pass, and you can always afford a card from your display."
    )),
    Rule("SUN-12", Source.OURS, N_(
        "For a village card you pay its printed cost and the energy shown at its slot. A "
        "discount saves energy only. When you buy from your display, the goods on the card go "
        "to the supply, and you keep its scarcity markers."
    )),
    Rule("SUN-13", Source.OURS, N_(
        "Place a farm card face up in its own column, or face down in any. A face-down card gives "
        "neither its effect nor its points, but activates the column. A full column takes no "
        "more cards."
    )),
    Rule("SUN-14", Source.OURS, N_(
        "All resources share one storage; energy has no limit. Each new resource that finds no "
        "room becomes 1 energy, starting with the kind that you would have most of."
    )),
    Rule("SUN-15", Source.OURS, N_(
        "You fill a gap in your display with any village card, for free. The village slides to "
        "the right, and a new card is drawn on the left. Once the pile is empty, gaps stay open."
    )),
    Rule("SUN-16", Source.OURS, N_(
        "A card that enters your display is priced with as many of your goods as the era's "
        "number. For each good that you cannot or will not give, it gets a scarcity marker."
    )),
    Rule("SUN-17", Source.OURS, N_(
        "Before you buy and before each delivery you may convert as often as you like: pay "
        "several of one good, at your best rate, for 1 resource of another kind."
    )),
    Rule("SUN-18", Source.OURS, N_(
        "At the same moments you may put a figure on a free stall of the barter market and make "
        "its trade. The figure stays there for the rest of the game."
    )),
    Rule("SUN-19", Source.OURS, N_(
        "A delivery effect, mostly from the dock, lets you fulfil one open order: a public one "
        "with a barrel, a ship order with a ship. Pay its goods, take the better free one of its "
        "two slots, and get its reward. Deliveries that you skip are lost."
    )),
    Rule("SUN-20", Source.OURS, N_(
        "A crate effect lets you fulfil one of your personal orders: pay its goods and put a "
        "crate on it. Each takes one crate. The head of that column is such an order too."
    )),
    Rule("SUN-21", Source.OURS, N_(
        "Barrels, ships and crates each leave their row on your farm from the left. The upgrade "
        "that a piece uncovers works from then on."
    )),
    Rule("SUN-22", Source.OURS, N_(
        "Each gear is one step on the bot track of your choice, as far as you have room. A gear "
        "that finds no room is lost. Each track scores the step that you have reached."
    )),
    Rule("SUN-23", Source.OURS, N_(
        "On a step with a tile, take one of the tiles beside that track. A progress tile gives a "
        "lasting power; a game-end tile gives points. Tiles are not replaced."
    )),
    Rule("SUN-24", Source.OURS, N_(
        "When your card completes a row across all six columns, you earn a row bonus marker. "
        "That row's six cards are activated together with the column."
    )),
    Rule("SUN-25", Source.OURS, N_(
        "Each era's pile holds two draw-a-festival cards. One that is drawn is swapped for a card "
        "from the festival pile. A festival is bought like any card, but it is not placed."
    )),
    Rule("SUN-26", Source.OURS, N_(
        "Some effects activate a column or one of your face-up cards. Salvaging activates a farm "
        "card on the discard pile as a single card, and sends it to the box. None of these three "
        "can set off another of them."
    )),
    Rule("SUN-27", Source.OURS, N_(
        "At set-up bot tiles are laid out beside each track, and you get a character and your "
        "first goods. Each era then shows two public orders and two ship orders, and deals three "
        "cards to the village and three to your display."
    )),
    Rule("SUN-28", Source.OURS, N_(
        "An era ends with the round in which its pile runs out. After eras I and II you take "
        "your income and the goods on your leftover cards. Scarcity markers on them go to the "
        "supply, and all leftover cards are discarded."
    )),
    Rule("SUN-29", Source.OURS, N_(
        "You score your barrels, ships and crates, face-up cards of era III, festival bonuses, "
        "bot tracks and game-end tiles. Each scarcity marker that you kept costs 1 point."
    )),
    Rule("SUN-30", Source.OURS, N_(
        "Two challenges are options. In one, only 2 tiles lie beside each track. In "
        "the other, rows and single cards give no gears either."
    )),
    Rule("SUN-31", Source.OURS, N_(
        "An activation first gives all its goods. Then you choose resources, take steps, "
        "activate further, and deliver last. A choice with a single answer makes itself, except "
        "for buying, and an effect that you cannot use lapses."
    )),
)
# fmt: on
