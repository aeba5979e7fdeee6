"""The translations' tools. Building the package compiles them; `python host/catalogues.py [LANGUAGE]` updates them.

Babel works out each language's plurals and number signs here, so that the program itself needs only gettext.
"""

import sys
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import numbers
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path(__file__).with_name("loup_garou")
FOLDER = PACKAGE / "translations"
_MARKERS: dict[str, Any] = {"msg": None, "plural": (1, 2), "msg_in": ((1, "c"), 2)}


def extracted() -> Catalog:
    template = Catalog(project="loup-garou")
    for file, line, text, _, context in extract_from_dir(PACKAGE, keywords=_MARKERS):
        template.add(text, locations=[(file, line)], context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


def compiled(path: Path) -> bytes:
    catalog = read(path)
    percent = numbers.format_percent(1, locale=path.stem).partition("100")[2]
    catalog.add(",", numbers.get_group_symbol(path.stem), context="number")
    catalog.add(".", numbers.get_decimal_symbol(path.stem), context="number")
    catalog.add("%", percent or "%", context="number")
    catalog.add("language", str(catalog.locale and catalog.locale.display_name).capitalize(), context="own name")
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def compile_all() -> None:
    for path in FOLDER.glob("*.po"):
        content = compiled(path)
        target = path.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != content:  # a running program may be reading it
            target.write_bytes(content)


def update(path: Path) -> None:
    """New sentences come in blank, and those that have gone are dropped."""
    catalog = read(path) if path.exists() else Catalog(locale=path.stem, project="loup-garou", fuzzy=False)
    catalog.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=120, ignore_obsolete=True, include_lineno=False)


class CompileTranslations(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_all()
        build_data["artifacts"].append("*.mo")


if __name__ == "__main__":
    for translation in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}:
        update(translation)
    compile_all()
