"""The LCD boards' glass, written down a second time."""

import random

from PIL import Image

from pocketrows_device.simulator.chips.lcd import Glass

Flip = Image.Transpose
SQUARE, WHOLE = (0, 0, 240, 240), (0, 0, 240, 320)
#: Each board's glass, worked out from its vendor's driver and not from its board file.
GLASSES = {
    "waveshare-1in3": Glass((240, 320), SQUARE, (Flip.ROTATE_90,), inverted=True, bgr=False),
    "waveshare-1in44": Glass((132, 132), (2, 1, 130, 129), (Flip.ROTATE_90,), inverted=False, bgr=True),
    "displayhat-mini": Glass((240, 320), WHOLE, (Flip.ROTATE_270,), inverted=True, bgr=False),
    "adafruit-bonnet": Glass((240, 320), SQUARE, (), inverted=True, bgr=False),
    "gamepi13": Glass((240, 320), SQUARE, (), inverted=True, bgr=False),
    "gamepi20": Glass((240, 320), WHOLE, (Flip.ROTATE_270,), inverted=True, bgr=False),
    "pitft-28r": Glass((240, 320), WHOLE, (Flip.TRANSPOSE,), inverted=False, bgr=True),
    "pitft-28c": Glass((240, 320), WHOLE, (Flip.TRANSPOSE,), inverted=False, bgr=True),
    "ili9341-xpt2046": Glass((240, 320), WHOLE, (Flip.TRANSPOSE,), inverted=False, bgr=True),
    "waveshare-3in5": Glass((320, 480), (0, 0, 320, 480), (Flip.TRANSPOSE,), inverted=False, bgr=True),
}


def noise(size, seed=1):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
