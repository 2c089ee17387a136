"""The rules: states, actions and refusals. They import only the core."""
