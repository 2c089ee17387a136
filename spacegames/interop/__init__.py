"""The games in other libraries' terms. Each submodule needs the extra of its name."""
