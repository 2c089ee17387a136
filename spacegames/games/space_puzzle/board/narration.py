"""The game in words: for screen readers, the log, hints and the debrief."""

from spacegames.core.i18n import _, decimal, join_words, ngettext
from spacegames.core.state import Action
from spacegames.drawing.presenter import Step
from spacegames.games.space_puzzle.rules.components import (
    CREW,
    KEYS,
    MAT_HEIGHT,
    MAT_WIDTH,
    ROOMS,
    Laid,
    Layout,
    Marker,
    Message,
    Mistake,
    Round,
    Target,
)
from spacegames.games.space_puzzle.rules.notation import Command, parse
from spacegames.games.space_puzzle.rules.options import PuzzleOptions
from spacegames.games.space_puzzle.rules.specials import Budget
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import card_name, colour_name, key_name, tile_name


def heading(game: PuzzleOptions) -> str:
    """An owner's words are never looked up in the catalogues."""
    if game.number:
        return f"{game.number}. {_(game.scenario.title)}"
    return " ".join(game.scenario.title.split()) or _("Your own scenario")


def story(game: PuzzleOptions) -> str:
    return _(game.scenario.story) if game.number else " ".join(game.scenario.story.split())


def numbers(view: PuzzleView) -> str:
    text = _("Round {round} of {rounds}. Tiles: up to {tiles}. Actions: {actions}.").format(
        round=view.round,
        rounds=view.game.scenario.rounds,
        tiles=view.tile_limit,
        actions=view.action_limit,
    )
    return f"{text} {energy(view)}".strip()


def energy(view: PuzzleView) -> str:
    for special in view.game.scenario.specials:
        if isinstance(special, Budget):
            return _("Energy left: {count}.").format(count=special.left(view.rounds))
    return ""


def waiting(view: PuzzleView) -> str:
    if view.phase == "setup":
        return _("The ship and the solution are still being dealt.")
    if view.phase == "ai":
        return _("The AI is laying tiles behind its screen.")
    return _("The astronauts are working out what the message means.")


def verdict(view: PuzzleView) -> str:
    if view.winners:
        return _("The ship is saved! You all win.")
    count = len(view.mistakes)
    return ngettext(
        "The restart failed: {count} mistake.", "The restart failed: {count} mistakes.", count
    ).format(count=count)


def tile_at(laid: Laid) -> str:
    place = {"tile": tile_name(laid.tile), "x": decimal(laid.x), "y": decimal(laid.y)}
    if not laid.angle:
        return _("{tile} at {x} across, {y} down").format(**place)
    text = _("{tile} at {x} across, {y} down, turned by {angle}°")
    return text.format(angle=round(laid.angle), **place)


def _tiles(view: PuzzleView, message: Message) -> str:
    if view.game.face_to_face and view.seat == CREW:
        message = tuple(
            Laid(tile, MAT_WIDTH - x, MAT_HEIGHT - y, (angle + 180) % 360)
            for tile, x, y, angle in message
        )
    return "; ".join(map(tile_at, message)) or _("no tile")


def message_of(view: PuzzleView, index: int) -> str:
    text = _("The message of round {number}: {tiles}.")
    return text.format(number=index + 1, tiles=_tiles(view, view.messages[index]))


def mission(view: PuzzleView) -> str:
    scenario = view.game.scenario
    rules = (f"{special.title()}: {special.text()}" for special in scenario.specials)
    tiles = _("The AI's tiles in this round") + ": " + ", ".join(map(tile_name, view.tiles))
    parts = (
        heading(view.game) + ".",
        story(view.game),
        numbers(view),
        *rules,
        scenario.text,
        tiles,
    )
    return " ".join(filter(None, parts))


def whereabouts(view: PuzzleView, layout: Layout, colour: str) -> str:
    room = layout.room_of(colour)
    text = _("{colour} in {room}") if room else _("{colour} in the supply")
    return _with_die(
        view, text.format(colour=colour_name(colour), room=room), layout.die_of(colour)
    )


