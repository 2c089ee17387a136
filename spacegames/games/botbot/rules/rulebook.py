"""The numbered rules of the solo booklet, in our words."""

from spacegames.core.i18n import N_
from spacegames.core.rules import Rule, Source

# fmt: off
BOTBOT_RULES = (
    Rule("BOT-01", Source.PRINTED, N_(
        "Botbot has 6 barrels, 6 ships and 7 solo cards, but no farm, display or character. "
        "In every round of all three eras it moves before you."
    )),
    Rule("BOT-02", Source.PRINTED, N_(
        "Botbot starts with 25 points on normal, 30 on challenging, and 35 on hard and very "
        "hard."
    )),
    Rule("BOT-03", Source.PRINTED, N_(
        "On Botbot's turn, draw one solo card, carry it out and leave it face up."
    )),
    Rule("BOT-04", Source.PRINTED, N_(
        "Solo cards 1 to 3 buy a card from your display, which goes to the box. You get the "
        "goods on it, and the same again from the supply; each resource that you cannot store "
        "becomes 1 energy. Then you refill the slot from the village."
    )),
    Rule("BOT-05", Source.RULING, N_(
        "Solo card 1 means the left slot of your display, 2 the middle and 3 the right."
    )),
    Rule("BOT-06", Source.PRINTED, N_(
        "Each scarcity marker on a card that Botbot buys from you brings you 1 energy, and "
        "stays with you as minus points."
    )),
    Rule("BOT-07", Source.PRINTED, N_(
        "Solo card 4 buys the middle card of the village, which goes to the box. Whenever "
        "Botbot takes a card from the village, the village is refilled."
    )),
    Rule("BOT-08", Source.PRINTED, N_(
        "A farm card with printed points that Botbot buys in era III stays with Botbot, who "
        "scores those points."
    )),
    Rule("BOT-09", Source.PRINTED, N_(
        "Solo card 5 puts a barrel on the public delivery order with the highest free value, "
        "the leftmost one on a tie. Botbot has at most one barrel on an order. If no order "
        "fits, it tries a ship."
    )),
    Rule("BOT-10", Source.PRINTED, N_(
        "Solo card 6 puts a ship on a ship order, chosen in the same way. If no order fits, "
        "Botbot tries a barrel."
    )),
    Rule("BOT-11", Source.PRINTED, N_(
        "Solo cards 5 and 6 also send the rightmost card of the village to the box, even if "
        "no piece could be placed."
    )),
    Rule("BOT-12", Source.RULING, N_(
        "The card that solo card 5 or 6 removes is not bought: no festival is held, and "
        "Botbot keeps no points."
    )),
    Rule("BOT-13", Source.PRINTED, N_(
        "As soon as solo cards 5 and 6 both lie face up, all 7 are shuffled. The booklet "
        "names no other shuffle."
    )),
    Rule("BOT-14", Source.PRINTED, N_(
        "Solo card 7 buys a festival: one in the village before one in your display, and the "
        "one further right first. If it comes from your display, you are paid as for solo "
        "cards 1 to 3. With no festival out, Botbot buys the rightmost card of the village."
    )),
    Rule("BOT-15", Source.PRINTED, N_(
        "A festival that solo cards 1 to 4 happen to buy is held just as with solo card 7."
    )),
    Rule("BOT-16", Source.PRINTED, N_(
        "Botbot uses one festival effect only: for “fulfil a ship order” (E04, E05, E09) it "
        "places a ship. It takes one bonus only: it keeps a card with “2 points”. Afterwards "
        "you may use the effect, without the bonus."
    )),
    Rule("BOT-17", Source.RULING, N_(
        "A festival's ship is placed as with solo card 6, a barrel if no ship fits; the "
        "booklet's “So 05” is a misprint. No card is removed and nothing is shuffled."
    )),
    Rule("BOT-18", Source.PRINTED, N_(
        "An income phase starts with two checks. If neither public order of the era just "
        "ended holds a barrel of Botbot's, it places one on their highest free value, "
        "leftmost on a tie. The same goes for a ship and that era's ship orders."
    )),
    Rule("BOT-19", Source.RULING, N_(
        "No income phase follows era III, or Botbot would always meet the first condition of "
        "very hard. You can choose to play with one."
    )),
    Rule("BOT-20", Source.RULING, N_(
        "The orders of the present era and of earlier eras are open, with earlier ones "
        "further left. You can choose to limit play to the present era."
    )),
    Rule("BOT-21", Source.PRINTED, N_(
        "At the end of era III Botbot takes one more turn, as you do. No card is refilled."
    )),
    Rule("BOT-22", Source.PRINTED, N_(
        "Botbot scores its base points, its ships, its barrels and the cards that it kept. To "
        "win you need more points: a tie is not enough."
    )),
    Rule("BOT-23", Source.PRINTED, N_(
        "On very hard, a ship on one era III ship order earns Botbot 1 more point for each of "
        "its barrels. With ships on both, it earns 1 for each of its barrels and ships "
        "instead."
    )),
    Rule("BOT-24", Source.PRINTED, N_(
        "The 18 challenges count only in a game that you win, and separately for each "
        "difficulty."
    )),
    Rule("BOT-25", Source.REPORTED, N_(
        "An era lasts 6 or 7 turns for each side. We count the last turn of era III among "
        "them."
    )),
    Rule("BOT-26", Source.RULING, N_(
        "When nothing is refilled, cards stay in their slots. An empty slot yields no card, "
        "and “rightmost” means the rightmost card that is there."
    )),
    Rule("BOT-27", Source.RULING, N_(
        "When you buy a festival, you get its effect and its bonus, and Botbot does nothing."
    )),
    Rule("BOT-29", Source.RULING, N_(
        "A level of your own is a house rule: a name, base points, the bonus of very hard or "
        "not, and a deck of the seven kinds of solo card in any numbers. It is shuffled once a "
        "barrel card and a ship card lie face up, so it needs one of each. Such a game ticks no "
        "challenge."
    )),
)

