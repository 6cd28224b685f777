"""Makes the benchmark's PDFs: `python stack.py SHEET FOLDER PAGES...`.

A class of 100 answers the sheet, and its pages are scanned anew as often as it takes.
"""

import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random

from capture import scanned
from copier import jpeg, write_pdf
from pile import Pile
from writers import drawn_writer


def main() -> None:
    folder = Path(sys.argv[2])
    pile = Pile(folder, sys.argv[1], 100, [drawn_writer(Random(1))], 1)
    pages = list(pile.pages())
    for count in sys.argv[3:]:
        scans = ([jpeg(scanned(page, pile.chance, 200))] for page in islice(cycle(pages), int(count)))
        write_pdf(folder / f"{count}.pdf", scans)


if __name__ == "__main__":
    main()
