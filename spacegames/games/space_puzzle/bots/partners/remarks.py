"""The partners' thoughts in plain words."""

from collections.abc import Iterator, Sequence

from spacegames.core.i18n import N_, _, join_words
from spacegames.core.state import Action
from spacegames.games.space_puzzle.bots.partners.belief import (
    ANY_ROOM,
    CONVENTION_ROW,
    DIE_ROW,
    HOLDER_ROW,
    RELAY_ROW,
    ROOM_ROW,
    SUBJECTS,
    Mask,
    members,
)
from spacegames.games.space_puzzle.bots.partners.goals import GUESS, LIKELY, Goal, acted_on
from spacegames.games.space_puzzle.bots.partners.speaker import Utterance
from spacegames.games.space_puzzle.bots.partners.statements import Claims, Reading
from spacegames.games.space_puzzle.rules.components import COLOURS, FACES, KEYS, ROOMS, Layout
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import colour_name, key_name

#: What fits into a speech bubble on a phone.
_BUBBLE = 170

MEANT = {
    "symbols": N_("The symbols describe {room}, where {colour} has to go."),
    "some-symbols": N_("{colour} has to go to {room}, and these are some of its symbols."),
    "no-symbols": N_("{colour} has to go to {room}, which lacks the symbols after the no."),
    "numbers": N_("The numbers give the column and row of {room}, where {colour} has to go."),
    "arrows": N_("The arrows lead {colour} towards {room}."),
    "right": N_("The yes says that {colour} is right in {room}."),
    "wrong": N_("The no says that {colour} is in the wrong room."),
    "stray": N_("The no says that {colour} should not be aboard."),
    "pair": N_("{colour} holds the {key}."),
    "key-number": N_("The number counts the keys on the computer: {colour} holds the {key}."),
    "takes-part": N_("{colour} is part of the solution."),
    "marker-right": N_("The yes says that {colour} is rightly marked at the {key}."),
    "marker-wrong": N_("The no says that the marker at the {key} is wrong."),
    "marker-swap": N_("Swapping the markers brings {colour} to the {key}."),
    "die": N_("The die of {colour} must show {pips}."),
    "die-sum": N_("The numbers add up to {pips}, for the die of {colour}."),
    "die-right": N_("The yes says that the die of {colour} is right."),
    "die-wrong": N_("The no says that the die of {colour} is wrong."),
    "die-arrow": N_("The arrow says whether the die of {colour} must go up or down, to {pips}."),
}
_MAPS = (
    N_("That looks like a map: {places}."),
    N_("That looks like a mirrored map: {places}."),
    N_("That looks like a map with top and bottom swapped: {places}."),
    N_("That looks like a map turned round: {places}."),
)


def what_was_meant(plan: Utterance, relays: Sequence[str]) -> str:
    if not plan.draft:
        return _("I had nothing to add, so I kept quiet.")
    if not plan.draft[0].parts:
        return _("The yes says that everything is right.")
    aims = {aim.colour: aim for aim in plan.aims}
    parts = [part for phrase in plan.draft for part in phrase.parts]
    pinned = [aims[part.item[0]] for part in parts if part.way == "map"]
    said = []
    if pinned:
        places = join_words([_place(aim.colour, aim.room) for aim in pinned])
        said.append(_("The mat is a map of the ship: {places}.").format(places=places))
    for part in parts:
        colour, about = part.item
        aim = aims.get(colour)
        facts = {"room": aim.room, "key": key_name(aim.key), "pips": aim.pips} if aim else {}
        if part.way != "map":
            said.append(_(MEANT[part.way]).format(colour=colour_name(colour), **facts))
        if aim and about == "room" and aim.room in relays:
            said.append(_("{room} is only a stop on the way: it holds a relay.").format(**facts))
    return " ".join(said)


def _name(subject: str) -> str:
    if subject in COLOURS:
        return colour_name(subject)
    return _("the {key}").format(key=key_name(subject))


def _place(subject: str, room: str) -> str:
    return _("{subject} in {room}").format(subject=_name(subject), room=room)


def _either(words: Sequence[str]) -> str:
    if len(words) == 1:
        return words[0]
    return _("{first} or {last}").format(first=", ".join(words[:-1]), last=words[-1])


def _about_room(subject: str, mask: Mask, layout: Layout, goals: Sequence[Goal]) -> str:
    rooms = [ROOMS[at] for at in members(mask & ANY_ROOM)]
    others = [room for room in ROOMS if room not in rooms]
    if not rooms:
        text = _("{subject} is not needed.")
    elif not others:
        text = _("{subject} takes part.")
    elif subject in COLOURS and rooms == [layout.room_of(subject)]:
        text = _("{subject} is right in {rooms}.")
    elif len(rooms) <= 4:
        text = _("{subject} belongs in {rooms}.")
    elif len(others) <= 2:
        text, rooms = _("{subject} does not belong in {rooms}."), others
    else:
        text = _("{subject} belongs in one of {count} rooms, such as {rooms}.")
        tried = [goal.room for goal in goals if subject in (goal.colour, goal.key)]
        rooms.sort(key=lambda room: room not in tried)
        return text.format(subject=_name(subject), count=len(rooms), rooms=_either(rooms[:2]))
    return text.format(subject=_name(subject), rooms=_either(rooms or [""]))


def _about_die(subject: str, mask: Mask) -> str:
    faces = [str(FACES[at]) for at in members(mask)]
    text = _("{subject} needs a {pips} on the die.")
    if len(faces) == len(FACES) - 1:
        text = _("{subject} needs another number than {pips} on the die.")
        faces = [str(face) for face in FACES if str(face) not in faces]
    return text.format(subject=_name(subject), pips=_either(faces))


