"""The parts of the game's pages."""
