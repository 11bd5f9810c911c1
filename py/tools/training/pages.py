"""Draw a flat piece of a worksheet: grids, lists, clip art and pen marks."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from wordsearch import english
from wordsearch.sources.picture import alphabets as abc

from .fonts import Face, Fonts, Glyph, Pixels

Colour = tuple[int, ...]
Point = tuple[float, float]

HEIGHTS = (7, 8, 9, 10, 12, 14, 17, 20, 24, 29, 35)
_PAIRS = ("Qu", "Qu", "QU", "CH", "Ch", "IJ", "ij", "LL", "Th", "RR", "DD", "Er", "In")
_FOREIGN = [(0x5D0, 27), (0x628, 19), (0x915, 36), (0xE01, 46), (0x3041, 180), (0x4E00, 3000)]
_ALPHABETS = {
    abc.LATIN: 40,
    abc.LATIN * 5 + abc.ACCENTED + "ÁÉÍÓÚÑÄÖÜÃÕÇÊÈÂ": 26,
    abc.GREEK * 4 + abc.GREEK_ACCENTED: 10,
    abc.CYRILLIC * 3 + abc.CYRILLIC_OTHER: 13,
    abc.DIGITS: 7,
    "".join(map(chr, range(0xAC00, 0xD7A4, 7))): 0.6,
} | {"".join(map(chr, range(first, first + count))): 0.6 for first, count in _FOREIGN}


class Label(NamedTuple):
    char: str
    x: float
    y: float
    """The middle of its ink across, and half a capital above the baseline."""
    height: float
    advance: float
    ends_word: bool
    line: int


class Page:
    def __init__(self, fonts: Fonts, rng: Random, side: int, height: int, text: bool) -> None:
        """With `text` it has no grid, and its letters may be kerned or joined."""
        self.fonts, self.rng, self.side, self.text, self.line = fonts, rng, side, text, 0
        self.labels: list[Label] = []
        self.paper, self.pen = self._colours()
        self.pixels: Pixels = np.full((side, side, 3), self.paper, np.uint8)
        cut = rng.randint(side // 4, side * 3 // 4) if rng.random() < 0.5 - text / 4 else side
        upright = rng.random() < 0.5
        for start, end in (0, cut), (cut, side):
            if end > start:
                box = (start, 0, end, side) if upright else (0, start, side, end)
                weights = (5, 4, 1.3) if not text else (0, 0, 1) if start else (0, 1, 0)
                rng.choices([self._grid, self._words, self._clutter], weights)[0](box, height)
                height = rng.choice([h for h in HEIGHTS if 0.6 < h / height < 1.5 and h > 8])

    def _colours(self) -> tuple[Colour, Colour]:
        rng = self.rng
        light = self._any(140, 255) if rng.random() < 0.25 else (rng.randint(225, 255),) * 3
        dark = self._any(0, 150) if rng.random() < 0.25 else (rng.randint(0, 60),) * 3
        if rng.random() < 0.06:
            light, dark = (255, 255, 255), tuple(rng.sample([rng.randint(0, 255), 240, 30], 3))
        if sum(light) - sum(dark) < 150:
            dark = (0, 0, 0)
        return (dark, light) if rng.random() < 0.14 else (light, dark)

    def _any(self, low: int = 0, high: int = 255) -> Colour:
        return tuple(self.rng.randint(low, high) for _ in range(3))

    def _tint(self) -> Colour:
        """A colour on which the pen still shows."""
        return tuple((p + c) // 2 for p, c in zip(self.paper, self._any(), strict=True))

    def _type(self, lower: float) -> tuple[Face, str]:
        """A face, and the letters of one alphabet that it has."""
        letters = self.rng.choices(list(_ALPHABETS), list(_ALPHABETS.values()))[0]
        small = self.rng.random() < lower
        letters = letters.replace("İ", "").lower() if small else letters.replace("ı", "")
        faces = self.fonts.having(letters[0])
        face = self.rng.choices(faces, [face.weight for face in faces])[0]
        return face, "".join(filter(face.files.__contains__, letters))

    def _stamp(self, glyph: Glyph, x: float, y: float, colour: Colour) -> None:
        left, top = round(x) + glyph.left, round(y) + glyph.top
        ink = glyph.ink[max(-top, 0) :, max(-left, 0) :]
        under = self.pixels[max(top, 0) :, max(left, 0) :][: ink.shape[0], : ink.shape[1]]
        alpha = ink[: under.shape[0], : under.shape[1], None] * np.float32(1 / 255)
        under[:] = under + alpha * (np.array(colour, np.float32) - under)

    def _letter(
        self, face: Face, char: str, at: Point, height: int, ink: Colour, end: bool
    ) -> None:
        is_joined = self.text and char == "i" and "ı" in face.files and self._follows("f")
        glyph, (x, y) = face.glyph("ı" if is_joined else char, height), at
        if glyph.ink.any() and -height < x < self.side and 0 < y < self.side + height:
            self._stamp(glyph, x, y, ink)
            middle = round(x) + glyph.left + glyph.ink.shape[1] / 2
            self.labels.append(
                Label(char, middle, round(y) - height / 2, height, glyph.advance, end, self.line)
            )

    def _follows(self, char: str) -> bool:
        return [label.char for label in self.labels[-1:]] == [char] and self.rng.random() < 0.6

    def _kerning(self, char: str, following: str) -> float:
        """How much closer two letters stand, in capitals."""
        is_apt = char in "fTVWYPF" or following in "VWYT" or char + following in ("tt", "ti", "rt")
        return self.rng.uniform(0, 0.13) if self.text and is_apt and following != " " else 0

    def _line(self, points: list[Point], colour: Colour, width: float) -> None:
        fine = (np.array(points) * 8).astype(np.int32)
        cv2.polylines(self.pixels, [fine], False, colour, max(round(width), 1), cv2.LINE_AA, 3)

    def _box(self, x: float, y: float, across: float, down: float, c: Colour, width: int) -> None:
        corners = (round(x), round(y)), (round(x + across), round(y + down))
        cv2.rectangle(self.pixels, *corners, c, width)

    def _grid(self, box: tuple[int, int, int, int], height: int) -> None:
        rng, (face, letters) = self.rng, self._type(lower=0.27)
        packed = rng.random() < 0.12
        across = height * (rng.uniform(0.95, 1.3) if packed else rng.triangular(1.25, 3.6, 1.7))
        down = max(across * rng.choice([1, 1, rng.uniform(0.7, 1.5)]), height * 1.35)
        left = box[0] + (
            rng.uniform(2, 40) if box[0] or rng.random() < 0.5 else -rng.random() * across
        )
        top = box[1] + (
            rng.uniform(2, 40) if box[1] or rng.random() < 0.5 else -rng.random() * down
        )
        cols, rows = int((box[2] - left) / across), int((box[3] - top) / down)
        style = rng.choices(["plain", "ruled", "framed", "tiles", "discs"], [8, 7, 3, 2, 0.6])[0]
        rule, tile = rng.choice([self.pen, self.pen, self._tint(), self._any()]), self._tint()
        width = rng.choice([1, 1, 1, 2, max(height // 6, 1)])
        holes, marked = rng.choice([0, 0, 0, 0.1, 0.4]), rng.choice([0, 0, 0, 0.15])
        shaky, centred = height * rng.choice([0, 0, 0, 0.06]), rng.random() < 0.85
        paired = rng.choice([0, 0, 0, 0.15]) if across > 2 * height else 0
        lift = 0 if packed else rng.uniform(-0.3, 0.3) * (down - height * 1.35)
        cells = [(left + c * across, top + r * down) for r in range(rows) for c in range(cols)]
        inks = {}
        for x, y in cells:
            inks[x, y] = self.pen
            if style == "tiles":
                self._box(x + 1, y + 1, across - 3, down - 3, tile, -1)
            elif style == "discs" and not packed:
                middle, radius = (round(x + across / 2), round(y + down / 2)), min(across, down) / 2
                cv2.circle(
                    self.pixels, middle, int(radius), tile, -1 if width == 1 else 1, cv2.LINE_AA
                )
            if rng.random() < marked:
                fill, inks[x, y] = rng.choice([(self.pen, self.paper), (self._tint(), self.pen)])
                self._box(x, y, across, down, fill, -1)
            if style == "ruled" and not packed:
                self._box(x, y, across, down, rule, width)
        if style == "framed":
            self._box(left - 2, top - 2, cols * across + 4, rows * down + 4, rule, width)
        for x, y in cells:
            if rng.random() >= holes:
                chars = self._cell(face, letters, paired)
                slack = across - sum(face.glyph(char, height).advance for char in chars)
                at = (
                    x + (slack / 2 if centred else (across - height) * 0.3) + rng.gauss(0, shaky),
                    y + (down + height) / 2 + lift + rng.gauss(0, shaky),
                )
                for n, char in enumerate(chars if slack > -0.15 * height else "", 1):
                    self._letter(face, char, at, height, inks[x, y], not packed and n == len(chars))
                    at = at[0] + face.glyph(char, height).advance, at[1]
            elif holes < 0.2 and rng.random() < 0.4:
                self._box(x, y, across, down, rule, -1)
        if cells and rng.random() < 0.5:
            for _ in range(rng.randint(1, 3 + len(cells) // 5)):
                (x, y), n = rng.choice(cells), rng.randint(2, 7)
                dx, dy = rng.choice([(1, 0), (0, 1), (1, 1), (1, -1)])
                x, y = x + across / 2, y + down / 2 + lift
                self._mark((x, y), (x + dx * n * across, y + dy * n * down), height)

    def _cell(self, face: Face, letters: str, paired: float) -> str:
        """A letter or, with the chance `paired`, a tile such as Qu."""
        pair = self.rng.choice(_PAIRS)
        if self.rng.random() < paired and all(char in face.files for char in pair):
            return pair
        return self.rng.choice(letters)

    def _word(self, letters: str, case: int) -> str:
        rng = self.rng
        if letters[0] in "Aa":
            rare = 0.15 * (len(letters) > 26)
            word = "".join(
                rng.choice(letters[-90:]) if rng.random() < rare else char
                for char in rng.choice(english())[: rng.randint(2, 14)]
            )
            if self.text and rng.random() < 0.3:  # narrow letters together are the hardest
                at = rng.choice([0, len(word), rng.randint(0, len(word))])
                word = word[:at] + "".join(rng.choices("filltrmn", k=rng.randint(1, 3))) + word[at:]
        else:
            word = "".join(rng.choices(letters, k=rng.randint(2, 9)))
        return (word.upper(), word.replace("İ", "i").lower(), word.replace("İ", "i").title())[case]

    def _words(self, box: tuple[int, int, int, int], height: int) -> None:
        rng, (face, letters) = self.rng, self._type(lower=0.5)
        case, pitch = rng.choice([0, 0, 1, 2]), height * rng.triangular(1.4, 3, 1.7)
        tracking = height * rng.choice([0, 0, 0, -0.04, 0.05, rng.uniform(0, 0.35)])
        parting = rng.choice(["", "", "", " ", " ", ", ", ", ", " - ", " / "])
        bullet = rng.choice(["", "", "", "", "number", "box", "ring", "dot"])
        ink = (
            self.pen
            if rng.random() < 0.8
            else tuple((p * 2 + c) // 3 for p, c in zip(self.pen, self._any(), strict=True))
        )
        crossed, column = rng.choice([0] * 4 + [0.6]), height * rng.uniform(8, 14)
        if rng.random() < 0.2:
            self._box(
                box[0] + 2,
                box[1] + 2,
                box[2] - box[0] - 4,
                box[3] - box[1] - 4,
                self._tint(),
                rng.choice([-1, 1, 2]),
            )
        y, margin = box[1] + height + rng.uniform(3, pitch), rng.uniform(3, 30)
        while y < box[3] - height * 0.4:
            x = box[0] + margin
            while x < box[2] - height * 2:
                start, text = x, self._word(letters, case)
                if rng.random() < 0.25:
                    text += rng.choice("    -'&") + self._word(letters, case)
                if rng.random() < 0.12:
                    text = rng.choice(["{}:", "{}.", "{}!", "{}?", "({})", "{}."]).format(text)
                if bullet == "number":
                    text = f"{rng.randint(1, 30)}{rng.choice('..)')} {text}"
                elif bullet:
                    x += self._bullet(bullet, x, y, height, ink)
                text = "".join(filter(face.files.__contains__, text + parting))
                for char, following in zip(text, text[1:] + " ", strict=False):
                    advance = face.glyph(char, height).advance
                    if x + advance < box[2] + height * (box[2] == self.side):
                        self._letter(face, char, (x, y), height, ink, following == " ")
                    x += advance + tracking - height * 0.08 * (rng.random() < 0.08)
                    x -= height * self._kerning(char, following)
                if rng.random() < crossed:
                    self._mark((start, y - height / 2), (min(x, box[2]), y - height / 2), height)
                elif rng.random() < 0.03:
                    self._line([(start, y + height / 5), (x, y + height / 5)], ink, height / 12)
                x = x if parting else max(start + column, x + height * 1.5)
            y, self.line = y + pitch, self.line + 1

    def _bullet(self, kind: str, x: float, y: float, height: int, ink: Colour) -> float:
        middle = round(x + height / 2), round(y - height / 2)
        size, room = (
            (self.rng.uniform(0.6, 1.2), self.rng.uniform(0.3, 1)) if self.text else (1, 0.7)
        )
        if kind == "box":
            width = self.rng.choice([1, max(height // 11, 1)]) if self.text else 1
            self._box(x, y - height * (size + 1) / 2, height * size, height * size, ink, width)
        else:
            radius, width = (0.68, 1) if kind == "ring" else (0.2, -1)
            cv2.circle(self.pixels, middle, round(radius * height * size), ink, width, cv2.LINE_AA)
        return height * (max(size, kind != "box") + room)

    def _mark(self, start: Point, end: Point, height: int) -> None:
        """What a solver leaves on a word: highlighter, a ring or a stroke."""
        rng, before = self.rng, self.pixels.copy()
        colour = rng.choice([self._any(), self._any(), (220, 40, 30), (30, 50, 170), (90, 90, 90)])
        a, b = complex(*start), complex(*end)
        kind, shake = rng.random(), height * rng.choice([0, 0.05, 0.12])
        if kind < 0.22:
            self._line([start, end], self._tint(), height * rng.uniform(1.1, 1.7))
            keep = np.minimum if sum(self.paper) > sum(self.pen) else np.maximum
            self.pixels = keep(self.pixels, before)
            return
        path = [a + (b - a) * n / 5 for n in range(6)]
        if kind < 0.47:
            side = (b - a) / (abs(b - a) or 1) * 1j * height * rng.uniform(0.7, 1.05)
            cap = [side * 1j ** (n / 3) for n in range(7)]
            path = [a + p for p in cap] + [b - p for p in cap] + [a + side]
        points = [(p.real + rng.gauss(0, shake), p.imag + rng.gauss(0, shake)) for p in path]
        self._line(points, colour, height * rng.uniform(0.05, 0.24))
        opacity = rng.choice([1, rng.uniform(0.5, 1)])
        self.pixels = cv2.addWeighted(self.pixels, opacity, before, 1 - opacity, 0)

    def _clutter(self, box: tuple[int, int, int, int], height: int) -> None:
        rng, whole = self.rng, self.pixels
        self.pixels = whole.copy()
        for _ in range(rng.randint(2, 12)):
            x, y = rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])
            colour, kind = rng.choice([self.pen, self._any()]), rng.random()
            if kind < 0.55:
                char = chr(rng.randrange(0x1F330, 0x1F4A0))
                if char in self.fonts.clip_art.files:
                    size = rng.choice([16, 28, 50, 90, 150])
                    self._stamp(
                        self.fonts.clip_art.glyph(char, size), x - size / 2, y + size / 2, colour
                    )
            elif kind < 0.7:
                axes = rng.randint(2, 90), rng.randint(2, 60)
                turn, width = rng.uniform(0, 180), rng.choice([-1, -1, 1, 3])
                cv2.ellipse(
                    self.pixels, (int(x), int(y)), axes, turn, 0, 360, colour, width, cv2.LINE_AA
                )
            else:
                points, step = [], complex(rng.gauss(0, 6), rng.gauss(0, 6))
                bend = rng.choice([0, 0.2, 0.6])
                for _ in range(rng.randint(5, 40)):
                    step *= 1j ** rng.gauss(0, bend)
                    x, y = x + step.real, y + step.imag
                    points.append((x, y))
                self._line(points, colour, rng.choice([1, 1, 2, 3, 5]))
        inside = np.s_[box[1] : box[3], box[0] : box[2]]
        whole[inside], self.pixels = self.pixels[inside], whole
