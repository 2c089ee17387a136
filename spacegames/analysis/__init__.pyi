from spacegames.analysis.history.games import game_history as game_history
from spacegames.analysis.history.games import head_to_head as head_to_head
from spacegames.analysis.history.games import past_match as past_match
from spacegames.analysis.history.games import player_results as player_results
from spacegames.analysis.history.plots import plot_games_over_time as plot_games_over_time
from spacegames.analysis.history.plots import plot_players as plot_players
from spacegames.analysis.history.plots import plot_results_over_time as plot_results_over_time
from spacegames.analysis.simulation.experiments import round_robin as round_robin
from spacegames.analysis.simulation.experiments import sweep as sweep
from spacegames.analysis.simulation.folder import read_simulation as read_simulation
from spacegames.analysis.simulation.plan import SimulationError as SimulationError
from spacegames.analysis.simulation.plots import plot_distribution as plot_distribution
from spacegames.analysis.simulation.plots import plot_intervals as plot_intervals
from spacegames.analysis.simulation.plots import plot_sweep as plot_sweep
from spacegames.analysis.simulation.replays import simulated_match as simulated_match
from spacegames.analysis.simulation.running import simulate as simulate
from spacegames.analysis.simulation.running import simulate_to as simulate_to
from spacegames.analysis.statistics.comparisons import compare as compare
from spacegames.analysis.statistics.comparisons import ratings as ratings
from spacegames.analysis.statistics.comparisons import win_rates as win_rates
from spacegames.analysis.statistics.intervals import bootstrap as bootstrap
from spacegames.analysis.statistics.intervals import wilson as wilson
from spacegames.games.botbot.analysis.advice import progress as progress
from spacegames.games.botbot.analysis.advice import recommend_level as recommend_level
from spacegames.games.botbot.analysis.assumptions import sensitivity as sensitivity
from spacegames.games.botbot.analysis.corrected import curve_bands as curve_bands
from spacegames.games.botbot.analysis.deck import cycle_length as cycle_length
from spacegames.games.botbot.analysis.deck import piece_cards as piece_cards
from spacegames.games.botbot.analysis.difficulty import difficulty_curve as difficulty_curve
from spacegames.games.botbot.analysis.difficulty import fit_table_model as fit_table_model
from spacegames.games.botbot.analysis.difficulty import point_sources as point_sources
from spacegames.games.botbot.analysis.difficulty import score_growth as score_growth
from spacegames.games.botbot.analysis.difficulty import scores_needed as scores_needed
from spacegames.games.botbot.analysis.difficulty import table_model as table_model
from spacegames.games.botbot.analysis.difficulty import very_hard_extra as very_hard_extra
from spacegames.games.botbot.analysis.history_plots import plot_difficulties as plot_difficulties
from spacegames.games.botbot.analysis.history_plots import (
    plot_scores_over_time as plot_scores_over_time,
)
from spacegames.games.botbot.analysis.orders import order_values as order_values
from spacegames.games.botbot.analysis.own_plots import plot_own_results as plot_own_results
from spacegames.games.botbot.analysis.own_plots import plot_progress as plot_progress
from spacegames.games.botbot.analysis.play_logs import PlayLogError as PlayLogError
from spacegames.games.botbot.analysis.plots import plot_curves as plot_curves
from spacegames.games.botbot.analysis.plots import plot_growth as plot_growth
from spacegames.games.botbot.analysis.plots import plot_piece_cards as plot_piece_cards
from spacegames.games.botbot.analysis.plots import plot_point_sources as plot_point_sources
from spacegames.games.botbot.analysis.plots import plot_sensitivity as plot_sensitivity
from spacegames.games.botbot.analysis.plots import plot_very_hard as plot_very_hard
from spacegames.games.space_puzzle.analysis.history_plots import plot_scenarios as plot_scenarios
from spacegames.games.space_puzzle.analysis.results import (
    plot_puzzle_difficulty as plot_puzzle_difficulty,
)
from spacegames.games.space_puzzle.analysis.results import (
    plot_puzzle_learning as plot_puzzle_learning,
)
from spacegames.games.space_puzzle.analysis.results import puzzle_results as puzzle_results
from spacegames.games.suna_valo.analysis.plots import plot_characters as plot_characters
from spacegames.games.suna_valo.analysis.plots import plot_prediction as plot_prediction
from spacegames.games.suna_valo.analysis.plots import plot_skill as plot_skill
from spacegames.games.suna_valo.analysis.results import practice_games as practice_games
from spacegames.games.suna_valo.analysis.results import practice_prediction as practice_prediction
from spacegames.games.suna_valo.analysis.results import practice_win_rates as practice_win_rates
from spacegames.games.suna_valo.analysis.results import prediction_errors as prediction_errors
