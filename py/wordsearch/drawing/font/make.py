"""Write letters.ttf, a part of DejaVu Sans 2.37, and the table of its glyphs and their widths.

apt-get install fonts-dejavu-core && pip install fonttools && python3 make.py
"""

import json
from pathlib import Path

from fontTools import subset

WHOLE = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
LATIN = "20-7E,A0-36F,1E00-1EFF"
GREEK_AND_CYRILLIC = "370-52F,1F00-1FFF"
SIGNS = "2010-2027,2039,203A,20AC,2116,2122,2190-2199,2212,2605,2665"
EM = 1000


def main() -> None:
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "MATH", "FFTM"]
    font, cutter = subset.load_font(WHOLE, options), subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(f"{LATIN},{GREEK_AND_CYRILLIC},{SIGNS}"))
    cutter.subset(font)
    subset.save_font(font, Path(__file__).with_name("letters.ttf"), options)
    scale = EM / font["head"].unitsPerEm
    table = {
        chr(code): [font.getGlyphID(name), round(font["hmtx"][name][0] * scale)]
        for code, name in sorted(font.getBestCmap().items())
    }
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    Path(__file__).with_name("letters.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
