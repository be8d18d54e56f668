import subprocess
import sys
from pathlib import Path

import pytest

from jeux.core.assets import ASSETS
from jeux.ui.gfx.typography import Face
from tools import ROOT
from tools.bundle import LINUX, WINDOWS, contents

# None in `sys.modules` makes an import fail, as it would in the bundle.
WITHOUT_THE_EXCLUDED = """
import sys
sys.modules.update(dict.fromkeys({excluded!r}))
import ast, importlib, pathlib
for path in pathlib.Path("jeux").rglob("*.py"):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module]
            for name in names:
                try:
                    importlib.import_module(name)
                except ImportError as error:
                    if error.name in sys.modules:  # or else it belongs to another system
                        raise
import charset_normalizer, ftfy
assert ftfy.fix_encoding("H\\xc3\\xa9") == "H\\xe9"
assert charset_normalizer.from_bytes(b"\\xd8\\xe0\\xf5\\xec\\xe0\\xf2\\xfb").best()
"""


def test_all_that_the_app_imports_even_lazily_does_without_the_excluded_modules():
    script = WITHOUT_THE_EXCLUDED.format(excluded=contents.excluded_modules())
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr


def test_the_developers_libraries_are_excluded_and_the_apps_are_not():
    excluded = set(contents.excluded_modules())
    assert excluded >= {"tkinter", "PIL", "pytest", "hypothesis", "psutil"}
    assert excluded.isdisjoint({"jeux", "pygame", "numpy", "cffi", "_cffi_backend", "bgbot_cpp"})


def test_every_asset_is_shipped_but_the_icons_of_other_systems():
    left_out = set(contents.files_in(ASSETS)) - set(contents.data_files(WINDOWS))
    assert left_out == {ASSETS / "icon.icns"}


def test_only_the_faces_that_are_used_are_shipped():
    fonts = [place for place in contents.data_files(LINUX).values() if place.suffix in (".ttf", ".otf")]
    assert len(fonts) == len(Face)
    assert Path("font_source_sans_pro/files/SourceSansPro-Regular.ttf") in fonts


@pytest.mark.parametrize(
    ("path", "is_unused"),
    [("pygame/SDL2.dll", True), ("SDL2.dll", False), ("libtiff-5.dll", True), ("libwebp-7.dll", False)],
)
def test_what_is_unused(path, is_unused):
    assert contents.is_unused(path) == is_unused


@pytest.fixture
def bundle(tmp_path):
    for place in contents.data_files(LINUX).values():
        (tmp_path / "_internal" / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "_internal" / place).touch()
    assert contents.audit(tmp_path, LINUX) == []
    return tmp_path


def test_the_audit_misses_an_asset(bundle):
    lost = Path("jeux/assets/endgames/checkers-free.npz")
    (bundle / "_internal" / lost).unlink()
    assert contents.audit(bundle, LINUX) == [f"{lost} is missing."]


def test_the_audit_notices_too_many_files(bundle):
    for number in range(contents.MOST_FILES):
        (bundle / f"{number}.tcl").touch()
    (fault,) = contents.audit(bundle, LINUX)
    assert f"files, which is more than {contents.MOST_FILES}" in fault


def test_the_audit_notices_too_many_megabytes(bundle, monkeypatch):
    monkeypatch.setattr(contents, "MOST_MEGABYTES", 1)
    (bundle / "libcrypto.so").write_bytes(bytes(2 * contents.MEGABYTE))
    assert contents.audit(bundle, LINUX) == ["It takes 2 MB, which is more than 1."]
