"""What can wait on a position's stack of pending tasks, besides the `CHOICES` of an effect."""

from typing import Final

# Your decisions
BUY: Final = "buy"
PLACE: Final = "place"
REFILL: Final = "refill"
PRICE: Final = "price"
FESTIVAL: Final = "festival"
#: By track.
TAKE_TILE: Final = ("progress-tile", "end-tile")

# Chance
#: By track.
LAY_TILES: Final = ("lay-progress-tiles", "lay-end-tiles")
DEAL_CHARACTER: Final = "deal-character"
LAY_PUBLIC_ORDERS: Final = "lay-public-orders"
LAY_SHIP_ORDERS: Final = "lay-ship-orders"
DRAW_VILLAGE: Final = "draw-village"
DRAW_DISPLAY: Final = "draw-display"
DRAW_ASIDE: Final = "draw-aside"
DRAW_FESTIVAL: Final = "draw-festival"
SOLO: Final = "solo"

CHANCE_TASKS: Final = frozenset(
    (
        *LAY_TILES,
        *(DEAL_CHARACTER, LAY_PUBLIC_ORDERS, LAY_SHIP_ORDERS),
        *(DRAW_VILLAGE, DRAW_DISPLAY, DRAW_ASIDE, DRAW_FESTIVAL, SOLO),
    )
)

# Routines, which never wait for anybody
MOVE_IN: Final = "move-in"
START_ERA: Final = "start-era"
ERA_PERKS: Final = "era-perks"
NEXT_ROUND: Final = "next-round"
RESTOCK: Final = "restock"
END_ROUND: Final = "end-round"
