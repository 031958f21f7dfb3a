"""The text of a file, whichever program saved it."""

from __future__ import annotations

import json
import re
import sys

from pyrules.errors import InputError, Problem

STANDARD_INPUT = "-"
LARGEST_FILE_MB = 10

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0e-\x1f]")


def file_label(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def read_text(path: str, file: str) -> str:
    """The decoded text, with plain newlines. `file` is what messages call it."""

    def refuse(message: str) -> InputError:
        return InputError([Problem(message, file)])

    limit = LARGEST_FILE_MB * 1_000_000
    try:
        if path == STANDARD_INPUT:
            if sys.stdin is None:
                raise refuse("It is closed.")
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as stream:
                data = stream.read(limit + 1)
    except OSError as error:
        raise refuse(f"Cannot read the file: {error.strerror or error}.") from None
    if len(data) > limit:
        raise refuse(f"The file is over the limit of {LARGEST_FILE_MB} MB. Split it up.")
    text = decode(data)
    # Text copied from a web page has no-break spaces, which neither YAML nor ASP takes for spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    if control := _CONTROL_CHARACTER.search(text):
        message = (
            f"This holds the control character U+{ord(control[0]):04X}. Remove it or, if this is "
            "a binary file, save it as plain text."
        )
        raise InputError([Problem(message, file, text.count("\n", 0, control.start()) + 1)])
    return text


def decode(data: bytes) -> str:
    """Any bytes give some text, so a binary file shows itself by its control characters."""
    from charset_normalizer import from_bytes

    # The first of these that fits. Left to guess, it misreads a short file with one accent.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "mac_roman"]
    return str(
        from_bytes(
            data,
            cp_isolation=encodings,
            steps=1,
            chunk_size=1,
            threshold=99,
            language_threshold=2,
            preemptive_behaviour=False,
        ).best()
    )
