"""Where simulated students get their handwriting."""

import json
from pathlib import Path
from random import Random

import cv2
import numpy as np

from pictures import Picture, floats

# As in src/scan/training/samples.py, which trains on the others.
HELD_OUT = ("0003_CH3M", "0011_CH2F", "0019_US5M", "0023_IT3M", "0028_PL3F")

# Some ways to write each digit.
Writer = dict[str, list[Picture]]


def trimmed(ink: Picture) -> Picture:
    ink = floats(ink / max(float(ink.max()), 1.0))
    x, y, width, height = cv2.boundingRect((ink > 0.25).astype(np.uint8))
    return floats(np.pad(ink, 1)[y : y + height + 2, x : x + width + 2])


def unseen_writers(folder: Path) -> list[Writer]:
    """Five European writers, and as many mixtures of MNIST's American test writers."""
    numbers = dict(np.load(folder / "numbers.npz"))
    mnist = dict(np.load(folder / "mnist_test.npz"))
    sets = [(numbers, numbers["writer"] == name) for name in HELD_OUT]
    sets += [(mnist, np.arange(len(mnist["labels"])) % 5 == share) for share in range(5)]
    writers = []
    for data, chosen in sets:
        writer: Writer = {}
        for image, label in zip(data["images"][chosen], data["labels"][chosen], strict=True):
            writer.setdefault(str(label), []).append(trimmed(floats(image)))
        # Some writers have no 1 or no 9.
        writers.append(writer)
    return [{digit: writer.get(digit, writers[-1][digit]) for digit in "0123456789"} for writer in writers]


def drawn_writer(chance: Random) -> Writer:
    """The digits of strokes.json, in a shaky hand. It needs no data."""
    strokes = json.loads(Path(__file__).with_name("strokes.json").read_text())

    def drawn(digit: str) -> Picture:
        ink = np.zeros((120, 100), np.uint8)
        for line in strokes[digit]:
            points = np.array([(15 + 0.7 * x + chance.gauss(0, 2), 10 + y + chance.gauss(0, 2)) for x, y in line])
            cv2.polylines(ink, [points.astype(np.int32)], False, (255,), 8, cv2.LINE_AA)
        return trimmed(floats(ink))

    return {digit: [drawn(digit) for _ in range(8)] for digit in "0123456789"}