COMPANION_RULES = (
    Rule("BOT-28", Source.RULING, N_(
        "The companion takes 0 to 20 points for a slot or a card, one or two slots for an "
        "order, up to 12 turns for an era, and 0 to 300 for your final score. Anything else "
        "counts as a slip."
    )),
)

#: What the booklet says about the player's side.
SOLO_RULES = (
    Rule("SUN-01", Source.PRINTED, N_(
        "You choose among six cards to buy: three in your display and three in the village."
    )),
    Rule("SUN-02", Source.PRINTED, N_(
        "At set-up you put exactly one good on each of your three cards. The three cards "
        "meant for an opponent go to the box."
    )),
    Rule("SUN-03", Source.PRINTED, N_(
        "A card placed in a column activates itself, the earlier cards there and the column's "
        "head, but not the gears on the earlier cards. When a bonus activates a column, no "
        "gear on a card counts."
    )),
    Rule("SUN-04", Source.PRINTED, N_(
        "Gears do count when a row or a single card is activated. One upgrade gives a track "
        "step for each card that you place face down."
    )),
    Rule("SUN-05", Source.PRINTED, N_(
        "In place of cards for Botbot, a new era moves three farm cards from its pile to the "
        "discard pile, not to the box. A draw-a-festival card among them is ignored and "
        "brings no festival. The discard pile matters to character 8 and ship order 10."
    )),
    Rule("SUN-06", Source.PRINTED, N_(
        "You have 6 barrels, 6 ships and 6 crates, and at most one barrel or ship on an "
        "order. The game has 8 characters (number 7 activates a single card), row bonuses, a "
        "barter market with figures, progress and game-end bot tiles, and bot tracks worth up "
        "to 15 points. One ship order activates any column, and some public orders give "
        "gears."
    )),
)
# fmt: on
