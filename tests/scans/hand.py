"""One simulated student's pen or pencil on one page. Measures are in millimetres."""

import math
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from pictures import PER_MM, Picture, blurred, floats, noise
from writers import Writer

# Of the square around a spot in which a mark is drawn.
SIDE = 200
Points = list[tuple[float, float]]


class Spot(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    value: str = ""


class Hand:
    def __init__(self, page: Picture, writer: Writer, chance: Random) -> None:
        self.page = page
        self.writer = writer
        self.chance = chance
        self.is_pencil = chance.random() < 0.55
        self.darkness = chance.uniform(0.45, 0.75) if self.is_pencil else chance.uniform(0.7, 0.95)
        self.width = chance.uniform(0.35, 0.6)
        self.height = chance.uniform(4.6, 7.2)
        self.style = chance.choice(["fill", "fill", "scribble", "tick", "cross"])

    def shaky(self, mm: float) -> float:
        return self.chance.gauss(0, mm)

    def lines(self, *lines: Points, width: float = 0.0) -> Picture:
        ink = np.zeros((SIDE, SIDE), np.uint8)
        for line in lines:
            points = ((np.array(line) * PER_MM + SIDE / 2) * 16).astype(np.int32)
            cv2.polylines(
                ink, [points], False, (255,), max(round((width or self.width) * PER_MM) - 1, 2), cv2.LINE_AA, 4
            )
        return floats(ink / 255)

    def put(self, ink: Picture, spot: Spot, astray: float, is_erased: bool = False) -> None:
        """Centres some ink on a spot, give or take so much."""
        left = round((spot.x + spot.w / 2 + self.shaky(astray)) * PER_MM) - SIDE // 2
        top = round((spot.y + spot.h / 2 + self.shaky(astray)) * PER_MM) - SIDE // 2
        if self.is_pencil:
            ink = floats(ink * np.clip(1 + 0.18 * noise(self.chance, SIDE, SIDE), 0, 1.25))
        if is_erased:
            ink = floats(blurred(ink, self.chance.uniform(1, 4)) * self.chance.uniform(0.08, 0.28))
        covered = self.page[top : top + SIDE, left : left + SIDE]
        covered *= (
            1 - np.minimum(ink * self.darkness * self.chance.uniform(0.88, 1.05), 1)[: len(covered), : covered.shape[1]]
        )

    def mark(self, bubble: Spot, is_erased: bool = False) -> None:
        size = self.chance.uniform(0.85, 1.3)
        if self.style == "tick":
            lines = [[(-1.5, -0.1), (-0.4 + self.shaky(0.2), 1.4), (2.2, -2.3 + self.shaky(0.4))]]
        elif self.style == "cross":
            lines = [[(-1.9, -1.8 + self.shaky(0.3)), (1.9, 1.9)], [(1.8, -1.9), (-1.9 + self.shaky(0.3), 1.8)]]
        elif self.style == "scribble":
            heights = np.linspace(-1.9, 1.9, self.chance.randint(8, 15))
            lines = [[((-1) ** turn * math.sqrt(4.4 - y * y), y + self.shaky(0.2)) for turn, y in enumerate(heights)]]
            size = self.chance.uniform(0.85, 1.1)
        else:
            lines = [[(0.045 * turn * math.cos(turn), 0.045 * turn * math.sin(turn)) for turn in range(48)]]
            size = self.chance.uniform(0.75, 1.15)
        ink = self.lines(
            *([(x * size, y * size) for x, y in line] for line in lines), width=0.9 * (self.style == "fill")
        )
        self.put(ink, bubble, 0.3, is_erased)

    def character(self, character: str) -> Picture:
        if character == "-":
            half = self.chance.uniform(1.2, 2.3)
            return self.lines([(-half, self.shaky(0.2)), (0, self.shaky(0.1)), (half, self.shaky(0.2))])
        if character == ".":
            return self.lines([(-0.1, 2.2), (0.1, 2.4)], width=self.chance.uniform(0.7, 1.1))
        glyph = self.chance.choice(self.writer[character])
        height, width = glyph.shape
        scale = min(self.height * self.chance.uniform(0.9, 1.1) / height, 6.2 / width) * PER_MM
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), self.shaky(4), scale)
        matrix[:, 2] += (SIDE / 2 - width / 2, SIDE / 2 - height / 2)
        if scale < 1:
            glyph = blurred(glyph, 0.4 / scale)
        return floats(np.clip(cv2.warpAffine(glyph, matrix, (SIDE, SIDE)) * 1.3, 0, 1))

    def write(self, text: str, boxes: list[Spot], is_erased: bool = False) -> None:
        for character, box in zip(text, boxes, strict=False):
            self.put(self.character(character), box, 0.45, is_erased)

    def cross_out(self, boxes: list[Spot]) -> None:
        manner = self.chance.randrange(3)
        for box in boxes:
            if manner == 0:
                ink = self.lines([(-4.2, self.shaky(0.2)), (4.2, self.shaky(0.2))])
            elif manner == 1:
                ink = self.lines(
                    [(-2.8, -3.4), (2.8 + self.shaky(0.4), 3.4)], [(2.8, -3.4), (-2.8, 3.4 + self.shaky(0.4))]
                )
            else:
                ink = self.lines([((-1) ** turn * 2.5 + self.shaky(0.4), turn * 0.7 - 3.2) for turn in range(10)])
            self.put(ink, box, 0.2)
