"""What the fireproof are wrapped in."""
from art.materials import Material

FOIL = Material("#c8d8e8", "#8498b4", 0.9, 0.3, 2.6, metal=0.45)
