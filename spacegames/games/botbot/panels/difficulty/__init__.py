"""The parts of the difficulty page. `difficulty_page.SECTIONS` puts them in order."""
