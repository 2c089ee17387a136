"""Fit the coach's chance of winning to games between bots, and check it on further games.

    python benchmarks/coach_odds.py [--write]

`--write` replaces the shipped weights; do that after retuning content or an evaluation.
"""

import random
import sys
from hashlib import sha256

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

import spacegames as sg
from spacegames.core.registry import offered
from spacegames.games.botbot.rules.scoring import DIFFICULTIES

#: Games to fit on, and half as many again to check on.
GAMES = {"sos": 600, "suna-valo": 300}
POSITIONS_A_GAME = 8
_ABSENT = -1e9


def positions(name: str, seeds: range) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Features by position and possible winner, who is absent, and who won."""
    adviser, rows, absent, winners = offered(name, "ADVISER"), [], [], []
    for seed in seeds:
        rng = random.Random(seed)
        options = (
            {"players": rng.choice((2, 2, 3, 4))}
            if name == "sos"
            else {"difficulty": rng.choice(DIFFICULTIES)}
        )
        game = sg.load(name, **options)
        match = sg.Match(game, [f"skill:{rng.uniform(0.5, 1):.2f}"] * game.seats, seed)
        match.run()
        if not match.state.is_over:
            continue
        starts = [move.before for move in match.moves if adviser.begins_turn(move.before)]
        for state in rng.choices(starts, k=POSITIONS_A_GAME):
            features = adviser.features(state, 0, 0)
            missing = 4 - len(features)
            rows.append(features + [[0.0] * len(features[0])] * missing)
            absent.append([0] * len(features) + [_ABSENT] * missing)
            winners.append(match.state.winners[0] if match.state.winners else 1)
    return np.array(rows), np.array(absent), np.array(winners)


def log_chances(weights: np.ndarray, features: np.ndarray, absent: np.ndarray) -> np.ndarray:
    scores = features @ weights + absent
    return scores - logsumexp(scores, axis=1, keepdims=True)


def fit(features: np.ndarray, absent: np.ndarray, winners: np.ndarray) -> list[float]:
    def loss(weights: np.ndarray) -> float:
        return -log_chances(weights, features, absent)[np.arange(len(winners)), winners].mean()

    return minimize(loss, np.zeros(features.shape[2])).x.round(4).tolist()


def heading(name: str) -> str:
    """The first line of the weights, which ties them to the content, rules, bots and features."""
    features, _absent, winners = positions(name, range(2))
    # Adding zero turns -0.0 into 0.0.
    facts = [sg.load(name).content, (features.round(3) + 0.0).tolist(), winners.tolist()]
    digest = sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]
    return f"# Written by benchmarks/coach_odds.py --write, from games {digest}"


def main() -> None:
    for name, games in GAMES.items():
        adviser, writes = offered(name, "ADVISER"), "--write" in sys.argv
        weights = fit(*positions(name, range(games))) if writes else adviser.weights
        features, absent, winners = positions(name, range(games, games * 3 // 2))
        said = np.exp(log_chances(np.array(weights), features, absent))[:, 0]
        won = winners == 0
        print(
            f"{name}: {games // 2} further games, Brier score {np.mean((said - won) ** 2):.3f} "
            f"against {won.var():.3f} for a constant guess"
        )
        for band in range(5):
            inside = np.minimum(said * 5, 4).astype(int) == band
            print(
                f"  said {said[inside].mean():4.0%}, won {won[inside].mean():4.0%} ({inside.sum()})"
            )
        if writes:
            adviser.weights_file.write_text(f"{heading(name)}\nweights = {weights}\n")


if __name__ == "__main__":
    main()
