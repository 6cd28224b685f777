"""The baseline for marking: math-verify on lines of a key, a tab and an answer, both in LaTeX.

Prints the answers checked in a second, and how many were credited. Start-up is not counted, and
each key is parsed once.
"""

import sys
import time
from pathlib import Path

from math_verify import parse, verify


def main(path: str) -> None:
    pairs = [line.split("\t") for line in Path(path).read_text().splitlines()]
    keys = {key: parse(f"${key}$") for key, _ in pairs}
    start = time.perf_counter()
    credited = sum(verify(keys[key], parse(f"${given}$")) for key, given in pairs)
    print(round(len(pairs) / (time.perf_counter() - start)), credited)


if __name__ == "__main__":
    main(sys.argv[1])
