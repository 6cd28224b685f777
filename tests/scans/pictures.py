"""What the simulator's parts share."""

from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

# From 0 for black to 1 for white; or for ink, from 0 for none to 1 for all that the pen gives.
Picture = NDArray[np.float32]

DPI = 254
PER_MM = 10
GRAIN = np.random.default_rng(7).normal(size=(1024, 1024)).astype(np.float32)


def floats(image: ArrayLike) -> Picture:
    return np.asarray(image, dtype=np.float32)


def blurred(picture: Picture, pixels: float) -> Picture:
    return floats(cv2.GaussianBlur(picture, (0, 0), pixels))


def noise(chance: Random, height: int, width: int) -> Picture:
    x = chance.randrange(1024)
    y = chance.randrange(1024)
    if x + width <= 1024 and y + height <= 1024:
        return GRAIN[y : y + height, x : x + width]
    return floats(np.tile(GRAIN, (height // 1024 + 2, width // 1024 + 2))[y : y + height, x : x + width])
