"""The Help menu's pages of text: Using the table, Keys and About."""

import platform
import re
from importlib.resources import files

from PySide6.QtCore import qVersion

from relictable.app.pages.reading import ReadingPage
from relictable.app.release import version
from relictable.app.style import NAME
from relictable.games.registry import get_game
from relictable.tables.registry import all_entries
from relictable.tabletop import art

_RESOURCES = files("relictable.resources")
# The libraries whose notices are in resources/licences, by the name of the file.
_LIBRARIES = {
    "cffi": "CFFI",
    "charset-normalizer": "Charset Normalizer",
    "et_xmlfile": "et_xmlfile",
    "miniaudio": "miniaudio",
    "numpy": "NumPy",
    "openpyxl": "openpyxl",
    "platformdirs": "platformdirs",
    "rapidfuzz": "RapidFuzz",
    "tomli-w": "Tomli-W",
    "tqdm": "tqdm",
    "runtime/python-components": "Python",
    "runtime/icu": "ICU",
    "runtime/qt-components": "Code within Qt",
}
# The Lesser licence is a set of additions to the general one, so it needs both texts.
_GNU_LICENCES = ("lgpl-3", "gpl-3")


def controls_page() -> ReadingPage:
    title = "Using the table"
    return ReadingPage(title, {title: (_RESOURCES / "table.md").read_text("utf-8")})


def keys_page() -> ReadingPage:
    """The part of Using the table that lists the keys."""
    keys = (_RESOURCES / "table.md").read_text("utf-8").partition("\n## Keys\n")[2].partition("\n## ")[0]
    return ReadingPage("Keys", {"Keys": keys.replace("\n### ", "\n## ")})


def about_page() -> ReadingPage:
    return ReadingPage("About", {"Credits": credits_text(), "Licences": licences_text()})


def _literal(text: str) -> str:
    """Markdown that shows the text as it is, paragraph by paragraph."""
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n\s*\n|-{8,}", text))
    return "\n\n".join(re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", each) for each in paragraphs if each)


def credits_text() -> str:
    games = (get_game(entry.game) for entry in all_entries())
    parts = [
        f"# {NAME}",
        f"Version {version()}. A desktop tabletop for games of exploration.",
        f"**{NAME} is unofficial.** The games’ designers and publishers did not make it and have not endorsed it. "
        "It holds none of their artwork. If you enjoy a game here, buy the box.",
        "## The games",
        *(f"### {game.name}\n\n{_literal(game.credits)}" for game in games),
        "## Icons",
        "The icons are from Game-icons.net, under the Creative Commons Attribution 3.0 licence "
        "(creativecommons.org/licenses/by/3.0). We recoloured, outlined and combined them. Their artists are:",
        *(f"- **{author}:** {', '.join(icons).replace('-', ' ')}" for author, icons in art.icon_credits().items()),
        "## Typefaces",
        "Cinzel and Alegreya Sans, both under the SIL Open Font License 1.1.",
        "## Software",
        f"The window is made with **Qt** {qVersion()} and **PySide6**, © The Qt Company Ltd and other contributors, "
        "under the GNU Lesser General Public License, version 3. They are separate libraries, which you may replace "
        "with your own builds. Their source code is at code.qt.io.",
        f"It runs on **Python** {platform.python_version()}, © the Python Software Foundation. Qt uses **ICU**, "
        "© Unicode, Inc., and both Qt and Python hold further code of others.",
        f"{NAME} also uses **miniaudio** and **CFFI** (both MIT) for its sounds, which are its own, and "
        "**NumPy** (BSD 3-Clause), **platformdirs** (MIT), **RapidFuzz** (MIT) and **tqdm** "
        "(MPL 2.0 and MIT). It reads and writes packs with **openpyxl**, **et_xmlfile**, **Charset Normalizer** and "
        "**Tomli-W** (all MIT). The notices are under Licences. An installed "
        "copy’s THIRD-PARTY-NOTICES.txt adds those of the system libraries that came with it.",
    ]
    return "\n\n".join(parts)


def licences_text() -> str:
    def stored(name: str) -> str:
        return (_RESOURCES / f"licences/{name}.txt").read_text("utf-8")

    notices = art.licence_texts() | {title: stored(name) for name, title in _LIBRARIES.items()}
    notices["Qt and PySide6"] = "\n\n".join(stored(name) for name in _GNU_LICENCES)
    return "\n\n".join(["# Licences", *(f"## {work}\n\n{_literal(text)}" for work, text in notices.items())])
