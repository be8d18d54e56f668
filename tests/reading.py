"""What the tests of files share."""

import pytest

import jeux
from jeux import formats


def read(folder, name, content):
    """The matches of a file that holds this text or these bytes."""
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return jeux.read(path)


def only(folder, name, content):
    (match,) = read(folder, name, content)
    return match


def refusal(folder, name, content):
    """Why the file, or a game in it, does not open."""
    with pytest.raises(jeux.BadFile) as caught:
        list(read(folder, name, content))
    return str(caught.value)


def there_and_back(match, suffix):
    """A match of the core, written in a format and read again."""
    (back,) = formats.read_pasted(formats.export_text(match, suffix))
    return back
