"""Traces every bundled file to the work that it is part of, and gathers those works' licence notices."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from installer.native.product import HERE, NAME, PROGRAM, ROOT, VERSION

STORED = HERE / "licences"
SHIPPED = ROOT / "resources/relictable/resources/licences"
"""The notices that the About box shows."""
_RUNTIME = SHIPPED / "runtime"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


class MissingNotice(Exception):
    """Something would be shipped without its licence."""


@dataclass(frozen=True, order=True)
class Work:
    title: str
    notices: tuple[Path, ...]


_QT = Work(
    "Qt and PySide6",
    (STORED / "qt.txt", SHIPPED / "lgpl-3.txt", SHIPPED / "gpl-3.txt", _RUNTIME / "qt-components.txt"),
)
_MICROSOFT = Work("Microsoft Visual C++ runtime", (STORED / "microsoft-runtime.txt",))
# Qt's wheels hold no notices, and not only Qt. By the end of a file's path, the first match counts.
_IN_QT_WHEELS = {
    r"/libicu[^/]*": Work("ICU", (_RUNTIME / "icu.txt",)),
    r"/(msvcp|vcruntime|concrt|vcomp)\d[^/]*": _MICROSOFT,
    r"\.py|/plugins/.*|/qt[^/]*\.framework/.*|/(lib)?(qt|pyside|shiboken)[^/]*": _QT,
}


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.normpath(path))


class Origins:
    """Knows whose files are whose: from pip's records, conda's, Python's own folders and dpkg, in that order."""

    def __init__(self, ours: Sequence[Path], packages: Iterable[metadata.Distribution], prefix: Path) -> None:
        self._ours, self._prefix = ours, prefix
        self._conda = dict(self._conda_files())
        self._wheels: dict[str, Work] = {}
        for package in (package for package in packages if package.name != PROGRAM):
            work = _work_of_wheel(package)
            self._wheels |= {_key(str(package.locate_file(file))): work for file in package.files or ()}

    def work_of(self, source: Path) -> Work | None:
        """None for a file of our own. The work has no notices if none can be found."""
        if work := self._wheels.get(_key(source)):
            if not work.title.lower().startswith(("pyside6", "shiboken6")):
                return work
            place = source.as_posix().lower()
            known = (work for ending, work in _IN_QT_WHEELS.items() if re.search(f"({ending})$", place))
            return next(known, Work(f"{source.name}, in {work.title}", ()))
        if work := self._conda.get(_key(source)):
            return work
        if any(source.is_relative_to(folder) for folder in self._ours):
            return None
        if re.match(r"(msvcp|vcruntime)\d", source.name.lower()):
            return _MICROSOFT
        if self._is_pythons(source):
            return python_work(self._prefix)
        return _work_of_system(source)

    def _is_pythons(self, source: Path) -> bool:
        if "site-packages" in source.parts:
            return False
        if source.is_relative_to(sysconfig.get_path("stdlib")):
            return True
        # A system's Python shares its prefix with everything else.
        return self._prefix.name not in ("usr", "local") and source.resolve().is_relative_to(self._prefix.resolve())

    def _conda_files(self) -> Iterable[tuple[str, Work]]:
        for path in self._prefix.glob("conda-meta/*.json"):
            record = json.loads(path.read_text("utf-8"))
            if record["name"] != "python":
                texts = Path(record["link"]["source"], "info/licenses").rglob("*")
                notices = [text for text in texts if text.is_file() and text.suffix.lower() not in (".rtf", ".docx")]
                work = Work(f"{record['name']} {record['version']}", tuple(sorted(notices)) or _stored(record["name"]))
                yield from ((_key(self._prefix / file), work) for file in record["files"])


def _stored(name: str) -> tuple[Path, ...]:
    return tuple(path for folder in (STORED, SHIPPED, _RUNTIME) if (path := folder / f"{name.lower()}.txt").is_file())


def _work_of_wheel(package: metadata.Distribution) -> Work:
    notices = [
        Path(str(package.locate_file(file)))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    notices.sort(key=lambda path: (len(path.parts), path))
    return Work(f"{package.name} {package.version}", tuple(notices) or _stored(package.name))


def python_work(prefix: Path) -> Work:
    places = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt"
    own = [path for path in places if path.is_file()][:1]
    return Work(f"Python {sys.version.split()[0]}", (*own, _RUNTIME / "python-components.txt"))


def _work_of_system(source: Path) -> Work:
    if shutil.which("dpkg-query"):
        # dpkg knows a file by one of its names, and /lib is a link to /usr/lib.
        real = str(source.resolve())
        search = ["dpkg-query", "--search", real, real.removeprefix("/usr")]
        for line in subprocess.run(search, capture_output=True, text=True).stdout.splitlines():
            package = line.partition(":")[0]
            if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
                cited = sorted(set(map(Path, _COMMON_LICENCE.findall(_read(notice)))))
                return Work(package, (notice, *filter(Path.is_file, cited)))
    name = source.name.partition(".")[0]
    return Work(name, _stored(name))


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip("\n")


def _plain(name: str) -> str:
    """A wheel may spell its name with either `-` or `_`."""
    return name.lower().replace("_", "-")


def notices_for(sources: Iterable[Path], origins: Origins) -> str:
    """The text that goes into every package. Raises `MissingNotice`."""
    examples = {work: source for source in sources if (work := origins.work_of(source))}
    if missing := [f"  {work.title} ({source})" for work, source in examples.items() if not work.notices]:
        raise MissingNotice(
            "\n".join(["These would be bundled with no licence notice:", *missing])
            + f"\nPut each one's notice in {STORED} as NAME.txt, or leave it out in contents.py."
        )
    # What is left of the About box's notices is for the art: typefaces, icons and maps.
    covered = {path for work in examples for path in work.notices}
    named = {_plain(work.title.split()[0]) for work in examples}
    left = set(SHIPPED.glob("*.txt")) - covered
    art = [Work(path.stem, (path,)) for path in left if _plain(path.stem) not in named]
    works = sorted([*examples, *art], key=lambda work: work.title.lower())
    parts = [f"{NAME} {VERSION} contains these works of others. Their notices follow."]
    parts.append("\n".join(f"  {work.title}" for work in works))
    for work in works:
        parts += [f"{'=' * 79}\n{work.title}\n{'=' * 79}", *map(_read, work.notices)]
    return "\n\n".join(parts) + "\n"
