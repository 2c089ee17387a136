"""Faces for the line-up: a person in their seat's colour, and robots that look as they play."""

from markupsafe import Markup

from spacegames.drawing.palette import CORAL, INK, MINT, MUTED, NIGHT, SEATS, SKY

_EYES = '<circle cx="18" cy="25" r="{0}"/><circle cx="30" cy="25" r="{0}"/>'
_LINE = '<path d="{}" fill="none"/>'
_GLASSES = _LINE.format("M22 24a4 4 0 1 0-8 0a4 4 0 1 0 8 0h4a4 4 0 1 0 8 0a4 4 0 1 0-8 0")
#: Colour and features, from the sleepiest to the fiercest.
_MOODS = (
    ("#c9b8ff", _LINE.format("M15 24q3 4 6 0M27 24q3 4 6 0M22.5 32h3")),
    (MINT, _LINE.format("M15 26q3-5 6 0M27 26q3-5 6 0M20 31q4 3 8 0")),
    ("#ffb35c", _EYES.format(1.8) + '<path d="M20.5 30.5h7q-3.5 5-7 0z"/>'),
    (SKY, _GLASSES + _LINE.format("M22 33q4 1 6-1")),
    (
        CORAL,
        _EYES.format(1.2) + _LINE.format("M14 20l7 3M34 20l-7 3M19 33l2.5-2l2.5 2l2.5-2l2.5 2"),
    ),
)
_DIZZY = (MUTED, _LINE.format("M16 22l4 5m0-5l-4 5M28 22l4 5m0-5l-4 5M19 32q2.5-2 5 0t5 0"))
_BY_NAME = {"random": _DIZZY, "greedy": _MOODS[2], "strong": _MOODS[4]}

_FRAME = '<svg class="sg-face" viewBox="0 0 48 48" aria-hidden="true">{}</svg>'
_PEN = (
    f'fill="{NIGHT}" stroke="{NIGHT}" stroke-width="2" '
    'stroke-linecap="round" stroke-linejoin="round"'
)


def seat_colour(seat: int) -> str:
    return SEATS[seat % len(SEATS)]


def person_face(seat: int) -> Markup:
    smile = _EYES.format(1.2) + _LINE.format("M20 30q4 4 8 0")
    return Markup(
        _FRAME.format(
            f'<circle cx="24" cy="24" r="21" fill="{seat_colour(seat)}"/>'
            f'<rect x="9" y="14" width="30" height="24" rx="12" fill="{INK}"/>'
            f'<path d="M14 10q4-3 9-3.5" fill="none" stroke="#fff9" stroke-width="2.5" '
            f'stroke-linecap="round"/><g {_PEN}>{smile}</g>'
        )
    )


def robot_face(bot: str) -> Markup:
    colour, features = _BY_NAME.get(bot, _MOODS[1])
    if bot.startswith("skill:"):
        skill = float(bot.removeprefix("skill:"))
        colour, features = _MOODS[sum(skill > limit for limit in (0.2, 0.4, 0.6, 0.85))]
    return Markup(
        _FRAME.format(
            f'<g fill="{colour}"><circle cx="24" cy="5" r="3.5"/><path d="M23 6h2v7h-2z"/>'
            '<rect x="2" y="21" width="44" height="11" rx="3" opacity=".6"/>'
            '<rect x="6" y="11" width="36" height="32" rx="9"/></g>'
            f'<rect x="10" y="16" width="28" height="22" rx="6" fill="{INK}"/>'
            f"<g {_PEN}>{features}</g>"
        )
    )
