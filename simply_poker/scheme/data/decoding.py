"""The one place where bytes become text."""

import io
from typing import TextIO

import webencodings

LOST = "\ufffd"
"""This stands where the bytes were no letter. It matters only outside a comment."""


def text_in(file: io.BufferedReader, newline: str | None = None) -> TextIO:
    """A byte-order mark is followed. Without one it is UTF-8, since we never guess."""
    _, encoding = webencodings.decode(file.peek(3)[:3], "utf-8")
    codec = "utf-8-sig" if encoding.name == "utf-8" else "utf-16"  # Each drops the mark.
    return io.TextIOWrapper(file, codec, "replace", newline)


def decoded(data: bytes, newline: str | None = None) -> str:
    return text_in(io.BufferedReader(io.BytesIO(data)), newline).read()
