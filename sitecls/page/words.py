"""Text as the words that models count."""

import re

_WORD = re.compile(r"[^\W_]+|[$€£¥₹©@]")
_FOLD_DIGITS = str.maketrans("123456789", "000000000")
# One table lower-cases ASCII, folds digits and blanks punctuation, several times faster than the pattern.
_ASCII = bytes(
    ord(char.lower().translate(_FOLD_DIGITS) if char.isalnum() or char in "$@" else " ")
    if char.isascii()
    else ord(char)
    for char in map(chr, range(256))
)


def words(text: str) -> list[str]:
    """Lower-case words with every digit as 0, and the few signs that say something.

    >>> words("CS 537: from $12")
    ['cs', '000', 'from', '$', '00']
    """
    folded = text.encode(errors="replace").translate(_ASCII).decode().replace("$", " $ ").replace("@", " @ ")
    if folded.isascii():
        return folded.split()
    found = []
    for word in folded.split():
        if word.isascii():
            found.append(word)
        else:
            found += _WORD.findall(word.lower())
    return found
