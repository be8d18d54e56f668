import shutil
import subprocess

import pytest

import jeux
from tools.bundle import debian

pytestmark = pytest.mark.skipif(not debian.can_build(), reason="dpkg-deb is not installed")


@pytest.fixture
def package(tmp_path):
    bundle = tmp_path / "boîte de jeux"
    (bundle / "_internal").mkdir(parents=True)
    (bundle / "LICENSE").touch()
    (bundle / "jeux").write_text("#!/bin/sh\necho started\n")
    (bundle / "_internal" / "library.so.1").touch(mode=0o700)
    (bundle / "_internal" / "library.so").symlink_to("library.so.1")
    return debian.build(bundle, tmp_path)


@pytest.fixture
def root(package, tmp_path):
    subprocess.check_call(["dpkg-deb", "--extract", package, tmp_path / "root"])
    return tmp_path / "root"


def dpkg(*arguments):
    return subprocess.check_output(["dpkg-deb", *arguments], text=True)


def test_it_has_the_apps_version_and_needs_a_c_library_as_new_as_ours(package):
    assert dpkg("--field", package, "Version").strip() == jeux.__version__
    assert dpkg("--field", package, "Depends").startswith("libc6 (>= 2.")


def test_all_is_roots_and_everyone_may_read_it(package):
    entries = {tuple(line.split()[:2]) for line in dpkg("--contents", package).splitlines()}
    assert entries == {
        (mode, "root/root") for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--", "lrwxrwxrwx")
    }


def test_the_menu_entry_leads_to_the_program_its_icon_and_its_file_type(root):
    lines = (root / "usr/share/applications/jeux.desktop").read_text(encoding="utf-8").splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    program, argument = entry["Exec"].split()
    assert (subprocess.check_output([f"{root}{program}"]), argument) == (b"started\n", "%f")
    assert list(root.glob(f"usr/share/icons/hicolor/*/apps/{entry['Icon']}.png"))
    assert entry["MimeType"].rstrip(";") in (root / "usr/share/mime/packages/jeux.xml").read_text()


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="desktop-file-utils is not installed")
def test_the_menu_entry_is_valid(root):
    command = ["desktop-file-validate", root / "usr/share/applications/jeux.desktop"]
    assert subprocess.check_output(command) == b""
