# shellcheck shell=bash
# What build.sh and try-installer.sh share: stages, an arm64 root on any host, and lgpio for it.

LGPIO_VERSION=0.2.2.0
BINFMT=/proc/sys/fs/binfmt_misc
undo=()
# The emulator's default processor signs every return address, which makes it several times slower.
export QEMU_CPU=cortex-a53

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

# Arguments are COMMAND:PACKAGE. Every missing package is named at once.
need() {
    local pair missing=()
    for pair in "$@"; do
        command -v "${pair%%:*}" >/dev/null || [ -e "${pair%%:*}" ] || missing+=("${pair#*:}")
    done
    [ ${#missing[@]} = 0 ] || fail "this host lacks some packages: sudo apt install ${missing[*]}"
}

need_for_arm64() {
    local emulation=(qemu-aarch64-static:qemu-user-static arch-test:arch-test)
    [ "$(uname -m)" != aarch64 ] || emulation=()
    need mmdebstrap:mmdebstrap swig:swig aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu pip3:python3-pip \
        /usr/share/keyrings/debian-archive-keyring.gpg:debian-archive-keyring "${emulation[@]}" "$@"
    [ "$(uname -m)" = aarch64 ] || need /usr/aarch64-linux-gnu/include/stdio.h:libc6-dev-arm64-cross
}

tidy_up() {
    local index
    for ((index = ${#undo[@]} - 1; index >= 0; index--)); do eval "${undo[index]}" || true; done
}

# In a container, installing qemu-user-static does not register its handler.
run_arm64_programs() {
    [ "$(id -u)" = 0 ] || fail "it needs root, to build an arm64 system: run it with sudo"
    trap tidy_up EXIT
    if [ "$(uname -m)" = aarch64 ] || arch-test arm64 >/dev/null; then return; fi
    if [ ! -e $BINFMT/register ]; then
        mount -t binfmt_misc binfmt_misc $BINFMT
        undo+=("umount $BINFMT")
    fi
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >$BINFMT/register
    undo+=("echo -1 >$BINFMT/qemu-aarch64")
}

# A digest of the files under these paths.
digest() {
    find "$@" -type f -not -path '*/__pycache__/*' -print0 | sort -z | xargs -0 sha256sum | sha256sum
}

# stage FUNCTION TITLE INPUTS...: skipped if neither it, its inputs nor an earlier stage has changed.
stage() {
    local name=$1 title=$2 started=$SECONDS status
    key=$(echo "${key:-} $(declare -f "$name") ${*:3}" | sha256sum)
    if [ "$(cat "$WORK/$name.done" 2>/dev/null)" = "$key" ]; then
        echo "$title: reused"
        return
    fi
    rm -f "$WORK/$name.done"
    echo "$title... (log: $WORK/$name.log)"
    # Not in a condition, where bash would ignore errors inside the function.
    set +e
    (set -e && "$name") >"$WORK/$name.log" 2>&1
    status=$?
    set -e
    if [ $status != 0 ]; then
        tail -n 20 "$WORK/$name.log" >&2
        fail "$title: failed"
    fi
    echo "$key" >"$WORK/$name.done"
    echo "$title: done in $((SECONDS - started)) s"
}

# in_root ROOT COMMAND...: the mounts are private, so none outlives the command.
in_root() {
    # shellcheck disable=SC2016
    unshare --mount --uts sh -c '
        hostname pocketrows && mount -t proc proc "$0/proc" && mount --bind /dev "$0/dev" &&
        exec chroot "$0" "$@"' "$1" env -i PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 \
        QEMU_CPU=$QEMU_CPU "${@:2}"
}

# debian_root SUITE FOLDER PACKAGES [OPTIONS...]: it also leaves Python's headers in FOLDER.headers.
debian_root() {
    local suite=$1 root=$2 packages=$3
    rm -rf "$root" "$root.headers"
    # shellcheck disable=SC2016
    INITRD=No mmdebstrap --mode=root --arch=arm64 --variant=apt --components=main,non-free-firmware \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg --include="$packages" "${@:4}" \
        --customize-hook='chroot "$1" sh -c "cd /tmp && apt-get download lib\$(readlink /usr/bin/python3)-dev"' \
        --customize-hook='dpkg-deb -x "$1"/tmp/libpython*.deb "$1.headers"' "$suite" "$root"
}

# add_lgpio ROOT HEADERS: Raspberry Pi OS has python3-lgpio, and Debian does not.
add_lgpio() {
    local root=$1 include=$2/usr/include scratch=$WORK/lgpio modules
    modules=$scratch/package/usr/lib/python3/dist-packages
    rm -rf "$scratch"
    mkdir -p "$modules" "$scratch/package/DEBIAN"
    # The version is exact because pip otherwise picks an empty 0.0.0.2.
    pip3 download --quiet --no-deps --no-binary lgpio --dest "$scratch" "lgpio==$LGPIO_VERSION"
    tar -xf "$scratch"/lgpio-*.tar.gz -C "$scratch" --strip-components=1
    (
        cd "$scratch" || exit
        swig -python -Isrc -o wrapper.c lgpio.i
        aarch64-linux-gnu-gcc -O2 -s -shared -fPIC -pthread -Isrc -I"$include" -I"$(echo "$include"/python3*)" \
            wrapper.c src/*.c -o "$modules/_lgpio.so"
        cp lgpio.py "$modules"
    )
    printf '%s\n' "Package: python3-lgpio" "Version: $LGPIO_VERSION" "Architecture: arm64" \
        "Maintainer: Pocketrows" "Description: GPIO through the kernel's character device" \
        >"$scratch/package/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$scratch/package" "$root/tmp/lgpio.deb"
    in_root "$root" sh -c 'dpkg -i /tmp/lgpio.deb && rm /tmp/lgpio.deb && py3compile -p python3-lgpio'
}

# Pocketrows and the libraries that Debian has too old, so that the root needs no network.
make_wheels() {
    rm -rf "$WORK/wheels"
    pip3 wheel --quiet --no-deps --wheel-dir "$WORK/wheels" "$PROJECT" -r "$PROJECT/systemd/requirements.txt"
}
