"""Makes the net's examples: characters as pens, copiers and cameras leave them, and things that are none."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Ink = NDArray[np.float32]

# These four are also in src/scan/net.rs and src/scan/glyph.rs. `?` is anything that is no clear character.
CLASSES = "0123456789-./?"
SIDE = 32
FILLED = 26
SMALLEST_MM = 4.0

CANVAS = 80
PIXELS_PER_MM = 7.0
# Training never sees these writers of `numbers`, nor `mnist_test`, so the simulator measures on them.
HELD_OUT = ("0003_CH3M", "0011_CH2F", "0019_US5M", "0023_IT3M", "0028_PL3F")
SHARES = {"mnist_train": 0.44, "numbers": 0.30, "pendigits": 0.13, "optdigits": 0.03, "bhmsds": 0.10}


def floats(image: ArrayLike) -> Ink:
    return np.asarray(image, dtype=np.float32)


def trimmed(image: NDArray[np.uint8]) -> Ink:
    ink = floats(image) / max(float(image.max()), 1.0)
    x, y, width, height = cv2.boundingRect((ink > 0.25).astype(np.uint8))
    return floats(np.pad(ink, 1)[y : y + height + 2, x : x + width + 2])


class Samples:
    def __init__(self, folder: Path, seed: int) -> None:
        self.chance = Random(seed)
        self.grain = floats(np.random.default_rng(seed).normal(size=(512, 512)))
        self.digits: dict[str, list[tuple[Ink, str]]] = {}
        self.symbols: dict[str, list[Ink]] = {}
        for name in SHARES:
            data = np.load(folder / f"{name}.npz")
            kept = ~np.isin(data["writer"], HELD_OUT) if "writer" in data else slice(None)
            for image, label in zip(data["images"][kept], data["labels"][kept], strict=True):
                if label.isdigit():
                    self.digits.setdefault(name, []).append((trimmed(image), str(label)))
                else:
                    self.symbols.setdefault(str(label), []).append(trimmed(image))

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def happens(self, share: float) -> bool:
        return self.chance.random() < share

    def any_digit(self) -> tuple[Ink, str]:
        name = self.chance.choices(list(SHARES), list(SHARES.values()))[0]
        return self.chance.choice(self.digits[name])

    def placed(self, glyph: Ink, size_mm: float, shift_mm: float = 0.0, turn: float = 0.13) -> Ink:
        """The glyph on a canvas, slanted, stretched and turned, with a thinner or a thicker pen."""
        height, width = glyph.shape
        scale = size_mm * PIXELS_PER_MM / max(height, width)
        angle = self.chance.gauss(0, turn)
        turning = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        linear = scale * turning @ np.array([[self.between(0.7, 1.2), self.chance.gauss(0, 0.12)], [0, 1]])
        centre = np.array([CANVAS / 2 + shift_mm * PIXELS_PER_MM, CANVAS / 2 + self.between(-2, 2)])
        matrix = np.column_stack([linear, centre - linear @ np.array([width / 2, height / 2])])
        ink = floats(cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS)))
        is_bold = float(glyph.mean()) > 0.22
        if is_bold and scale > 1.3 and self.happens(0.5):
            return floats(np.clip((ink - self.between(0.4, 0.7)) * 4, 0, 1))
        if not is_bold and self.happens(0.4):
            return floats(cv2.dilate(ink, np.ones((self.chance.randint(2, 3),) * 2, np.uint8)))
        return ink

    def stroke(self, points_mm: list[tuple[float, float]]) -> Ink:
        """A line through points that are measured from the canvas's centre."""
        ink = np.zeros((CANVAS, CANVAS), np.uint8)
        points = ((np.array(points_mm) * PIXELS_PER_MM + CANVAS / 2) * 16).astype(np.int32)
        cv2.polylines(ink, [points], False, (255,), self.chance.choice([1, 2, 2, 3, 3, 4]), cv2.LINE_AA, 4)
        return floats(ink / 255)

    def bar(self, length_mm: float, angle: float, offset_mm: float = 0.0) -> Ink:
        x = length_mm / 2 * np.cos(angle)
        y = length_mm / 2 * np.sin(angle)
        bend = self.chance.gauss(0, 0.03 * length_mm)
        return self.stroke([(-x, y + offset_mm), (bend * np.sin(angle), offset_mm + bend), (x, offset_mm - y)])

    def minus(self) -> Ink:
        if self.happens(0.4):
            return self.placed(self.chance.choice(self.symbols["-"]), self.between(2.2, 6), turn=0.06)
        return self.bar(self.between(1.8, 6), self.chance.gauss(0.03, 0.13))

    def point(self) -> Ink:
        """A decimal point or comma."""
        if self.happens(0.55):
            return self.placed(self.chance.choice(self.symbols["."]), self.between(0.6, 1.8))
        length = self.between(0.8, 2.2)
        return self.stroke([(0, -length / 2), (self.between(0, 0.3), 0), (-self.between(0, 0.5) * length, length / 2)])

    def slash(self) -> Ink:
        if self.happens(0.5):
            return self.placed(self.chance.choice(self.symbols["/"]), self.between(4.5, 8), turn=0.05)
        return self.bar(self.between(5.5, 9), self.between(0.85, 1.2))

    def strikes(self, size_mm: float) -> Ink:
        """What crosses a character out."""
        kind = self.chance.randrange(5)
        length = size_mm * self.between(1.0, 1.5)
        if kind == 0:
            slope = self.between(0.6, 1.1)
            return np.maximum(self.bar(length, slope), self.bar(length, -slope + self.between(-0.2, 0.2)))
        if kind == 1:
            return self.bar(length, self.chance.choice([-1, 1, 1]) * self.between(0.4, 1.0))
        if kind == 2:
            slope = self.between(-0.3, 0.8)
            offsets = np.linspace(-1, 1, self.chance.randint(2, 3)) * self.between(0.4, 1.3)
            return floats(np.max([self.bar(length, slope, offset) for offset in offsets], axis=0))
        if kind == 3:
            return self.bar(max(length, 6.0), self.chance.gauss(0, 0.15), self.between(-0.6, 0.6))
        return self.scribble(size_mm)

    def scribble(self, size_mm: float) -> Ink:
        count = self.chance.randint(6, 16)
        half = size_mm / 2
        if self.happens(0.4):
            return self.stroke([(self.between(-half, half), self.between(-half, half)) for _ in range(count)])
        steps = np.linspace(-half, half, count)
        points = [((-1) ** index * half * self.between(0.5, 1), float(step)) for index, step in enumerate(steps)]
        return self.stroke(points if self.happens(0.5) else [(y, x) for x, y in points])

    def no_character(self, size_mm: float) -> Ink:
        glyph, label = self.any_digit()
        other, other_label = self.any_digit()
        kind = self.chance.random()
        if kind < 0.35 and label != other_label:
            second = self.placed(other, size_mm * self.between(0.85, 1.15), self.chance.gauss(0, 0.4))
            return np.maximum(self.placed(glyph, size_mm), second * np.float32(self.between(0.75, 1)))
        if kind < 0.45:
            apart = self.between(1.2, 2.0)
            size_mm = min(size_mm, 5.0)
            return np.maximum(self.placed(glyph, size_mm, -apart), self.placed(other, size_mm, apart))
        if kind < 0.50:
            return np.maximum(self.placed(glyph, min(size_mm, 5.5), 1.5), np.roll(self.bar(2, 0), -16, axis=1))
        if kind < 0.58:
            # A `z` or a `y` may look just like a 2 or a 4, so they are left out.
            return self.placed(self.chance.choice(self.symbols[self.chance.choice("+xxw")]), size_mm)
        if kind < 0.63:
            return self.scribble(size_mm)
        if kind < 0.65:
            return self.placed(self.chance.choice(self.symbols["."]), self.between(3.2, 7))
        return np.maximum(self.placed(glyph, size_mm), self.strikes(size_mm))

    def written(self) -> tuple[Ink, str]:
        size_mm = self.between(3.6, 8.2)
        kind = self.chance.random()
        if kind < 0.74:
            glyph, label = self.any_digit()
            return self.placed(glyph, size_mm), label
        if kind < 0.77:
            return self.minus(), "-"
        if kind < 0.79:
            return self.point(), "."
        if kind < 0.795:
            return self.slash(), "/"
        return self.no_character(size_mm), "?"

    def noise(self) -> Ink:
        x = self.chance.randrange(512 - CANVAS)
        y = self.chance.randrange(512 - CANVAS)
        return self.grain[y : y + CANVAS, x : x + CANVAS]

    def captured(self, ink: Ink) -> Ink:
        """As a pencil's grain, an erasure, a lens and a copier's threshold change it."""
        if self.happens(0.3):
            ink = floats(ink * np.clip(1 + self.noise() * self.between(0.1, 0.4), 0, 1.3))
        if self.happens(0.06):
            erased = self.placed(self.any_digit()[0], self.between(4, 7))
            ink = np.maximum(ink, erased * np.float32(self.between(0.05, 0.2)))
        ink = floats(cv2.GaussianBlur(ink, (0, 0), self.between(0.4, 1.7)))
        ink = floats(ink / max(float(ink.max()), 0.01) + self.noise() * self.between(0, 0.07))
        if self.happens(0.25):
            ink = floats(cv2.GaussianBlur(floats(ink > self.between(0.25, 0.55)), (0, 0), 0.7))
        return ink

    def framed(self, ink: Ink) -> Ink:
        """As `Glyph::input` gives it to the net, but a little less exactly."""
        x, y, width, height = cv2.boundingRect((ink > 0.35).astype(np.uint8))
        if self.happens(0.1):
            # Taking the printed box away may cut a stroke, or leave a speck.
            edge = self.chance.choice([y + 2, y + height - 5])
            ink[max(edge, 0) : edge + 3] *= 0.2
        if self.happens(0.05):
            speck = (x + self.chance.randint(-4, width + 4), y + self.chance.randint(-4, height + 4))
            cv2.circle(ink, speck, 1, (0.8,), -1)
        span = max(width, height, SMALLEST_MM * PIXELS_PER_MM) * SIDE / FILLED * self.between(0.93, 1.1)
        scale = 2 * SIDE / span
        left = SIDE - scale * (x + width / 2) + self.between(-2, 2)
        top = SIDE - scale * (y + height / 2) + self.between(-2, 2)
        doubled = cv2.warpAffine(ink, np.array([[scale, 0, left], [0, scale, top]]), (2 * SIDE, 2 * SIDE))
        small = floats(cv2.resize(np.maximum(doubled - 0.1, 0), (SIDE, SIDE), interpolation=cv2.INTER_AREA))
        return floats(np.minimum(small / max(float(small.max()), 0.01) * self.between(0.9, 1.2), 1))

    def batch(self, size: int) -> tuple[Ink, NDArray[np.int64]]:
        images = []
        labels = []
        for _ in range(size):
            ink, label = self.written()
            images.append(self.framed(self.captured(ink)))
            labels.append(CLASSES.index(label))
        return np.stack(images)[:, None], np.array(labels)
