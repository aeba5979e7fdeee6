"""Gathers the licence of everything that went into a bundle."""

import json
import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_LEFT_OUT_OF_WHEELS = Path(__file__).with_name("missing-licences")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b|assets/README", re.IGNORECASE)  # the last has credits
_PREFACE = """\
Loup Garou is under the MIT licence. The folders here hold its licence and those of what comes with it.

The libraries under the LGPL are ordinary files in _internal, and you may replace them with versions of your own.
Each library's source is published by its project, under the name and version below.

"""


def lgpl_packages() -> list[str]:
    """The names under which the installed LGPL libraries are imported."""
    owners = metadata.packages_distributions()
    return [package for package, names in owners.items() if any(map(_is_lgpl, names))]


def _is_lgpl(name: str) -> bool:
    about = metadata.metadata(name)
    terms = [about.get("License-Expression", ""), about.get("License", "")[:80], *about.get_all("Classifier", [])]
    return any("LGPL" in term for term in terms)


def gather(folder: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    owners = metadata.packages_distributions()
    libraries = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    listed = [_copy_library(name, folder) for name in libraries | {"pyinstaller"}]  # its launcher is in the bundle
    listed += _copy_interpreter(set(binaries), folder)
    (folder / "README.txt").write_text(_PREFACE + "\n".join(sorted(listed, key=str.lower)) + "\n", encoding="utf-8")


def _copy_library(name: str, folder: Path) -> str:
    library = metadata.distribution(name)
    target = folder / library.name
    for file in library.files or []:
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
            _copy(Path(file.locate()), target.joinpath(*file.parts[1:]))
    for text in _LEFT_OUT_OF_WHEELS.glob(f"{library.name}/*"):
        _copy(text, target / text.name)
    if not target.exists():
        raise SystemExit(f"{library.name} comes with no licence. Put its text in {_LEFT_OUT_OF_WHEELS / library.name}.")
    return f"{library.name} {library.version}"


def _copy_interpreter(binaries: set[Path], folder: Path) -> list[str]:
    """Python and its C libraries, as conda recorded them."""
    listed = []
    for record in Path(sys.prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if binaries.isdisjoint(Path(sys.prefix, file) for file in package["files"]):
            continue
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if package["license"] != "blessing":  # SQLite is in the public domain, and has no text
            shutil.copytree(texts, folder / package["name"], copy_function=shutil.copyfile)  # Wine lacks copy2
        listed.append(f"{package['name']} {package['version']}")
    return listed


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
