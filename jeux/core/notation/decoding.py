"""Bytes into text, for files that do not state their encoding."""

import math
import re
from contextlib import suppress

# Latin-1 is cp1252 for a file that holds one of the five bytes which cp1252 leaves undefined.
SINGLE_BYTE = ["cp1252", "latin_1"]
# UTF-16 counts only with its byte order mark, since any short text can pass for it. With none it is read as
# single bytes, and `tidy` drops the zeros.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", *SINGLE_BYTE]
NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]{2,}")  # ftfy is too slow to be given a whole large file

# Joined files keep their byte order marks, old ones end in Ctrl+Z or padding, and web pages have odd spaces.
TIDYING = {"\r\n": "\n", "\ufeff": "", "\u200b": "", "\x1a": "", "\0": ""}
TIDYING |= dict.fromkeys("\r\f\u2028\u2029", "\n") | dict.fromkeys("\u00a0\u2009\u202f", " ")


def decode(data: bytes) -> str:
    """The text in the likeliest encoding. Empty if none fits."""
    with suppress(UnicodeDecodeError):  # a short text with rare signs would be taken for another encoding
        return data.decode("utf-8-sig")
    # Imported here to keep `import jeux` light.
    from charset_normalizer import from_bytes
    from ftfy import fix_encoding

    # No threshold: move text is so unlike prose that the usual one refuses sound files as noise.
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    if best is None:
        return ""
    if best.encoding in SINGLE_BYTE:
        # Mojibake repair: a collection may be pasted together from UTF-8 and cp1252.
        return NON_ASCII_RUN.sub(lambda run: fix_encoding(run[0]), str(best))
    return str(best)


def tidy(text: str) -> str:
    """Normalise line endings and spaces, and drop invisible characters."""
    for odd, plain in TIDYING.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    return text
