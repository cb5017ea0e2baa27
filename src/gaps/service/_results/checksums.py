"""Guards a stored text that can be worked out again, so that a damaged one is never believed."""

from zlib import crc32


def with_checksum(text: str) -> str:
    return f"{crc32(text.encode())} {text}"


def checked_text(stored: object) -> str:
    """The text that `with_checksum` was given, or an empty one if it is missing or damaged."""
    checksum, _, text = str(stored).partition(" ")
    return text if checksum == str(crc32(text.encode(errors="replace"))) else ""
