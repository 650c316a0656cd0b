import pytest

from pocketrows_device.hardware.sound import cards

HDMI = "[b1             ]: bcm2835_hdmi - bcm2835 HDMI 1"
KMS_HDMI = "[vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0"
HEADPHONES = "[Headphones     ]: bcm2835_headpho - bcm2835 Headphones"
USB = "[Device         ]: USB-Audio - USB Audio Device"
WEBCAM = "[C920           ]: USB-Audio - HD Pro Webcam"
PAD = "[Controller     ]: USB-Audio - DualSense Wireless Controller"
PLUGGED_HDMI = "[vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1"


@pytest.mark.parametrize(
    ("listed", "on_a_monitor", "pwm_is_taken", "chosen"),
    [
        ([HDMI, HEADPHONES], True, False, "0"),
        ([HDMI, HEADPHONES], False, False, "1"),
        ([HEADPHONES, KMS_HDMI], True, False, "1"),
        ([HDMI, HEADPHONES, USB], True, False, "2"),
        ([WEBCAM, HEADPHONES], False, False, "1"),
        ([HDMI, PAD], True, False, "0"),
        ([KMS_HDMI, PLUGGED_HDMI], True, False, "1"),
        ([HEADPHONES], False, True, None),
    ],
)
def test_sound_goes_where_the_board_implies(
    tmp_path, monkeypatch, listed, on_a_monitor, pwm_is_taken, chosen
):
    monkeypatch.setattr(cards, "CARDS", tmp_path / "cards")
    cards.CARDS.write_text(
        "".join(f" {n} {card}\n{' ' * 22}Its long name\n" for n, card in enumerate(listed))
    )
    for number, card in enumerate(listed):
        (tmp_path / f"card{number}" / ("pcm0c" if card == WEBCAM else "pcm0p")).mkdir(parents=True)
        (tmp_path / f"card{number}/eld#0").write_text(f"sad_count\t\t{int(card == PLUGGED_HDMI)}\n")
    assert cards.choose(on_a_monitor=on_a_monitor, pwm_is_taken=pwm_is_taken) == chosen
