"""The rules to look up and to print."""
