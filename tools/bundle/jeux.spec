# PyInstaller's recipe. It is Python, run with Analysis, PYZ, EXE, COLLECT and BUNDLE already defined.

from jeux.core.assets import ASSETS
from tools import ROOT
from tools.bundle import LINUX, MACOS, NATIVE, WINDOWS, contents, identity

ENGLISH, UNICODE = 0x0409, 0x04B0


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = identity.version_numbers()
    texts = [info.StringStruct(name, text) for name, text in identity.VERSION_TEXTS.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", texts)]),
            info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )


icon = str(ASSETS / contents.ICONS[NATIVE])
analysis = Analysis(
    [str(ROOT / "jeux" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.excluded_modules(),
    datas=[(str(path), str(place.parent)) for path, place in contents.data_files(NATIVE).items()],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=NATIVE.name,
    exclude_binaries=True,
    console=NATIVE is LINUX,
    icon=None if NATIVE is LINUX else icon,
    version=version_resource() if NATIVE is WINDOWS else None,
)
files = [entry for entry in analysis.binaries + analysis.datas if not contents.is_unused(entry[0])]
folder = COLLECT(program, files, name=NATIVE.name)
if NATIVE is MACOS:
    BUNDLE(
        folder,
        name="Jeux.app",
        icon=icon,
        bundle_identifier=identity.IDENTIFIER,
        info_plist=identity.info_plist(),
    )
