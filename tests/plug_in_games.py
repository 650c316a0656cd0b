"""Games from outside the project, for the tests that load and check them."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
#: As the first release's manual gave it. Every release must take it as it is.
LIGHTS_OUT = (ROOT / "tests/fixtures/format-1/lights_out.py").read_text("utf-8")


def lights_out(*changes, name="lamps"):
    """Its text, with each pair of texts exchanged. The name is one that nobody will add to the project."""
    source = LIGHTS_OUT.replace('"lights"', f'"{name}"')
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source
