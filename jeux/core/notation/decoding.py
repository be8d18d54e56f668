"""The text of a file whose encoding nobody states."""

import codecs
import re

# UTF-32 comes first, as its mark begins with that of UTF-16.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
SAMPLE = 1024  # bytes
STRAY_BYTES = re.compile("[\udc80-\udcff]+")  # as `surrogateescape` leaves them

# Files that were joined keep their marks, old ones end in Ctrl+Z or padding, and web pages have odd spaces.
TIDYING = {"\r\n": "\n", "\ufeff": "", "\u200b": "", "\x1a": "", "\0": ""}
TIDYING |= dict.fromkeys("\r\f\u2028\u2029", "\n") | dict.fromkeys("\u00a0\u2009\u202f", " ")


def decode(data: bytes) -> str:
    wide = _wide_encoding(data[:SAMPLE])
    if wide:
        return data.decode(wide, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Collections are pasted together from UTF-8 and Latin-1, so each stray byte is judged by itself.
        return STRAY_BYTES.sub(_as_latin, data.decode(errors="surrogateescape"))


def tidy(text: str) -> str:
    """One kind of line ending and of space, and nothing invisible."""
    for odd, plain in TIDYING.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    return text


def _wide_encoding(sample: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if sample.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero that goes with each Latin letter.
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _as_latin(stray: re.Match[str]) -> str:
    """Windows' Latin-1, which adds œ and curly quotes to the standard's."""
    return stray[0].encode(errors="surrogateescape").decode("cp1252", "replace")
