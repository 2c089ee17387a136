"""The static site: the same pages, with Python running in the visitor's browser.

`build` writes it. `packing` runs under Pyodide while it does, `host` and `packs` in the browser.
"""
