"""What the tests of files share."""

from contextlib import suppress

import pytest

import jeux
from jeux import formats
from jeux.core.history.annotation import Annotation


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


def open_all(read, source):
    """The games that can be read."""
    opened = []
    with suppress(jeux.BadFile):
        found = read(source)
        for number in range(len(found)):
            with suppress(jeux.BadFile):
                opened.append(found[number])
    return opened


def there_and_back(match, suffix):
    """A match of the core, written in a format and read again."""
    (back,) = formats.read_pasted(formats.export_text(match, suffix))
    return back


def lines(match):
    """Each line of a match's tree from the first move, the main line first."""
    paths = (match.tree.path_to(line.nodes[-1]) for line in match.tree.lines() if line.nodes)
    return [" ".join(match.tree[node].text for node in path) for path in paths]


def annotations(match):
    """What is written about each move, by the moves that lead to it."""
    tree = match.tree
    nodes = (node for line in tree.lines() for node in line.nodes if tree[node].annotation != Annotation())
    return {" ".join(tree[one].text for one in tree.path_to(node)): tree[node].annotation for node in nodes}
