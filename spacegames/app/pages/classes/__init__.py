"""A class: the teacher's pages, and the pupils'."""
