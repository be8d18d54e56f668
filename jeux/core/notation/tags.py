"""The tag pairs at the head of a game, such as `[Event "Christmas"]`."""

import re

TAG_NAME = r"[A-Za-z0-9][A-Za-z0-9_+#=:-]*"
TAG_START = rf'\[[ \t]*{TAG_NAME}[ \t]*["“”]'
# People leave quotes unescaped and brackets unclosed, so a value runs to `"]` or to the end of its line.
TAG = re.compile(rf'\[[ \t]*({TAG_NAME})[ \t]*["“”](.*?)(?:(?<!\\)"[ \t]*\]|($))', re.MULTILINE)

# Our own tags
RULES, ENDING = "JeuxRules", "JeuxEnding"

UNKNOWN = "?"
ROSTER = {"Event": UNKNOWN, "Site": UNKNOWN, "Date": "????.??.??", "Round": UNKNOWN}
_UNDERSTOOD = (*ROSTER, "White", "Black", "Result", "SetUp", "FEN", "Variant", "GameType", RULES, ENDING)
_SPELLINGS = {name.lower(): name for name in _UNDERSTOOD}


def read_tag(found: re.Match[str]) -> tuple[str, str]:
    name, value, line_end = found.groups()
    if line_end is not None:
        value = re.sub(r'["“”]$', "", value.rstrip().removesuffix("]").rstrip())
    if "\\" in value:
        value = re.sub(r'\\(["\\])', r"\1", value)
    return _SPELLINGS.get(name.lower(), name), value.strip()


def write_tags(tags: dict[str, str]) -> str:
    named = [name for name in tags if re.fullmatch(TAG_NAME, name)]
    return "".join(f'[{name} "{_escaped(tags[name])}"]\n' for name in named)


def known(tags: dict[str, str], name: str) -> str:
    """The value of a tag, or nothing where it only says that it is unknown, as `????.??.??` does."""
    value = tags.get(name, "")
    return value if value.strip("?.") else ""


def _escaped(value: str) -> str:
    """A value stays on its line and between its quotes, whatever it holds."""
    one_line = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", value)
    return one_line.replace("\\", "\\\\").replace('"', '\\"')
