"""The Linux bundle as a Debian package, with its menu entry, icon and file type."""

import gzip
import os
import platform
import shutil
import subprocess
import tempfile
from email.utils import formatdate
from pathlib import Path

from jeux import __version__
from jeux.app.platform.desktop_launcher import DESKTOP_ENTRY, MEDIA_TYPE, MEDIA_TYPES
from jeux.core.assets import ASSETS
from tools.bundle import LINUX, contents

HOME, COMMAND, DOCUMENTS = "usr/lib/jeux", "usr/games/jeux", "usr/share/doc/jeux"
ANONYMOUS = "The Jeux maintainers <maintainers@jeux.invalid>"
COMPRESSION = ("-Zgzip", "-z6")  # xz takes several times as long, to save a tenth

# SDL loads its X11 and sound libraries on demand, so dpkg-shlibdeps would not find them.
CONTROL = """\
Package: jeux
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, libx11-6, libxext6
Recommends: libpulse0 | libasound2, libxcursor1, libxfixes3, libxi6, libxrandr2, zenity | kdialog
Section: games
Priority: optional
Description: wooden box of ten classic games
 Chess, checkers, backgammon, mancala, Mikado, morris, tic-tac-toe, the peg
 triangle, shut the box and Chinese checkers, for a family round one computer
 or one person against it. In English and in French.
"""
COPYRIGHT = f"""\
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: Jeux
Comment: The package also holds Python and the libraries that Jeux runs on.
 Their notices and licences are in /{HOME}/licences.

Files: *
Copyright: 2026 The Jeux maintainers
License: GPL-3+
 Jeux is free software under the GNU General Public License, version 3 or
 later. Its text is in /usr/share/common-licenses/GPL-3.
"""
CHANGELOG = """\
jeux ({version}) stable; urgency=medium

  * Jeux {version}.

 -- {maintainer}  {date}
"""
LINTIAN_OVERRIDES = """\
# Python, the libraries and the fonts are shipped as their makers built them, in a private folder.
jeux: custom-library-search-path
jeux: duplicate-font-file
jeux: embedded-library
jeux: hardening-no-pie
jeux: library-not-linked-against-libc
jeux: shared-library-lacks-prerequisites
jeux: unstripped-binary-or-object
"""


def can_build() -> bool:
    return bool(shutil.which("dpkg-deb"))


def build(bundle: Path, destination: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = destination / f"jeux_{__version__}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as root:
        lay_out(bundle, Path(root), architecture)
        command = ["dpkg-deb", "--root-owner-group", *COMPRESSION, "--build", root, str(package)]
        subprocess.check_call(command, stdout=subprocess.DEVNULL)
    return package


def lay_out(bundle: Path, root: Path, architecture: str) -> None:
    """There are no maintainer scripts: dpkg's triggers refresh the menus, icons and file types."""
    shutil.copytree(bundle, root / HOME, symlinks=True)
    (root / HOME / "LICENSE").unlink()  # Debian has its own copy
    (root / COMMAND).parent.mkdir()
    (root / COMMAND).symlink_to(f"../lib/jeux/{LINUX.program}")
    facts = {"version": __version__, "maintainer": maintainer()}
    entry = DESKTOP_ENTRY.format(command=f"/{COMMAND}", icon="jeux", media_type=MEDIA_TYPE)
    changelog = CHANGELOG.format(date=formatdate(localtime=True), **facts)
    control = CONTROL.format(
        architecture=architecture,
        glibc=platform.libc_ver()[1],  # a bundle runs only on systems as new as the one that built it
        kibibytes=sum(path.stat().st_size for path in contents.files_in(bundle)) // 1024,
        **facts,
    )
    files = {
        "usr/share/applications/jeux.desktop": entry.encode(),
        "usr/share/icons/hicolor/256x256/apps/jeux.png": (ASSETS / "icon.png").read_bytes(),
        "usr/share/mime/packages/jeux.xml": MEDIA_TYPES.encode(),
        f"{DOCUMENTS}/copyright": COPYRIGHT.encode(),
        f"{DOCUMENTS}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        "usr/share/lintian/overrides/jeux": LINTIAN_OVERRIDES.encode(),
        "DEBIAN/control": control.encode(),
    }
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / HOME / LINUX.program else 0o644)


def maintainer() -> str:
    """Whoever builds it, by Debian's own variables."""
    name, address = os.environ.get("DEBFULLNAME"), os.environ.get("DEBEMAIL")
    return f"{name} <{address}>" if name and address else ANONYMOUS
