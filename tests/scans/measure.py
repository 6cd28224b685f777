"""Measures how well scans and photos are read: `python measure.py DATA [PAGES] [SEED]`.

docs/scans.md says what DATA holds. `SETWRIGHT` names the program, which should be a release build.
"""

import sys
import tempfile
from pathlib import Path

from capture import black_and_white, photographed, scanned
from pile import Pile
from writers import unseen_writers


def captured(pile: Pile, folder: Path, medium: str) -> Path:
    """A folder with a file for each page. Two scans in five are in black and white."""
    chance = pile.chance
    files = folder / medium
    files.mkdir()
    for number, page in enumerate(pile.pages()):
        if medium == "photos":
            (files / f"{number}.jpg").write_bytes(photographed(page, chance))
        elif chance.random() < 0.4:
            image = black_and_white(scanned(page, chance, chance.choice([200, 200, 300, 300, 300, 600])), chance)
            image.save(files / f"{number}.tif", compression="group4")
        else:
            image = scanned(page, chance, chance.choice([150, 200, 200, 300]))
            image.save(files / f"{number}.jpg", quality=chance.randint(50, 85))
    return files


def main() -> None:
    writers = unseen_writers(Path(sys.argv[1]))
    pages = int(sys.argv[2]) if len(sys.argv) > 2 else 250
    seed = int(sys.argv[3]) if len(sys.argv) > 3 else 1
    for sheet in ["bubbles.yaml", "numbers.yaml"]:
        with tempfile.TemporaryDirectory() as folder:
            pile = Pile(Path(folder), sheet, pages, writers, seed)
            for medium in ["scans", "photos"]:
                for kind, counts in pile.tally(pile.grade(captured(pile, Path(folder), medium))).items():
                    print(f"{medium}, {kind}: {counts.total()} in all; {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
