"""Where two scenes differ. This is the only place that knows what needs repainting."""

from itertools import compress, count
from operator import ne

from pocketrows_core.geometry import Rect
from pocketrows_core.scene import Scene

#: Starting on one more area takes about as long as repainting this many pixels.
AREA_COST = 400


def between(old: Scene, new: Scene) -> set[Rect]:
    # Most of a scene is the very same objects as before, which compare far faster than they hash.
    alike = min(len(old), len(new))
    head = next(compress(count(), map(ne, old, new)), alike)
    tail = min(alike - head, next(compress(count(), map(ne, reversed(old), reversed(new))), alike))
    before = [item[:2] for item in old[head : len(old) - tail] if item[1]]
    after = [item[:2] for item in new[head : len(new) - tail] if item[1]]
    differing = set(before).symmetric_difference(after)
    changed = {rect for rect, _ in differing}
    if len(differing) == len(before) + len(after):
        return changed
    before = [item for item in before if item not in differing]
    after = [item for item in after if item not in differing]
    if len(before) != len(after):
        return changed.union(rect for rect, _ in before)
    # Items that stay can still change places in the stack.
    return changed.union(*((was[0], now[0]) for was, now in zip(before, after, strict=True) if was != now))


def merged(rects: list[Rect]) -> list[Rect]:
    """Joins rectangles wherever that repaints few more pixels than keeping them apart."""
    kept: list[tuple[int, int, int, int]] = []
    # Largest first, so that the many items of a changed screen fall straight into its backdrop.
    for _, (left, top, right, bottom) in sorted((-rect.area, rect.box) for rect in rects):
        index = 0
        while index < len(kept):
            x, y, x_end, y_end = kept[index]
            apart = (right - left) * (bottom - top) + (x_end - x) * (y_end - y)
            x, y, x_end, y_end = min(x, left), min(y, top), max(x_end, right), max(y_end, bottom)
            if (x_end - x) * (y_end - y) <= apart + AREA_COST:
                del kept[index]
                left, top, right, bottom, index = x, y, x_end, y_end, 0
            else:
                index += 1
        kept.append((left, top, right, bottom))
    return [Rect(left, top, right - left, bottom - top) for left, top, right, bottom in kept]
