"""What copiers and phones make of a page."""

import io
import math
from random import Random

import cv2
import numpy as np
from PIL import Image

from pictures import DPI, PER_MM, Picture, blurred, floats, noise

ORIENTATION = 0x0112


def photocopied(page: Picture, chance: Random) -> Picture:
    """A blank page, with its lines made fatter or thinner, and specks of toner."""
    page = floats(np.clip((blurred(page, chance.uniform(0.6, 1.1)) - chance.uniform(0.42, 0.62)) * 4 + 0.5, 0.08, 1))
    height, width = page.shape
    for _ in range(chance.randrange(60)):
        cv2.circle(page, (chance.randrange(width), chance.randrange(height)), chance.choice([1, 1, 1, 2]), (0.3,), -1)
    return page


def handled(page: Picture, chance: Random) -> Picture:
    """Perhaps with a staple, or a corner folded over its mark."""
    height, width = page.shape
    if chance.random() < 0.3:
        x, y = (round(chance.uniform(5, 12) * PER_MM) for _ in range(2))
        cv2.line(page, (x - 40, y + 45), (x + 45, y - 40), (0.15,), 7, cv2.LINE_AA)
    if chance.random() < 0.15:
        reach = round(chance.uniform(14, 26) * PER_MM)
        corner = np.array([chance.choice([0, width]), chance.choice([0, height])])
        inwards = np.sign(np.array([width, height]) / 2 - corner).astype(int) * reach
        fold = [corner + inwards * (1, 0), corner + inwards * (0, 1)]
        cv2.fillPoly(page, [np.array([*fold, corner + inwards])], (0.88,))
        cv2.fillPoly(page, [np.array([*fold, corner])], (chance.choice([0.1, 0.97]),))
    return page


def as_image(picture: Picture) -> Image.Image:
    return Image.fromarray((np.clip(picture, 0, 1) * 255).astype(np.uint8))


def scanned(page: Picture, chance: Random, dpi: int) -> Image.Image:
    """In grey: skewed, shifted, perhaps shrunk to fit and upside down."""
    height, width = page.shape
    size = (round(width * dpi / DPI), round(height * dpi / DPI))
    shrink = chance.uniform(0.88, 0.97) if chance.random() < 0.4 else 1.0
    turn = chance.gauss(0, 0.8) + chance.choice([0, 0, 180])
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), turn, shrink * dpi / DPI)
    matrix[:, 2] += [
        (new - old) / 2 + chance.uniform(-1.5, 1.5) * dpi / 25.4 for new, old in zip(size, (width, height), strict=True)
    ]
    seen = floats(cv2.warpAffine(blurred(page, max(0.45 * DPI / dpi, 0.5)), matrix, size, borderValue=(1.0,)))
    return as_image(
        floats(seen * chance.uniform(0.88, 1.02) + noise(chance, size[1], size[0]) * chance.uniform(0.003, 0.025))
    )


def black_and_white(image: Image.Image, chance: Random) -> Image.Image:
    if chance.random() < 0.25:
        return image.point(lambda grey: min(255, round(grey * 1.1))).convert("1")
    threshold = chance.uniform(0.68, 0.8) * float(np.median(np.asarray(image)[::8, ::8]))
    return image.point(lambda grey: 255 * (grey > threshold)).convert("1")


def light(chance: Random, height: int, width: int) -> Picture:
    """Uneven, and often with the edge of a shadow across it."""
    y, x = np.mgrid[0 : 1 : height // 8 * 1j, 0 : 1 : width // 8 * 1j]
    brightness = (
        chance.uniform(0.72, 0.98)
        - chance.uniform(0, 0.5) * ((x - chance.random()) ** 2 + (y - chance.random()) ** 2) / 2
    )
    if chance.random() < 0.6:
        angle = chance.uniform(0, math.tau)
        across = (x - 0.5) * math.cos(angle) + (y - 0.5) * math.sin(angle) - chance.uniform(-0.2, 0.3)
        brightness *= 1 - chance.uniform(0.2, 0.5) * (1 + np.tanh(across / chance.uniform(0.004, 0.05))) / 2
    return floats(cv2.resize(floats(brightness), (width, height)))


def photographed(page: Picture, chance: Random) -> bytes:
    """A JPEG of the page on a desk: in perspective, curled, shadowed, and turned by its EXIF tag."""
    height, width = page.shape
    wide, tall = chance.choice([(1536, 2048), (1920, 2560), (3024, 4032)])
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    zoom = chance.uniform(0.72, 0.88) * wide / width
    turned = cv2.getRotationMatrix2D((0, 0), chance.gauss(0, 3) + chance.choice([0, 0, 0, 180]), zoom)[:, :2]
    seen = (corners - (width / 2, height / 2)) @ turned.T + (wide / 2, tall / 2)
    seen += [[chance.uniform(-0.05, 0.05) * wide for _ in range(2)] for _ in range(4)]
    grid = np.stack(np.meshgrid(np.arange(4, wide, 8) - 0.5, np.arange(4, tall, 8) - 0.5), axis=-1).astype(np.float32)
    source = floats(cv2.perspectiveTransform(grid, cv2.getPerspectiveTransform(floats(seen), corners)))
    across = source[..., 0] / width
    down = source[..., 1] / height
    source[..., 1] += (
        chance.uniform(-2.5, 2.5) * PER_MM * np.sin(math.pi * across * chance.uniform(0.8, 1.3)) * (0.4 + 0.6 * down)
    )
    source[..., 0] += (
        chance.uniform(-2, 2) * PER_MM * np.sin(math.pi * down * chance.uniform(0.8, 1.4) + chance.uniform(-0.4, 0.4))
    )
    sharp = blurred(page, max(0.4 / zoom, 0.4))
    xs, ys = (cv2.resize(source[..., axis], (wide, tall)) for axis in range(2))
    photo = floats(cv2.remap(sharp, xs, ys, cv2.INTER_LINEAR, borderValue=(chance.uniform(0.15, 0.8),)))
    photo = blurred(photo, chance.uniform(0.06, 0.17) * PER_MM * zoom) * 0.92 + 0.08
    image = as_image(
        floats(photo * light(chance, tall, wide) + noise(chance, tall, wide) * chance.uniform(0.005, 0.025))
    )
    exif = Image.Exif()
    if chance.random() < 0.6:
        image = image.transpose(Image.Transpose.ROTATE_90)
        exif[ORIENTATION] = 6
    saved = io.BytesIO()
    image.convert("RGB").save(saved, "JPEG", quality=chance.randint(70, 90), exif=exif)
    return saved.getvalue()
