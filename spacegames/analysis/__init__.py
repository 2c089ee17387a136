"""Simulations, statistics and plots. Tables are DataFrames; plots take and return axes."""

from spacegames.core.lazy import lazy_names

# Each public name with its module, imported on first use: pandas, SciPy and matplotlib are slow.
_LAZY = {
    "bootstrap": "intervals",
    "compare": "comparisons",
    "plot_distribution": "simulation_plots",
    "plot_intervals": "simulation_plots",
    "plot_sweep": "simulation_plots",
    "ratings": "comparisons",
    "read_simulation": "simulation_folder",
    "simulated_match": "replays",
    "round_robin": "experiments",
    "simulate": "simulation",
    "simulate_to": "simulation",
    "SimulationError": "simulation_plan",
    "sweep": "experiments",
    "win_rates": "comparisons",
    "wilson": "intervals",
    "difficulty_curve": "difficulty",
    "fit_table_model": "difficulty",
    "point_sources": "difficulty",
    "score_growth": "difficulty",
    "scores_needed": "difficulty",
    "table_model": "difficulty",
    "very_hard_extra": "difficulty",
    "sensitivity": "difficulty_assumptions",
    "cycle_length": "difficulty_deck",
    "piece_cards": "difficulty_deck",
    "plot_curves": "difficulty_plots",
    "plot_growth": "difficulty_plots",
    "plot_piece_cards": "difficulty_plots",
    "plot_point_sources": "difficulty_plots",
    "plot_sensitivity": "difficulty_plots",
    "plot_very_hard": "difficulty_plots",
    "puzzle_results": "space_puzzle",
    "plot_puzzle_difficulty": "space_puzzle",
    "plot_puzzle_learning": "space_puzzle",
    "plot_own_results": "play_logs.advice",
    "recommend_level": "play_logs.advice",
    "PlayLogError": "play_logs",
    "game_history": "history",
    "head_to_head": "history",
    "past_match": "history",
    "player_results": "history",
    "plot_difficulties": "history_plots",
    "plot_games_over_time": "history_plots",
    "plot_players": "history_plots",
    "plot_results_over_time": "history_plots",
    "plot_scenarios": "history_plots",
    "plot_scores_over_time": "history_plots",
    "practice_games": "practice",
    "practice_prediction": "practice",
    "practice_win_rates": "practice",
    "prediction_errors": "practice",
    "plot_characters": "practice_plots",
    "plot_prediction": "practice_plots",
    "plot_skill": "practice_plots",
}

__all__ = list(_LAZY)
__getattr__ = lazy_names(__name__, _LAZY)


def __dir__() -> list[str]:
    return sorted(__all__)
