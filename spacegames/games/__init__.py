"""One folder a game; each exports its `Game` subclass as `GAME`."""
