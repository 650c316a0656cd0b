import gpiozero
import pytest

from pocketrows_device.checkup import Checkup
from pocketrows_device.cli import main
from pocketrows_device.errors import HardwareError
from pocketrows_device.pi import Pi
from pocketrows_device.simulator.virtual_board import VirtualBoard
from rig import setup_for


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: object())
    for name in ("dev/spidev0.0", "dev/spidev0.1", "dev/i2c-1", "dev/gpiochip0", "boot/firmware/config.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def faults(root, name, prepare=lambda wires: None):
    board = setup_for(name).settings.board
    wires = VirtualBoard(board)
    held = prepare(wires)  # noqa: F841 - a pin is released when its device is collected
    return [f"{says}: {cure}" for says, cure in Checkup(board, wires, root).findings() if cure]


def test_a_sound_pi_has_no_faults(root):
    assert faults(root, "pitft-28c") == []


@pytest.mark.parametrize(("node", "cure"), [("spidev0.0", "dtparam=spi=on"), ("i2c-1", "dtparam=i2c_arm=on")])
def test_a_bus_that_is_off(root, node, cure):
    (root / "dev" / node).unlink()
    (fault,) = faults(root, "pitft-28c")
    assert f"add `{cure}` to /boot/firmware/config.txt" in fault


def test_missing_groups(root, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)
    assert [fault.split("-aG ")[1].split()[0] for fault in faults(root, "pitft-28c")] == [
        "spi",
        "i2c",
        "gpio",
    ]


def test_clashing_overlays(root):
    lines = [
        "dtoverlay=vc4-kms-v3d",
        "#dtoverlay=piscreen",
        "dtoverlay=ads7846,penirq=17",
        "dtoverlay=w1-gpio",
    ]
    (root / "boot/firmware/config.txt").write_text("\r\n".join([*lines, "dtoverlay=gpio-ir,gpio_pin=21"]))
    found = faults(root, "waveshare-1in3")
    assert [fault.split("`")[1] for fault in found] == [
        "dtoverlay=ads7846,penirq=17",
        "dtoverlay=gpio-ir,gpio_pin=21",
    ]
    assert "GPIO 21, which is buttons.a" in found[1]


def test_a_busy_pin(root):
    (fault,) = faults(root, "displayhat-mini", lambda wires: gpiozero.LED(9, pin_factory=wires.pin_factory))
    assert "GPIO 9 (display.dc) is busy" in fault
    assert "no_miso" in fault


def test_the_pin_librarys_own_error_is_shown(monkeypatch):
    def fail():
        raise RuntimeError("can not open gpiochip")

    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    monkeypatch.setattr(gpiozero.Device, "_default_pin_factory", staticmethod(fail))
    with pytest.raises(HardwareError, match="can not open gpiochip"):
        Pi().pin_factory  # noqa: B018


def test_with_no_board_it_says_how_to_name_one(capsys):
    assert main(["doctor"]) == 1
    assert 'put board = "..."' in capsys.readouterr().out
