"""Bring the French catalogues up to date with the texts in the source, and list what is left to translate.

Each game has a catalogue of its own, as has each other folder of `jeux/`.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from tools import ROOT

SOURCE = ROOT / "jeux"
FRENCH = ROOT / "assets" / "locale" / "fr"
HEADER = """msgid ""
msgstr ""
"Language: fr\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

"""


def sources() -> dict[str, list[Path]]:
    """The source files of each catalogue, by its name."""
    found: dict[str, list[Path]] = {}
    for path in sorted(SOURCE.rglob("*.py")):
        folders = [folder for folder in path.relative_to(SOURCE).parts[:-1] if folder != "games"]
        found.setdefault(folders[0] if folders else "jeux", []).append(path)
    return found


def merged(name: str) -> Catalog:
    """Exactly the texts that the source holds, with the French that is already known."""
    path = FRENCH / f"{name}.po"
    known = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale="fr")
    catalogue = Catalog()  # two plural forms, as in HEADER: Babel's French has a third, for millions
    for source in sources()[name]:
        for _line, text, _comments, context in extract_from_file("python", source, DEFAULT_KEYWORDS):
            old = known.get(text, context)
            catalogue.add(text, old.string if old else None, context=context).flags.clear()
    return catalogue


def untranslated(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        forms = [message.string] if isinstance(message.string, str) else message.string or [""]
        if message.id and not all(forms):
            yield str(message.id)


def update(name: str) -> list[str]:
    catalogue = merged(name)
    if len(catalogue):
        with (FRENCH / f"{name}.po").open("wb") as file:
            file.write(HEADER.encode())
            write_po(file, catalogue, width=0, no_location=True, omit_header=True)
    return list(untranslated(catalogue))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "catalogues", nargs="*", help="a game or a folder, such as chess or ui (default: all)"
    )
    names = parser.parse_args().catalogues or sources()
    missing = [f"{name}.po: {text}" for name in names for text in update(name)]
    print(*missing or ["Everything is translated."], sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
