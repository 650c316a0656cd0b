#!/usr/bin/env bash
# Installs Pocketrows as a service on Raspberry Pi OS, Bookworm or Trixie. Running it again is safe.
#
#   sudo systemd/install.sh [BOARD]               install or upgrade; BOARD goes into pocketrows.toml
#   sudo systemd/install.sh --wheels DIR [BOARD]  the same, with pip taking everything from DIR
#   sudo systemd/install.sh --uninstall           remove all but the saves and pocketrows.toml
set -euo pipefail
umask 022

HERE=$(cd "$(dirname "$0")" && pwd)
PREFIX=/opt/pocketrows
BOOT=/boot/firmware
DATA=/var/lib/pocketrows
UNITS=/etc/systemd/system
DROP_INS=$UNITS/pocketrows.service.d
PACKAGES=(python3-venv python3-pil python3-spidev python3-smbus2 python3-evdev python3-cbor2
    python3-platformdirs python3-cachetools python3-charset-normalizer python3-lgpio alsa-utils)
declare -A FILES=(
    [pocketrows.service]=$UNITS/pocketrows.service
    [pocketrows-card.service]=$UNITS/pocketrows-card.service
    [pocketrows.sysusers]=/etc/sysusers.d/pocketrows.conf
    ["60-pocketrows.rules"]=/etc/udev/rules.d/60-pocketrows.rules
)
MODULES=/etc/modules-load.d/pocketrows.conf
COMMAND=/usr/local/bin/pocketrows

fail() {
    echo "install.sh: $*" >&2
    exit 2
}

# False while an image is being built.
booted() {
    [ -d /run/systemd/system ] && ! systemd-detect-virt --quiet --chroot
}

stop_service() {
    if booted && [ -e "$UNITS/pocketrows.service" ]; then systemctl stop pocketrows; fi
}

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    if [ ${#missing[@]} != 0 ]; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
    fi
}

install_program() {
    local pip=("$PREFIX/bin/python" -m pip install --quiet --disable-pip-version-check --no-cache-dir --no-deps)
    local project=$HERE/..
    if [ -n "$wheels" ]; then pip+=(--no-index --find-links "$wheels") && project=pocketrows; fi
    # After an upgrade of the system's Python, the old environment has no pip.
    "$PREFIX/bin/python" -c 'import pip' 2>/dev/null || python3 -m venv --clear --system-site-packages "$PREFIX"
    # With --no-deps, so that pygame stays off the Pi and lgpio is the system's.
    "${pip[@]}" --requirement "$HERE/requirements.txt"
    "${pip[@]}" --force-reinstall "$project"
    install -m 755 "$HERE/pocketrows-card" "$PREFIX/bin"
    ln -sf "$PREFIX/bin/pocketrows" "$COMMAND"
}

install_service() {
    local name
    for name in "${!FILES[@]}"; do install -D -m 644 "$HERE/$name" "${FILES[$name]}"; done
    mkdir -p "$DROP_INS" "${MODULES%/*}"
    echo i2c-dev >"$MODULES"
    if [ "$(systemctl --version | sed -n '1s/^systemd \([0-9]*\).*/\1/p')" -ge 254 ]; then
        install -m 644 "$HERE/back-off.conf" "$DROP_INS"
    else
        printf '[Service]\nRestartSec=5\n' >"$DROP_INS/back-off.conf"
    fi
    rm -f "$DROP_INS/screen.conf"
    # The vc4 driver replaces the firmware's framebuffer part-way through the boot.
    if grep -q '^dtoverlay=vc4' "$BOOT/config.txt" && uses_the_framebuffer; then
        printf '[Unit]\nWants=%s\nAfter=%s\n' systemd-udev-settle.service{,} >"$DROP_INS/screen.conf"
    fi
    systemd-sysusers "${FILES[pocketrows.sysusers]}"
    install -d -o pocketrows -g pocketrows -m 750 "$DATA"
    systemctl --quiet enable pocketrows.service
}

uses_the_framebuffer() {
    [[ $("$COMMAND" config "$BOOT/pocketrows.toml" 2>/dev/null) == *'driver = "framebuffer"'* ]]
}

install_all() {
    local before healthy=true
    [ -f "$BOOT/config.txt" ] || fail "there is no $BOOT/config.txt: this needs Raspberry Pi OS Bookworm or later"
    before=$(cat "$BOOT/config.txt")
    install_packages
    stop_service
    install_program
    "$COMMAND" prepare "$BOOT" ${board:+--board "$board"}
    install_service
    if booted; then
        systemctl daemon-reload
        modprobe i2c-dev || true
        udevadm control --reload
        udevadm trigger --settle --subsystem-match={spidev,i2c-dev,gpio}
    fi
    # Before the service starts and takes the pins.
    "$PREFIX/bin/pocketrows-card" as-user POCKETROWS_UNIT=1 INVOCATION_ID=install "$COMMAND" doctor || healthy=false
    if ! booted || [ "$before" != "$(cat "$BOOT/config.txt")" ]; then
        echo "Installed. The board's buses come on at the next boot, and Pocketrows with them: sudo reboot"
    elif $healthy; then
        systemctl start --no-block pocketrows
        echo "Installed, and starting."
    else
        echo "Installed. Mend the faults above, then: sudo reboot"
    fi
}

uninstall() {
    stop_service
    if [ -e "$UNITS/pocketrows.service" ]; then systemctl --quiet disable pocketrows.service; fi
    if [ -x "$COMMAND" ]; then "$COMMAND" prepare "$BOOT" --undo || true; fi
    rm -rf "${FILES[@]}" "$DROP_INS" "$MODULES" "$COMMAND" "$PREFIX"
    if booted; then
        systemctl daemon-reload
        systemctl start --no-block getty@tty1.service
    fi
    echo "Removed. The saves in $DATA, their user and $BOOT/pocketrows.toml are kept."
}

action=install_all wheels='' board=''
while [ $# -gt 0 ]; do
    case $1 in
    --uninstall) action=uninstall ;;
    --wheels) wheels=${2:?--wheels needs a folder} && shift ;;
    -*) sed -n '2,6s/^# \?//p' "$0" >&2 && exit 2 ;;
    *) board=${1,,} ;;
    esac
    shift
done
if [[ -n $board && ($board == desktop || ! -f $HERE/../device/pocketrows_device/boards/$board.toml) ]]; then
    fail "no board is called \"$board\"; choose from: $(cd "$HERE/../device/pocketrows_device/boards" &&
        printf '%s\n' *.toml | sed '/^desktop/d; s/.toml$//' | xargs)"
fi
[ "$(id -u)" = 0 ] || fail "it needs root: run it with sudo"
$action