def _about_holder(key: str, mask: Mask) -> str:
    colours, text = [COLOURS[at] for at in members(mask)], _("{colour} holds the {key}.")
    if len(colours) > 1:
        colours = [colour for colour in COLOURS if colour not in colours]
        text = _("{colour} does not hold the {key}.")
    return text.format(colour=colour_name(colours[0]), key=key_name(key))


def _sentences(reading: Reading, layout: Layout, goals: Sequence[Goal]) -> Iterator[str]:
    claims = reading.claims
    if reading.way == "map":
        pins = [(SUBJECTS[row], mask) for row, mask in claims.items() if row < len(SUBJECTS)]
        places = join_words([_place(subject, ROOMS[members(mask)[0]]) for subject, mask in pins])
        yield _(_MAPS[members(claims[CONVENTION_ROW["map"]])[0]]).format(places=places)
        return
    if reading.way == "silence" or (reading.way == "verdict" and len(claims) > 4):
        yield _("The AI seems content with what we have.")
        return
    of_keys = {claims.get(ROOM_ROW[key]) for key in KEYS}
    if len(of_keys) == 1 and (safe := of_keys.pop()):
        yield _("We should keep out of {room}.").format(room=ROOMS[members(ANY_ROOM & ~safe)[0]])
        return
    for row, mask in claims.items():
        if row < len(SUBJECTS) and (mask != ANY_ROOM or reading.way in ("pair", "verdict")):
            yield _about_room(SUBJECTS[row], mask, layout, goals)
        elif row in DIE_ROW.values():
            yield _about_die(SUBJECTS[row - len(SUBJECTS)], mask)
        elif row in HOLDER_ROW.values():
            yield _about_holder(KEYS[row - HOLDER_ROW[KEYS[0]]], mask)
        elif row == RELAY_ROW:
            rooms = [ROOMS[at] for at in members(mask)][:3]
            yield _("A relay should be in {rooms}.").format(rooms=_either(rooms))


def told(reading: Reading, layout: Layout, goals: Sequence[Goal] = ()) -> list[str]:
    return [text[:1].upper() + text[1:] for text in _sentences(reading, layout, goals)]


def _is_mere_naming(reading: Reading) -> bool:
    return list(reading.claims.values()) == [ANY_ROOM]


def what_was_read(
    ranked: Sequence[Sequence[Reading]], layout: Layout, goals: Sequence[Goal] = ()
) -> tuple[list[str], str]:
    """The best reading of each statement, and the strongest rival reading, if any.

    With `goals`, only readings that the crew acts on count as best.
    """
    telling = [readings for readings in ranked if not _is_mere_naming(readings[0])] or ranked
    said: list[str] = []
    rivals: list[tuple[float, list[str]]] = []
    worded = {c for first, *_rest in telling if first.way != "map" for c in first.claims.items()}
    for readings in sorted(telling, key=lambda readings: readings[0].way == "pair"):
        if readings[0].way == "map" and worded >= _facts(readings[0]).items():
            continue
        followed = (r for r in readings if r.weight > 0.02 and acted_on(r.claims, goals))
        if best := next(followed, None) if goals else readings[0]:
            said += told(best, layout, goals)
            rivals += [
                (rival.weight, told(rival, layout))
                for rival in readings
                if rival.weight > 0.15 and rival.way != "map" and _clash(rival, best)
            ]
    if telling and goals and not said:
        return [_("That does not fit what we know.")], ""
    other = " ".join(text for text in max(rivals)[1] if text not in said) if rivals else ""
    return list(dict.fromkeys(said)), other and _("Or else: {reading}").format(reading=other)


def _facts(reading: Reading) -> Claims:
    return {row: mask for row, mask in reading.claims.items() if row <= RELAY_ROW}


def _clash(one: Reading, other: Reading) -> bool:
    """A reading that is only wider or narrower than another is no rival to it."""
    first, second = _facts(one), _facts(other)
    shared = first.keys() & second.keys()
    return not shared or any(not first[row] & second[row] for row in shared)


def nothing_read(is_empty: bool) -> str:
    return _("No tiles this time.") if is_empty else _("I can’t make sense of these tiles.")


def thinking_aloud(
    ranked: Sequence[Sequence[Reading]], goals: Sequence[Goal], view: PuzzleView, action: Action
) -> str:
    message, before = view.rounds[-1][:2]
    said, rival = what_was_read(ranked, before, goals)
    moves = [*view.rounds[-1].actions, action]
    tried = {
        _place(goal.colour, goal.room): goal.in_room * goal.takes_part
        for goal in goals
        if f"put {goal.colour} {goal.room}" in moves
    }
    doubtful = [place for place, chance in tried.items() if chance < LIKELY]
    closing = _("Just a guess: {places}.")
    if any(tried[place] >= GUESS for place in doubtful):
        closing = _("I am not sure, so I am trying {places}.")
    closing = closing.format(places=join_words(doubtful)) if doubtful else ""
    if action == "solve" and view.rounds_left > 1:
        closing = _("I think we have it!")
    first, *others = said or [nothing_read(not message)]
    kept = [first]
    earlier = [
        _place(goal.colour, goal.room)
        for goal in goals
        if tried.get(_place(goal.colour, goal.room), 0) >= LIKELY and goal.room not in "".join(said)
    ]
    recalled = _("From earlier messages: {places}.").format(places=join_words(earlier))
    for text in (*others, recalled if earlier else "", rival):
        if text and len(" ".join((*kept, text, closing))) <= _BUBBLE:
            kept.append(text)
    return " ".join((*kept, closing)).strip()
