"""Screens against pictures that have been looked at. `python make.py references` renews those."""

from PIL import Image, ImageChops

from tools import references

#: Of a channel's 255. Shading is scaled down by Pillow, whose rounding may differ between its versions.
LEEWAY = 8


def differs(name, picture):
    with Image.open(references.FOLDER / name) as reference:
        if reference.size != picture.size:
            return True
        ranges = ImageChops.difference(reference.convert("RGB"), picture).getextrema()
    return any(most > LEEWAY for _, most in ranges)


def test_screens_look_as_they_did(tmp_path):
    drawn = dict(references.pictures())
    assert sorted(drawn) == sorted(path.name for path in references.FOLDER.glob("*.png"))
    changed = [name for name, picture in drawn.items() if differs(name, picture)]
    for name in changed:
        drawn[name].save(tmp_path / name)
    assert changed == [], f"see {tmp_path}; if they are right, run `python make.py references`"
