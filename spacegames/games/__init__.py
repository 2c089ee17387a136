"""One folder a game. Its `__init__.pyi` lists the parts that it offers to the registry."""
