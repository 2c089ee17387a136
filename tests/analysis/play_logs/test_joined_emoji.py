from spacegames.games.botbot.analysis.play_logs.cells import tidy


def test_a_cell_loses_stray_invisible_characters_but_not_the_joiners_of_emoji():
    astronaut = "👩\u200d🚀"
    assert tidy(f"\ufeff4\u200d2\u200b {astronaut}\u200d") == f"42 {astronaut}"
