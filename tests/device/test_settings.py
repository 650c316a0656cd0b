import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketrows_core.inputs import Button
from pocketrows_device.cli import main
from pocketrows_device.config import board as boards
from pocketrows_device.config import settings
from pocketrows_device.errors import Refusal
from rig import BOARDS

THEMES = ["colour", "grayscale", "mono"]
CLEAN = """# Café
board = "waveshare-1in3"
theme = "mono"
rotation = 90

[display]
invert = false
reset = "none"
"""


@pytest.fixture
def config(tmp_path, capsys):
    def run(content, saved_as="pocketrows.toml"):
        for old in tmp_path.glob("*.*"):
            old.unlink()
        (tmp_path / saved_as).write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["config", str(tmp_path / "pocketrows.toml")])
        return status, *capsys.readouterr()

    return run


def test_the_boards_are_those_promised():
    promised = """desktop waveshare-1in3 waveshare-1in44 displayhat-mini adafruit-bonnet pitft-28r pitft-28c
        ili9341-xpt2046 gamepi13 gamepi20 waveshare-3in5 framebuffer epaper-2in13-touch epaper-2in9-touch
        epaper-2in7 epaper-4in2"""
    assert set(promised.split()) <= set(BOARDS)


@pytest.mark.parametrize("name", BOARDS)
def test_no_board_claims_a_chip_select_or_a_pin_twice(name):
    pins = [pin for pin, _ in boards.used_pins(settings.load(None, THEMES, name).board)]
    assert len(set(pins)) == len(pins)
    assert not {7, 8} & set(pins)


@pytest.mark.parametrize("name", BOARDS)
def test_what_config_prints_is_a_settings_file_that_prints_the_same(config, name):
    printed = config(f'board = "{name}"\nrotation = 270')
    assert printed[0] == 0
    assert config(printed[1]) == printed


def test_a_hand_wired_build_overrides_the_nearest_board(tmp_path):
    path = tmp_path / "pocketrows.toml"
    lines = 'board = "waveshare-1in3"', "[display]", "dc = 27", "reset = 25", "width = 240", "height = 135"
    path.write_text(
        "\n".join([*lines, "x_offset = 40", "speed_hz = 8_000_000", "[buttons]", "b = [\n12,\n17]"])
    )
    loaded = settings.load(path, THEMES)
    display = loaded.board.display
    assert (display.dc, display.reset, display.height, display.x_offset, display.speed_hz) == (
        27,
        25,
        135,
        40,
        8e6,
    )
    assert (loaded.board.buttons[Button.B], loaded.problems) == ((12, 17), [])


def test_a_board_can_be_a_file_of_ones_own(config, tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/mine.toml").write_bytes(
        (boards.FOLDER / "gamepi13.toml").read_text().encode("utf-16")
    )
    assert "menu = [26, 19]" in config('board = "boards/mine.toml"')[1]


AS_PEOPLE_SAVE_IT = {
    "byte-order mark": b"\xef\xbb\xbf" + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.replace('"mono"', "\u201cmono\u201d").encode("cp1252"),
    "curly quotes": CLEAN.replace('= "', "= \u201c").replace('"\n', "\u201d\n"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "upper case": CLEAN.upper(),
    "stray spaces": CLEAN.replace('"', ' " ').replace("[display]", "  [ display ] "),
    "unquoted": CLEAN.replace('"', ""),
    "quoted numbers": CLEAN.replace("90", '"90"'),
    "an en dash": CLEAN.replace("-", "\u2013"),
    "dotted keys": CLEAN.replace(
        "[display]\ninvert = false\nreset", "display = { invert = false }\ndisplay.reset"
    ),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_like_a_clean_one(config, how):
    clean = config(CLEAN)
    assert clean[0] == 0
    assert config(AS_PEOPLE_SAVE_IT[how]) == clean


def test_notepads_txt_ending_is_found(config):
    assert config(CLEAN, "pocketrows.toml.txt") == config(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n[dispaly]\ndc = 3\nreset = 4", 'line 2: no section is called "dispaly"; did you mean "display"?'),
        ('board = "a\\u0000.toml"', "line 1: no board is called"),
        ('\nbord = "gamepi13"', 'line 2: no setting is called "bord"; did you mean "board"?'),
        (
            'board = "wavshare-1in3"',
            'line 1: no board is called "wavshare-1in3"; did you mean "waveshare-1in3"?',
        ),
        (
            'theme = "greyscale"',
            'line 1: theme is wrong: no theme is called "greyscale"; did you mean "grayscale"?',
        ),
        ("rotation = 45", "line 1: rotation must be one of 0, 90, 180, 270, not 45"),
        (
            '[buttons]\nup = 5\ntheme = "mono"',
            'line 3: "theme" belongs at the top of the file, above [buttons]',
        ),
        ("dc = 5", 'line 1: "dc" belongs under [display]'),
        ('board = "gamepi13"\nboard = "gamepi20"', "line 2: board is already set on line 1"),
        (
            'board = "gamepi13"\n[buttons]\nb = 8',
            "line 3: pin 8 cannot be buttons.b: it is already SPI's chip select",
        ),
        (
            'board = "gamepi13"\n[buttons]\nb = 25\na = 4',
            "line 3: pin 25 cannot be buttons.b: it is already display.dc",
        ),
        ('board = "gamepi13"\n[display]\nwidth = 320', "line 3: 320x240 at offset 0,0 does not fit"),
        ('board = "gamepi13', "line 1: cannot read"),
        ("rotation = " + "[" * 5000, "line 1: cannot read"),
        ("#" * 70_000, "the limit is 65,536 bytes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_refused_with_its_file_line_and_cure(config, text, message):
    status, out, error = config(text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "pocketrows.toml" in error
    assert message in error


def test_a_bad_setting_takes_its_default_and_the_rest_stand(tmp_path):
    path = tmp_path / "pocketrows.toml"
    path.write_text('board = "gamepi13"\nrotation = 45\n[display]\ndc = 5\nspeed_hz = 1000000')
    loaded = settings.load(path, THEMES)
    assert (loaded.board.display.dc, loaded.board.display.speed_hz, len(loaded.problems)) == (25, 1e6, 2)


fragments = st.sampled_from(
    [".".join(key) for key in boards.SCHEMA] + ["board", "theme", "rotation", "[touch]", "[x"]
)
values = st.text(max_size=8) | st.integers(-5, 500).map(str)
values |= st.sampled_from(
    ['"none"', "[1, [2]]", "{}", "{a=1}", "1e99", "0x" + "f" * 5000, "1979-05-27", "gt1151", "4in2-v2"]
)


@given(st.sampled_from(BOARDS), st.lists(st.tuples(fragments, values), max_size=8), st.binary(max_size=6))
def test_fuzzed_settings_give_a_board_or_a_refusal(tmp_path_factory, name, lines, junk):
    path = tmp_path_factory.getbasetemp() / "fuzz.toml"
    path.write_bytes(
        "\n".join([f"board={name}", *(f"{key} = {value}" for key, value in lines)]).encode() + b"\n" + junk
    )
    try:
        loaded = settings.load(path, THEMES)
    except Refusal as refusal:
        assert "fuzz.toml, line" in str(refusal)
    else:
        assert loaded.board.name == name
        assert all("fuzz.toml, line" in problem for problem in loaded.problems)
