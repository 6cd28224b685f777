"""Builds a packet, has simulated students answer it, and compares their marks with the truth."""

import csv
import json
import os
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image

from capture import handled, photocopied
from hand import Hand, Spot
from pictures import DPI, Picture, floats
from writers import Writer

HERE = Path(__file__).resolve().parent
PROGRAM = os.environ.get("SETWRIGHT", str(HERE / "../../target/debug/setwright"))


def setwright(*arguments: str | Path) -> str:
    done = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return done.stdout


@dataclass
class Truth:
    kind: str
    text: str
    # `review` for an answer that was spoiled on purpose.
    verdict: str


class Pile:
    def __init__(
        self, folder: Path, sheet: str, students: int, writers: list[Writer], seed: int, flags: Sequence[str] = ()
    ) -> None:
        self.packet = folder / "packet"
        self.writers = writers
        self.chance = Random(seed)
        # By version and label.
        self.truths: dict[tuple[str, str], Truth] = {}
        roster = folder / "roster.txt"
        roster.write_text("".join(f"Student {number}\n" for number in range(1, students + 1)))
        flags = [*flags, "--seed", str(seed), "--format", "pdf"]
        setwright("build", HERE / sheet, "--roster", roster, "--out", self.packet, *flags)
        self.layout = json.loads((self.packet / "keys/layout.json").read_text())["pages"]
        with (self.packet / "keys/key.csv").open(encoding="utf-8-sig") as grid:
            self.keys = {row["version"]: row for row in csv.DictReader(grid)}

    def pages(self) -> Iterator[Picture]:
        """Those that have fields, filled in, in a random order."""
        for page in self.chance.sample(self.layout, len(self.layout)):
            number = str(page["page"])
            stem = self.packet.with_name("page")
            command = ["pdftoppm", "-q", "-gray", "-singlefile", "-r", str(DPI), "-f", number, "-l", number]
            subprocess.run([*command, self.packet / page["file"], stem], check=True)
            paper = floats(np.asarray(Image.open(f"{stem}.pgm"), np.float32) / 255)
            if self.chance.random() < 0.5:
                paper = photocopied(paper, self.chance)
            hand = Hand(paper, self.chance.choice(self.writers), self.chance)
            for field in page["fields"]:
                key = self.keys[page["version"]][field["label"]].lstrip("'")
                spots = [Spot(**spot) for spot in field["spots"]]
                answer = self.choose if field["kind"] == "bubbles" else self.write
                self.truths[page["version"], field["label"]] = answer(hand, spots, key)
            yield handled(paper, self.chance)

    def choose(self, hand: Hand, bubbles: list[Spot], key: str) -> Truth:
        chosen, other = self.chance.sample(bubbles, 2)
        if hand.is_pencil and self.chance.random() < 0.15:
            hand.mark(other, is_erased=True)
        luck = self.chance.random()
        if luck < 0.08:
            return Truth("bubbles", "", "blank")
        hand.mark(chosen)
        if luck < 0.10:
            hand.mark(other)
            return Truth("two marks", "", "review")
        return Truth("bubbles", chosen.value, "correct" if chosen.value == key else "wrong")

    def slip(self, key: str) -> str:
        """A wrong answer that differs in one digit, which is the hardest kind to tell from a misreading."""
        place = self.chance.choice([place for place, character in enumerate(key) if character.isdigit()])
        return key[:place] + self.chance.choice("123456789".replace(key[place], "")) + key[place + 1 :]

    def write(self, hand: Hand, boxes: list[Spot], key: str) -> Truth:
        text = key if self.chance.random() < 0.7 else self.slip(key)
        above, _, below = text.partition("/")
        luck = self.chance.random()
        if luck < 0.05:
            return Truth("numbers", "", "blank")
        if luck < 0.06:
            hand.write(above, [box._replace(x=box.x + boxes[-1].x - boxes[0].x + 9) for box in boxes[:2]])
            return Truth("outside", "", "review")
        if hand.is_pencil and self.chance.random() < 0.08:
            hand.write(self.slip(above), boxes, is_erased=True)
        hand.write(above, boxes)
        hand.write(below, [box for box in boxes if box.value == "denominator"])
        if luck < 0.075:
            hand.cross_out(boxes[: len(above)])
            return Truth("crossed out", "", "review")
        if luck < 0.09:
            changes = zip(above, self.slip(above), boxes, strict=False)
            new, box = next((new, box) for old, new, box in changes if new != old)
            hand.write(new, [box])
            return Truth("overwritten", "", "review")
        return Truth("numbers", text, "correct" if text == key else "wrong")

    def grade(self, *files: Path) -> dict[str, Any]:
        graded: dict[str, Any] = json.loads(
            setwright("grade", self.packet, *files, "--fresh", "--json", "--scores-only")
        )
        return graded

    def tally(self, graded: dict[str, Any]) -> dict[str, Counter[str]]:
        """For each kind of answer: how many were marked truly, marked falsely, sent to review, or lost with their page."""
        marks = {
            (student["version"], label): mark
            for student in graded["students"]
            for label, mark in student["marks"].items()
        }
        counts: dict[str, Counter[str]] = {}
        for place, truth in self.truths.items():
            mark = marks.get(place)
            if mark is None:
                outcome = "page unread"
            elif mark["verdict"] == "review":
                outcome = "review"
            else:
                outcome = "true" if mark["verdict"] == truth.verdict else "false"
            counts.setdefault(truth.kind, Counter())[outcome] += 1
        return counts
