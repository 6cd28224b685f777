"""Fresh printouts are filled in, saved as copiers and phones save them, and graded."""

import io
import struct
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path
from random import Random

from PIL import Image

from capture import black_and_white, photographed, scanned
from copier import ccitt, compact, jbig2, jpeg, write_pdf
from pile import Pile
from writers import drawn_writer

FILL_ORDER = 266
T4_OPTIONS = 292


class Piles(unittest.TestCase):
    def start(self, sheet, students, *flags):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pile = Pile(self.folder, sheet, students, [drawn_writer(Random(1))], 1, flags)
        self.chance = self.pile.chance
        self.pages = list(self.pile.pages())

    def scans(self, dpi):
        return [scanned(page, self.chance, dpi) for page in self.pages]

    def faxes(self, dpi):
        return [black_and_white(scan, self.chance) for scan in self.scans(dpi)]

    def check(self, file, most_reviewed=0.15):
        """Every page is read, no mark is false, and few clear answers are left to the teacher."""
        tally = self.pile.tally(self.pile.grade(file))
        for kind, counts in tally.items():
            self.assertEqual((counts["false"], counts["page unread"]), (0, 0), kind)
        clear = tally.get("bubbles") or tally["numbers"]
        self.assertLessEqual(clear["review"], most_reviewed * clear.total())

    def test_each_coding_of_a_pdf(self):
        self.start("bubbles.yaml", 2)
        back = Image.new("L", (1700, 2200), 247)
        files = {
            "grey": [[jpeg(scan)] for scan in [back, *self.scans(150)]],
            "colour": [[jpeg(scan.convert("RGB").transpose(Image.Transpose.ROTATE_90))] for scan in self.scans(200)],
            "ccitt": [[ccitt(scan)] for scan in self.faxes(600)],
            "jbig2": [[jbig2(scan)] for scan in self.faxes(300)],
            "compact": [compact(scan) for scan in self.scans(200)],
        }
        for name, pages in files.items():
            with self.subTest(name):
                write_pdf(self.folder / f"{name}.pdf", pages)
                self.check(self.folder / f"{name}.pdf", 0.03)

    def test_each_coding_of_a_tiff(self):
        self.start("bubbles.yaml", 2)
        faxes = self.faxes(300)
        greys = self.scans(150)
        codings = [
            (faxes, "group4", {}),
            (faxes, "group4", {FILL_ORDER: 2}),
            (faxes, "group3", {}),
            (faxes, "group3", {T4_OPTIONS: 5}),
            (faxes, "tiff_ccitt", {}),
            (faxes, "packbits", {}),
            (greys, "tiff_lzw", {}),
            ([grey.convert("RGB") for grey in greys], "jpeg", {}),
        ]
        for scans, compression, tags in codings:
            with self.subTest(compression=compression, tags=tags):
                file = self.folder / "scan.tif"
                scans[0].save(file, save_all=True, append_images=scans[1:], compression=compression, tiffinfo=tags)
                self.check(file, 0.03)

    def test_a_zip_of_photos_of_numbers(self):
        self.start("numbers.yaml", 4)
        with zipfile.ZipFile(self.folder / "photos.zip", "w") as archive:
            for number, page in enumerate(self.pages):
                archive.writestr(f"Camera/IMG_{number}.JPG", photographed(page, self.chance))
                archive.writestr(f"__MACOSX/Camera/._IMG_{number}.JPG", b"\0\5\26\7")
        self.check(self.folder / "photos.zip")

    def test_each_layout(self):
        for flags in [("--paper", "a4", "--columns", "2"), ("--large-print",), ("--answer-sheet",)]:
            with self.subTest(flags):
                self.start("numbers.yaml", 2, *flags)
                write_pdf(self.folder / "scan.pdf", [[jpeg(scan)] for scan in self.scans(200)])
                self.check(self.folder / "scan.pdf")

    def test_limits_are_met_before_any_page_is_decoded(self):
        self.start("numbers.yaml", 1)
        write_pdf(self.folder / "long.pdf", [[jpeg(Image.new("L", (8, 8)))]] * 5001)
        with self.assertRaisesRegex(RuntimeError, "more than 5,000 pages"):
            self.pile.grade(self.folder / "long.pdf")

        saved = io.BytesIO()
        Image.new("1", (8, 8)).save(saved, "PNG")
        png = saved.getvalue()
        header = b"IHDR" + struct.pack(">II", 10_000, 9_000) + png[24:29]
        (self.folder / "huge.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
        self.assertIn("the most is 80 million", str(self.pile.grade(self.folder / "huge.png")["notes"]))
