"""The pages' scripts and styles, each joined into one text for the host to deliver."""

from pathlib import Path

from spacegames.drawing import palette
from spacegames.drawing.text import FONT_FAMILY, font_faces

_FOLDER = Path(__file__).parent


def script(host_folder: Path) -> str:
    """One ES module. Each file's default export is `scripts[name]`, and `host.js` is the entry."""
    paths = [*sorted(_FOLDER.glob("*.js")), *sorted(host_folder.glob("*.js"))]
    bodies = {p.stem: p.read_text("utf-8").replace("\nexport default", "\nreturn") for p in paths}
    parts = "".join(f"scripts.{name} = (() => {{\n{body}}})();\n" for name, body in bodies.items())
    return f"const scripts = {{}};\n{parts}export default scripts.host;"


def stylesheet() -> str:
    """The palette and the font, `theme.css`, then the other files and each game's `page.css`."""
    colours = "".join(
        f"--sg-{name.lower()}:{value};"
        for name, value in vars(palette).items()
        if name.isupper() and isinstance(value, str)
    )
    paths = sorted(_FOLDER.glob("*.css"), key=lambda path: (path.stem != "theme", path))
    paths += sorted(_FOLDER.parents[1].glob("games/*/page.css"))
    rules = "".join(path.read_text("utf-8") for path in paths)
    return f"{font_faces()}:root{{{colours}--sg-font:{FONT_FAMILY}}}{rules}"
