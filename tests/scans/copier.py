"""Writes PDFs as office copiers do, with each page as one picture."""

import io
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, TiffImagePlugin

BLACK_AND_WHITE = "/ColorSpace /DeviceGray /BitsPerComponent 1"


class Coded(NamedTuple):
    width: int
    height: int
    # The entries of its dictionary that say how it is coded.
    coding: str
    data: bytes


def jpeg(image: Image.Image) -> Coded:
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=60)
    colours = "/DeviceGray" if image.mode == "L" else "/DeviceRGB"
    return Coded(*image.size, f"/ColorSpace {colours} /BitsPerComponent 8 /Filter /DCTDecode", saved.getvalue())


def group_4(image: Image.Image) -> bytes:
    """The one strip of a TIFF."""
    saved = io.BytesIO()
    ImageChops.invert(image).save(saved, "TIFF", compression="group4", strip_size=2**30)
    tags = TiffImagePlugin.TiffImageFile(io.BytesIO(saved.getvalue())).tag_v2
    start = tags[TiffImagePlugin.STRIPOFFSETS][0]
    return saved.getvalue()[start : start + tags[TiffImagePlugin.STRIPBYTECOUNTS][0]]


def ccitt(image: Image.Image, kind: str = BLACK_AND_WHITE) -> Coded:
    settings = f"<< /K -1 /Columns {image.width} /Rows {image.height} >>"
    return Coded(*image.size, f"{kind} /Filter /CCITTFaxDecode /DecodeParms {settings}", group_4(image))


def jbig2(image: Image.Image) -> Coded:
    """A segment that describes the page, and one generic region."""
    page = struct.pack(">IIIIBH", *image.size, 0, 0, 0, 0)
    region = struct.pack(">IIIIBB", *image.size, 0, 0, 0, 1) + group_4(image)
    data = b""
    for number, (kind, body) in enumerate([(48, page), (38, region)]):
        data += struct.pack(">IBBBI", number, kind, 0, 1, len(body)) + body
    return Coded(*image.size, f"{BLACK_AND_WHITE} /Filter /JBIG2Decode", data)


def compact(image: Image.Image) -> list[Coded]:
    """In layers: a coarse background, and a sharp stencil of all that is dark."""
    stencil = image.point(lambda grey: 255 * (grey > 150)).convert("1")
    background = ImageChops.lighter(image, ImageChops.invert(stencil).convert("L"))
    return [jpeg(background.reduce(2)), ccitt(stencil, "/ImageMask true")]


def write_pdf(path: Path, pages: Iterable[list[Coded]]) -> None:
    """Each page is some layers, which all fill it."""
    starts: list[int] = []
    with path.open("wb") as file:

        def add(entries: str, stream: bytes = b"") -> str:
            starts.append(file.tell())
            file.write(f"{len(starts)} 0 obj\n<< {entries} /Length {len(stream)} >>\n".encode())
            file.write(b"stream\n" + stream + b"\nendstream\nendobj\n" if stream else b"endobj\n")
            return f"{len(starts)} 0 R"

        file.write(b"%PDF-1.4\n")
        kids = []
        for layers in pages:
            height = 612 * layers[0].height // layers[0].width
            names = ""
            drawing = f"612 0 0 {height} 0 0 cm"
            for index, layer in enumerate(layers):
                entries = f"/Subtype /Image /Width {layer.width} /Height {layer.height} {layer.coding}"
                names += f"/Layer{index} {add(entries, layer.data)} "
                drawing += f" /Layer{index} Do"
            page = f"/Type /Page /MediaBox [0 0 612 {height}] /Resources << /XObject << {names}>> >>"
            kids.append(add(f"{page} /Contents {add('', drawing.encode())}"))
        tree = add(f"/Type /Pages /Count {len(kids)} /Kids [{' '.join(kids)}]")
        root = add(f"/Type /Catalog /Pages {tree}")
        table = file.tell()
        file.write(f"xref\n0 {len(starts) + 1}\n0000000000 65535 f \n".encode())
        file.write("".join(f"{start:010} 00000 n \n" for start in starts).encode())
        file.write(f"trailer\n<< /Size {len(starts) + 1} /Root {root} >>\nstartxref\n{table}\n%%EOF\n".encode())
