#!/usr/bin/env bash
# Tries systemd/install.sh in an Arm root with a Raspberry Pi OS-style /boot/firmware.
#
#   sudo image-build/try-installer.sh bookworm|trixie [arm64|armhf]
set -euo pipefail
umask 022

HERE=$(cd "$(dirname "$0")" && pwd)
PROJECT=$(dirname "$HERE")
SUITE=${1:?name a suite: bookworm or trixie}
ARCH=${2:-arm64}
WORK=${OUT:-$PROJECT/build/image}/$SUITE-$ARCH
ROOT=$WORK/root
# shellcheck source=image-build/arm64.sh
source "$HERE/arm64.sh"

PI_OS_CONFIG='#dtparam=i2c_arm=on
#dtparam=spi=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm5]
dtoverlay=dwc2,dr_mode=host'

make_debian() {
    debian_root "$SUITE" "$WORK/debian" systemd,udev,python3
}

installer() {
    in_root "$ROOT" /opt/project/systemd/install.sh "$@" >>"$WORK/installer.log" 2>&1 ||
        fail "install.sh $* failed; see $WORK/installer.log"
}

state() {
    (cd "$ROOT" && digest boot etc opt/pocketrows/bin)
}

expect() {
    "${@:2}" >/dev/null || fail "not so: $1"
    echo "ok: $1"
}

need_for_arm64 unshare:util-linux
run_arm64_programs
mkdir -p "$WORK"
stage make_debian "Debian $SUITE" "$(declare -f debian_root)"
make_wheels
if [ "$ARCH" = arm64 ]; then
    pip3 download --quiet --no-deps --dest "$WORK/wheels" --platform manylinux_2_28_aarch64 \
        --platform manylinux2014_aarch64 --python-version 3.11 gpiod
else
    pip3 download --quiet --no-deps --dest "$WORK/wheels" --no-binary gpiod gpiod setuptools wheel packaging
fi
rm -rf "$ROOT" "$WORK/installer.log"
cp -a "$WORK/debian" "$ROOT"
mkdir -p "$ROOT/boot/firmware" "$ROOT/opt/project"
cp -r "$PROJECT"/{systemd,device} "$WORK/wheels" "$ROOT/opt/project"
echo "$PI_OS_CONFIG" >"$ROOT/boot/firmware/config.txt"
wheels=(--wheels /opt/project/wheels)

installer "${wheels[@]}" epaper-2in13-touch
expect "SPI and I2C are turned on" test "$(grep -cE '^dtparam=(spi|i2c_arm)=on' "$ROOT/boot/firmware/config.txt")" = 2
expect "the board is named" grep '^board = "epaper-2in13-touch"' "$ROOT/boot/firmware/pocketrows.toml"
expect "the service is enabled" test -L "$ROOT/etc/systemd/system/multi-user.target.wants/pocketrows.service"
expect "systemd has no fault to find" test -z "$(in_root "$ROOT" systemd-analyze verify pocketrows.service 2>&1)"
expect "it ends with doctor" grep '/dev/spidev0.0 does not exist' "$WORK/installer.log"
expect "it has libgpiod 2, and no pygame" in_root "$ROOT" /opt/pocketrows/bin/python -c "
import importlib.util, pocketrows_device.hardware.pins.factory
assert not importlib.util.find_spec('pygame')"
expect "it plays and saves as its own user" in_root "$ROOT" /opt/pocketrows/bin/pocketrows-card as-user \
    pocketrows shot shot.png --board waveshare-1in3 --data . --game columns --press down

before=$(state)
installer "${wheels[@]}"
expect "a second run changes nothing" test "$before" = "$(state)"

echo "not TOML" >"$ROOT/opt/project/broken.toml"
in_root "$ROOT" /opt/project/systemd/install.sh "${wheels[@]}" /opt/project/broken.toml >>"$WORK/installer.log" 2>&1 || true
expect "an upgrade that fails changes nothing" test "$before" = "$(state)"

cp "$PROJECT/device/pocketrows_device/boards/gamepi20.toml" "$ROOT/opt/project/Mine.toml"
installer "${wheels[@]}" /opt/project/Mine.toml
expect "a board file is put on the card" cmp "$ROOT"/{opt/project,boot/firmware}/Mine.toml

installer --uninstall
expect "config.txt is as it was" test "$(cat "$ROOT/boot/firmware/config.txt")" = "$PI_OS_CONFIG"
expect "nothing of the program is left" test -z "$(find "$ROOT"/{etc,opt,usr/local} -path "$ROOT/opt/project" -prune -o -name '*pocketrows*' -print)"
expect "the saves are kept" test -s "$ROOT/var/lib/pocketrows/pocketrows.db"