def _with_die(view: PuzzleView, text: str, pips: int | None) -> str:
    if pips and view.game.scenario.dice:
        return _("{figure}, die on {pips}").format(figure=text, pips=pips)
    return text


def goal(view: PuzzleView, target: Target) -> str:
    text = _("{colour} in {room} with the {key}").format(
        colour=colour_name(target.colour), room=target.room, key=key_name(target.key)
    )
    return _with_die(view, text, target.pips)


def mistake(view: PuzzleView, error: Mistake) -> str:
    target = error.target
    facts = {"colour": colour_name(error.colour) if error.colour else "", "room": error.room}
    if target is None:
        if error.kind == "relay":
            return _("The relay in {room} stayed off.").format(**facts)
        return _("{colour} should not be aboard.").format(**facts)
    if error.kind == "key":
        return _("{colour} holds the {key}.").format(key=key_name(target.key), **facts)
    if error.kind == "die":
        text = _("The die of {colour} must show {pips}, not {shown}.")
        return text.format(pips=target.pips, shown=view.layout.die_of(target.colour), **facts)
    if error.room:
        return _("{colour} belongs in {goal}, not in {room}.").format(goal=target.room, **facts)
    return _("{colour} belongs in {goal}, not in the supply.").format(goal=target.room, **facts)


def describe(view: PuzzleView, advice: str = "") -> str:
    scenario, layout = view.game.scenario, view.layout
    lines = [heading(view.game) + ".", numbers(view), *filter(None, [advice])]
    lines += [verdict(view), *(mistake(view, m) for m in view.mistakes)] if view.is_over else []
    lines += [] if view.is_over else [waiting(view)]
    if view.phase == "crew":
        lines.append(message_of(view, view.round - 1))
        lines.append(_("Actions left: {count}.").format(count=view.actions_left))
    if view.mat:
        lines.append(_("On your mat: {tiles}.").format(tiles=_tiles(view, view.mat)))
    figures = "; ".join(whereabouts(view, layout, colour) for colour in scenario.figures)
    lines.append(_("Figures: {figures}.").format(figures=figures))
    for key in KEYS:
        if marked := [_marker_name(layout, colour, key) for colour in layout.marked_at(key)]:
            text = _("Marked at the {key}: {colours}.")
            lines.append(text.format(key=key_name(key), colours=join_words(marked)))
    for key, about in layout.flags:
        text = (
            _("Sure of the room of the {key}.")
            if about == "room"
            else _("Sure of the die of the {key}.")
        )
        lines.append(text.format(key=key_name(key)))
    lines += _special_rooms(view.relays_on, view.known_hazards)
    if view.solution and view.solution.targets:
        goals = "; ".join(goal(view, target) for target in view.solution.targets)
        lines.append(_("The solution: {goals}.").format(goals=goals))
        if view.solution.relays:
            lines.append(_("Relays: {rooms}.").format(rooms=", ".join(view.solution.relays)))
        if view.solution.hazards:
            lines.append(_("Leaks: {rooms}.").format(rooms=", ".join(view.solution.hazards)))
    if view.ship:
        rooms = (f"{room} {card_name(card)}" for room, card in zip(ROOMS, view.ship, strict=False))
        lines.append(_("Rooms: {rooms}.").format(rooms="; ".join(rooms)))
    return " ".join(lines)


def _marker_name(layout: Layout, colour: str, key: str) -> str:
    is_sure = layout.marker_of(colour) == Marker(key, sure=True)
    return (_("{colour} (sure)") if is_sure else "{colour}").format(colour=colour_name(colour))


def _special_rooms(relays: tuple[str, ...], hazards: tuple[str, ...]) -> list[str]:
    return [
        *(_("The relay in {room} is on.").format(room=room) for room in relays),
        *(_("There is a leak in {room}!").format(room=room) for room in hazards),
    ]


