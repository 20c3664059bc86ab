"""Low and Slow. A twelve-bar swamp blues: the harmonica asks, and the riff answers with its mouth full."""

from ..drums import BACKBEAT, BUILD, LONG_RUN, TOM_RUN
from ..figures import HELD
from ..guests.instruments import DRAWBAR_ORGAN, HARMONICA, SLIDE_GUITAR, STEEL_GUITAR
from ..guests.piece import GuestPiece
from ..score import Section

RIFF = """
e2:3 e2.:1 g2:2 e2.:1 a2:2 bb2:1 a2:2 g2 d2 | e2:3 e2.:1 -:2 e2.:1 d3:3 b2:2 a2:1 g2:3
"""
RIFF_ON_A = """
a2:3 a2.:1 c3:2 a2.:1 d3:2 eb3:1 d3:2 c3 g2 | a2:3 a2.:1 -:2 a2.:1 g2:3 a2:2 g2:1 f#2:3
"""
TURNAROUND = """
c2:6 c2.:2 c2:8 | b1:6 b1.:2 b1:8 | e2:3 e2.:1 d3:4 c#3 c3 | b2:4 -:2 b1:10
"""
ANSWERS = """
e2:4 -:12 | -:6 e2.:1 d3:3 b2:2 a2:1 g2:3 | e2:4 -:12 | -:4 g2:2 e2.:1 a2:2 bb2:1 a2:2 g2 g#2
a2:4 -:12 | -:6 a2.:1 g2:3 a2:2 g2:1 f#2:3 | e2:4 -:12 | -:6 e2.:1 d3:3 b2:2 a2:1 g2:3
"""
VERSE = """
-:2 b4:1 d5 /e5:4 g5:2 e5:1 d5:2 b4:1 d5:2 | /e5:6 -:10 | -:2 b4:1 d5 /e5:4 bb4:2 a4:1 g4:2 a4:1 g4:2 | e4:4 -:12
-:2 e5:1 g5 /a5:4 g5:2 e5:1 d5:2 c#5:1 d5:2 | /e5:6 -:10 | -:2 b4:1 d5 /e5:4 bb4:2 a4:1 g4:2 a4:1 g4:2 | e4:6 -:10
/g5:6 e5:2 c5:3 bb4:1 c5:2 e5 | /f#5:6 d#5:2 b4:3 a4:1 b4:4 | /e5:3 d5:1 b4:2 a4:1 g4:3 e4:6 | -:4 f#4:2 a4 /b4:8
"""
SOLO = """
/b5:8 a5:1 g5 e5:2 g5:1 e5:3 | /g5:2 e5:1 /g5:2 e5:1 /g5:2 e5:1 d5 b4:2 -:4
e5:1 g5 a5 bb5 /b5:4 d6:2 b5:1 a5:2 g5:1 e5:2 | /g5:3 e5:7 -:2 d5:1 e5 g5:2
/a5:8 g5:1 a5 g5 e5 c#5:2 e5 | /a5:2 g5:1 /a5:2 g5:1 /a5:2 g5:1 e5 d5:2 -:4
/e5:4 g5:1 e5 d5 b4 d5 b4 a4 g4 a4 bb4 b4:2 | /e5:10 -:2 b4:1 d5 e5:2
/g5:4 bb5:3 g5:1 e5:2 g5 c5:4 | /f#5:4 a5:3 f#5:1 d#5:2 f#5 b4:4 | e5:1 g5 e5 d5 b4:2 a4:1 g4:3 /e4:6 | -:6 /b4:10
"""
SMOKE = "/b4:6 /d5:2 /e5:8 | /g4:4 /a4:2 g4 /e4:8 | /bb4:6 /c5:2 /g5:8 | /f#5:6 /d#5:2 /b4:8"
THUMB = "1:2 8:1 5:2 8:1 10:2 1 8:1 5:2 10:1 8:2"
EMBERS = "x......."
PORCH = dict(kick="X.....xx ..x.....", clap=BACKBEAT, shaker="Xoxo", chain="........ ....x...", embers=EMBERS)
SWAMP = dict(kick="X..x...x ..x..x..", snare="....X..o .o..X..o", hat="Xoxo", tambourine=BACKBEAT,
             sizzle="." * 24 + "x.......")

verse = Section("verse", 12, "Em Em Em Em A7 A7 Em Em C7 B7 Em B7", PORCH, TOM_RUN, riff=ANSWERS + TURNAROUND,
                bass=2 * RIFF + RIFF_ON_A + RIFF + TURNAROUND, lead=VERSE, arp=THUMB)

PIECE = GuestPiece("E minor", 80, swing=0.3, lead=HARMONICA, second=SLIDE_GUITAR, pad=DRAWBAR_ORGAN, arp=STEEL_GUITAR,
                   sections=[
                       Section("kindling", 4, "Em", SWAMP, TOM_RUN, riff=RIFF, opens=True),
                       verse,
                       Section("smoulder", 4, "Em Em C7 B7", dict(heart="X..x....", embers=EMBERS), BUILD,
                               bass="1:16", second=SMOKE, pad=HELD, rises=True),
                       verse.but("grease fire", beat=SWAMP, fill=LONG_RUN,
                                 riff=verse.bass, lead=SOLO, pad=HELD, arp=None),
                   ])
