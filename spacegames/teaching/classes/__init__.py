"""A class: its course, the pupils' answers, and what a teacher makes of them."""