def _facts(command: Command) -> dict[str, object]:
    return {
        "colour": command.colour and colour_name(command.colour),
        "key": command.key and key_name(command.key),
        "tile": command.tile and tile_name(command.tile),
        "room": command.room,
        "pips": command.pips,
    }


def deed(command: Command) -> str | None:
    """One of the astronauts' actions or notes, as something that happens."""
    is_sure = command.side == "sure"
    text = {
        "put": _("{colour} goes to {room}."),
        "remove": _("{colour} returns to the supply."),
        "die": _("The die of {colour} is turned to {pips}."),
        "mark": _("Note: {colour} surely holds the {key}.")
        if is_sure
        else _("Note: {colour} may hold the {key}."),
        "unmark": _("The marker of {colour} leaves the computer."),
    }.get(command.verb)
    return text and text.format(**_facts(command))


def deeds(played: Round) -> str:
    """What the astronauts did in a round. Of a marker's moves only the last one counts."""
    commands = [parse(action) for action in played.actions]
    notes = {c.colour: c for c in commands if c.verb in ("mark", "unmark")}
    moves = [command for command in commands if command.verb not in ("mark", "unmark")]
    told = [text for command in (*moves, *notes.values()) if (text := deed(command))]
    told += _special_rooms(played.relays, played.hazards)
    return " ".join(told) or _("The astronauts changed nothing.")


def narrate(step: Step[PuzzleView]) -> str | None:
    before, after, command = step.before, step.after, parse(step.action)
    if before.phase == "setup":
        return _("The ship is built and the solution is drawn.") if after.phase == "ai" else None
    if command.verb == "send":
        # The log must not do the memory aid's work (ASP-26), so it only counts the tiles.
        count = len(after.messages[-1])
        return ngettext(
            "Round {round}: the AI sends {count} tile.",
            "Round {round}: the AI sends {count} tiles.",
            count,
        ).format(round=after.round, count=count)
    if after.is_over:
        return verdict(after)
    if command.verb == "end":
        ended = _("The astronauts end round {round}.").format(round=before.round)
        relays = tuple(room for room in after.relays_on if room not in before.relays_on)
        return " ".join([ended, *_special_rooms(relays, after.rounds[-1].hazards)])
    return deed(command)


def _place_of(laid: Laid, mat: Message) -> str:
    for other in reversed(mat):
        if max(abs(other.x - laid.x), abs(other.y - laid.y)) < 1.25:
            return _("next to “{tile}”").format(tile=tile_name(other.tile))
    ninths = (
        (_("at the top left"), _("at the top"), _("at the top right")),
        (_("on the left side"), _("in the middle"), _("on the right side")),
        (_("at the bottom left"), _("at the bottom"), _("at the bottom right")),
    )
    return ninths[min(2, int(3 * laid.y / MAT_HEIGHT))][min(2, int(3 * laid.x / MAT_WIDTH))]


def phrase(view: PuzzleView, action: Action) -> str:
    command = parse(action)
    if command.verb == "lay":
        laid = Laid(command.tile, command.x or 0, command.y or 0, command.angle)
        text = _("Lay “{tile}” {place}.")
        if laid.angle:
            text = _("Lay “{tile}” {place}, turned by {angle}°.")
        place = _place_of(laid, view.mat)
        return text.format(tile=tile_name(laid.tile), place=place, angle=round(laid.angle))
    text = {
        "lift": _("Take back the tile “{tile}”."),
        "send": _("Send the message."),
        "put": _("Move {colour} to {room}."),
        "remove": _("Return {colour} to the supply."),
        "die": _("Turn the die of {colour} to {pips}."),
        "mark": _("Mark {colour} at the {key} as sure.")
        if command.side == "sure"
        else _("Mark {colour} at the {key}."),
        "unmark": _("Take the marker of {colour} off the computer."),
        "flag": _("Turn over the room flag of the {key}.")
        if command.about == "room"
        else _("Turn over the die flag of the {key}."),
        "end": _("End the round."),
        "solve": _("Solve now."),
    }[command.verb]
    return text.format(**_facts(command))
