"""SQLite in the data folder: tables in play, finished plays, and what pages remember."""
