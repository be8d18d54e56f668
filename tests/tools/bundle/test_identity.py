import plistlib

import pytest

import jeux
from jeux import formats
from tools.bundle import identity


@pytest.mark.parametrize(("version", "numbers"), [("1.2.3", (1, 2, 3, 0)), ("2.1rc1", (2, 1, 0, 0))])
def test_windows_gets_four_numbers(version, numbers):
    assert identity.version_numbers(version) == numbers


def test_macos_is_told_the_version_and_the_files_that_jeux_opens():
    plist = plistlib.loads(plistlib.dumps(identity.info_plist()))
    assert plist["CFBundleShortVersionString"] == jeux.__version__
    own, *others = plist["CFBundleDocumentTypes"]
    (declared,) = plist["UTExportedTypeDeclarations"]
    assert own["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    suffixes = [
        *declared["UTTypeTagSpecification"]["public.filename-extension"],
        *(suffix for kind in others for suffix in kind["CFBundleTypeExtensions"]),
    ]
    assert {f".{suffix}" for suffix in suffixes} == set(formats.readable_suffixes()) - {formats.TEXT_SUFFIX}
