"""The pages as plain Python. A host carries them to a browser."""
