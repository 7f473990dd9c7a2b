"""The table's cloths: tiles of light and shade that repeat without a seam, over any colour."""

from __future__ import annotations

import math
import struct
import zlib
from random import Random

from builder.paths import STAGING

_SIDE = 240
_STEPS = 3
"""How many levels there are of light, and of shade. Few levels make a small file."""

Relief = list[list[float]]


def _felt(random: Random) -> Relief:
    """Short curled fibres, matted together."""
    relief = [[random.gauss(0, 0.45) for _ in range(_SIDE)] for _ in range(_SIDE)]
    for _ in range(_SIDE**2 // 14):
        x, y = random.uniform(0, _SIDE), random.uniform(0, _SIDE)
        heading, curl = random.uniform(0, math.tau), random.gauss(0, 0.12)
        light = random.gauss(0, 0.85)
        for _ in range(random.randint(5, 20)):
            relief[int(y % _SIDE) % _SIDE][int(x % _SIDE) % _SIDE] += light
            x, y, heading = x + math.cos(heading), y + math.sin(heading), heading + curl
    return relief


def _thread(random: Random) -> list[float]:
    """How light it is along its length, as it thickens and thins."""
    tone = random.gauss(0, 0.5)
    waves = [(turns, random.uniform(0, math.tau)) for turns in random.sample(range(1, 12), 4)]
    return [
        tone + sum(0.4 * math.sin(math.tau * turns * at / _SIDE + phase) for turns, phase in waves)
        for at in range(_SIDE)
    ]


def _linen(random: Random) -> Relief:
    """A plain weave, of threads two pixels wide."""
    warp, weft = ([_thread(random) for _ in range(_SIDE // 2)] for _ in range(2))

    def light(x: int, y: int) -> float:
        is_warp_over = (x // 2 + y // 2) % 2
        over, under = (warp[x // 2][y], weft[y // 2][x])[:: 1 if is_warp_over else -1]
        return over + 0.5 * under + (0.5 if is_warp_over else -0.5)

    return [[light(x, y) for x in range(_SIDE)] for y in range(_SIDE)]


def _chunk(name: bytes, content: bytes) -> bytes:
    body = name + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


def _png(relief: Relief, *, shade: int, light: int) -> bytes:
    """Black and white, of which each level is `shade` or `light` 255ths more opaque."""
    levels = range(-_STEPS, _STEPS + 1)
    rows = b"".join(
        b"\0" + bytes(max(-_STEPS, min(_STEPS, round(value))) + _STEPS for value in row)
        for row in relief
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        _chunk(name, content)
        for name, content in {
            b"IHDR": struct.pack(">2I5B", _SIDE, _SIDE, 8, 3, 0, 0, 0),
            b"PLTE": b"".join(bytes([255 * (level > 0)] * 3) for level in levels),
            b"tRNS": bytes(max(level * light, -level * shade) for level in levels),
            b"IDAT": zlib.compress(rows, 9),
            b"IEND": b"",
        }.items()
    )


def write_cloths() -> None:
    (STAGING / "felt.png").write_bytes(_png(_felt(Random(13)), shade=16, light=7))
    (STAGING / "linen.png").write_bytes(_png(_linen(Random(13)), shade=6, light=15))
