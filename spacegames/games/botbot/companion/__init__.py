"""The companion: Botbot beside the physical game, told what it cannot see."""
