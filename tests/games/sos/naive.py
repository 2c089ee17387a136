"""The rules once more, with names and sets and no tables, to check the fast ones against."""

from dataclasses import dataclass, replace


def fields_touch(field, other):
    return abs(ord(field[0]) - ord(other[0])) + abs(int(field[1]) - int(other[1])) == 1


@dataclass(frozen=True)
class Naive:
    fields: list
    lines: list
    aliens: dict
    hole: str
    comets: frozenset
    card: str
    steps: int
    obstacle: str | None

    @classmethod
    def of(cls, state):
        board, names = state.game.board, state.game.masks
        return cls(
            [*board.edge, *board.centre],
            [*board.red, *board.yellow],
            {"ABCDEFG"[alien]: names.fields[field] for alien, field in enumerate(state.aliens)},
            names.fields[state.hole],
            frozenset(names.lines[line] for line in state.comets),
            "".join("ABCDEFG"[alien] for alien in state.cards[state.seat]),
            state.steps,
            state.obstacle,
        )

    def targets(self, alien):
        here = self.aliens[alien]
        return [
            field
            for field in self.fields
            if fields_touch(here, field)
            and list(self.aliens.values()).count(field) < 2
            and field != self.hole
            and "|".join(sorted([here, field])) not in self.comets
        ]

    def moves(self):
        """Each legal action with the position after it."""
        if self.aliens[self.card[0]] == self.aliens[self.card[1]]:
            return {}
        found = {}
        for alien in self.aliens if self.steps else ():
            for field in self.targets(alien):
                moved = replace(self, aliens={**self.aliens, alien: field}, steps=self.steps - 1)
                found[f"step {alien} {field}"] = moved
        for field in self.fields if self.obstacle == "hole" else ():
            if field != self.hole and field not in self.aliens.values():
                found[f"hole {field}"] = replace(self, hole=field, obstacle=None)
        if self.obstacle == "comet":
            mobile = [alien for alien in self.aliens if self.targets(alien)]
            for source in self.comets:
                for target in set(self.lines) - self.comets:
                    moved = replace(self, comets=self.comets - {source} | {target}, obstacle=None)
                    if all(moved.targets(alien) for alien in mobile):
                        found[f"comet {source} {target}"] = moved
        return found

    def perft(self):
        """The number of ways to play on until a mission, or the end of the turn."""
        return sum(after.perft() for after in self.moves().values()) or 1
