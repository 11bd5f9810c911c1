"""The fonts that the pages name."""

from ..dev import FONTS

TEXT = [family for families in FONTS.values() for family in families if "Emoji" not in family]
MONOSPACE = [family for family in TEXT if "Mono" in family]
