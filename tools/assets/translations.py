"""Bring the French catalogues up to date with the source, compile them, and list what is left to translate.

Each game has a catalogue, as has each other folder of `jeux/`, and each folder of `app/` and `ui/`.
"""

import argparse
import io
import sys
from functools import cache
from pathlib import Path

import polib
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from tools import ROOT

SOURCE = ROOT / "jeux"
FRENCH = ROOT / "assets" / "locale" / "fr"
COMPILED = FRENCH.with_suffix(".mo")
SPLIT_FOLDERS = ("app", "games", "ui")  # too large for one catalogue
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
        top, *inner = path.relative_to(SOURCE).parts[:-1] or ["jeux"]
        found.setdefault(inner[0] if inner and top in SPLIT_FOLDERS else top, []).append(path)
    return found


@cache
def known_french() -> Catalog:
    """From all the catalogues, so that a text keeps its French when it moves to another folder."""
    known = Catalog()
    for path in sorted(FRENCH.glob("*.po")):
        for message in read_po(io.BytesIO(path.read_bytes()), locale="fr"):
            if message.id and is_translated(message):
                known.add(message.id, message.string, context=message.context)
    return known


def is_translated(message: Message) -> bool:
    return all([message.string] if isinstance(message.string, str) else message.string or [""])


def merged(name: str) -> Catalog:
    """Exactly the texts that the source holds, with the French that is already known."""
    catalogue = Catalog()  # two plural forms, as in HEADER: Babel's French has a third, for millions
    for source in sources()[name]:
        for _line, text, _comments, context in extract_from_file("python", source, DEFAULT_KEYWORDS):
            old = known_french().get(text, context)
            catalogue.add(text, old.string if old else None, context=context).flags.clear()
    return catalogue


def update(name: str) -> list[str]:
    catalogue = merged(name)
    path = FRENCH / f"{name}.po"
    if len(catalogue):
        with path.open("wb") as file:
            file.write(HEADER.encode())
            write_po(file, catalogue, width=0, no_location=True, omit_header=True)
    else:
        path.unlink(missing_ok=True)
    return [str(message.id) for message in catalogue if message.id and not is_translated(message)]


def compiled() -> bytes:
    """All the catalogues as one `.mo` file."""
    whole = polib.pofile(HEADER)
    entries = (entry for path in FRENCH.glob("*.po") for entry in polib.pofile(path, encoding="utf-8"))
    whole.extend({entry.msgid_with_context: entry for entry in entries}.values())
    return whole.to_binary()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "catalogues", nargs="*", help="a game or a folder, such as chess or table (default: all)"
    )
    names = parser.parse_args().catalogues or sources()
    known_french()  # before any catalogue is rewritten
    missing = [f"{name}.po: {text}" for name in names for text in update(name)]
    COMPILED.write_bytes(compiled())
    print(*missing or ["Everything is translated."], sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
