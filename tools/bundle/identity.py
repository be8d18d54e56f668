"""How the app presents itself to Windows and to macOS."""

from packaging.version import Version

from jeux import __version__
from jeux.app.platform.desktop_launcher import MEDIA_TYPE
from jeux.core.language import LANGUAGES

IDENTIFIER = "app.jeux.Jeux"
SAVED_GAME = "app.jeux.game"  # a Uniform Type Identifier
OTHER_DOCUMENTS = {"pgn": "Chess game", "pdn": "Checkers game", "mat": "Backgammon match"}
LICENCE = "GNU GPL, version 3 or later"

# The texts of a Windows version resource. The description is what the Task Manager calls the program.
VERSION_TEXTS = {
    "ProductName": "Jeux",
    "FileDescription": "Jeux",
    "ProductVersion": __version__,
    "FileVersion": __version__,
    "LegalCopyright": LICENCE,
    "OriginalFilename": "Jeux.exe",
}


def version_numbers(version: str = __version__) -> tuple[int, ...]:
    """Windows wants exactly four."""
    return (*Version(version).release, 0, 0, 0)[:4]


def info_plist() -> dict[str, object]:
    """Jeux owns its own files, and only offers to open the others. SDL gives each to the app as a drop."""
    own = {"CFBundleTypeName": "Jeux game", "LSItemContentTypes": [SAVED_GAME], "LSHandlerRank": "Owner"}
    others = [
        {"CFBundleTypeName": name, "CFBundleTypeExtensions": [suffix], "LSHandlerRank": "Alternate"}
        for suffix, name in OTHER_DOCUMENTS.items()
    ]
    declaration = {
        "UTTypeIdentifier": SAVED_GAME,
        "UTTypeDescription": own["CFBundleTypeName"],
        "UTTypeConformsTo": ["public.json"],
        "UTTypeTagSpecification": {"public.filename-extension": ["jeux"], "public.mime-type": MEDIA_TYPE},
    }
    return {
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleLocalizations": list(LANGUAGES),
        "CFBundleDocumentTypes": [{**kind, "CFBundleTypeRole": "Viewer"} for kind in (own, *others)],
        "UTExportedTypeDeclarations": [declaration],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": LICENCE,
    }
