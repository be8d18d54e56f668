"""Games in files. The suffix says which format."""

from collections.abc import Sequence
from pathlib import Path

from jeux import catalog
from jeux.core.errors import BadFile
from jeux.core.files import read_bytes, write_whole
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.record import read_record, write_record

OWN_SUFFIX = ".jeux"


def read_matches(path: Path) -> Sequence[AnyMatch]:
    _check_suffix(path)
    return [read_record(read_bytes(path), catalog.rules)]


def write_match(path: Path, match: AnyMatch) -> None:
    _check_suffix(path)
    write_whole(path, write_record(match))


def _check_suffix(path: Path) -> None:
    if path.suffix.lower() != OWN_SUFFIX:
        raise BadFile(_("{name} is not a kind of file that Jeux knows.", name=path.name))
