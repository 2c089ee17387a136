"""The web server: Voila, set up for a family or a class."""
