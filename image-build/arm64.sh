# shellcheck shell=bash
# What build.sh and try-installer.sh share: stages, and an Arm root on any host.

ARCH=${ARCH:-arm64}
BINFMT=/proc/sys/fs/binfmt_misc
undo=()
# The emulator's default processor signs every return address, which makes it several times slower.
export QEMU_CPU=cortex-a53
emulator=qemu-aarch64
if [ "$ARCH" = armhf ]; then QEMU_CPU=cortex-a7 emulator=qemu-arm; fi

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
    local emulation=("$emulator-static:qemu-user-static" arch-test:arch-test)
    [ "$(uname -m)" != aarch64 ] || emulation=()
    need mmdebstrap:mmdebstrap pip3:python3-pip \
        /usr/share/keyrings/debian-archive-keyring.gpg:debian-archive-keyring "${emulation[@]}" "$@"
}

tidy_up() {
    local index
    for ((index = ${#undo[@]} - 1; index >= 0; index--)); do eval "${undo[index]}" || true; done
}

# In a container, installing qemu-user-static does not register its handler.
run_arm64_programs() {
    [ "$(id -u)" = 0 ] || fail "it needs root, to build an Arm system: run it with sudo"
    trap tidy_up EXIT
    if [ "$(uname -m)" = aarch64 ] || arch-test "$ARCH" >/dev/null; then return; fi
    if [ ! -e $BINFMT/register ]; then
        mount -t binfmt_misc binfmt_misc $BINFMT
        undo+=("umount $BINFMT")
    fi
    cat "/usr/lib/binfmt.d/$emulator.conf" >$BINFMT/register
    undo+=("echo -1 >$BINFMT/$emulator")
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

# debian_root SUITE FOLDER PACKAGES [OPTIONS...]
debian_root() {
    rm -rf "$2"
    INITRD=No mmdebstrap --mode=root --arch="$ARCH" --variant=apt --components=main,non-free-firmware \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg --include="$3" "${@:4}" "$1" "$2"
}

# Pocketrows and the libraries that Debian has too old, so that the root needs no network.
make_wheels() {
    rm -rf "$WORK/wheels"
    pip3 wheel --quiet --no-deps --wheel-dir "$WORK/wheels" "$PROJECT" -r "$PROJECT/systemd/requirements.txt"
}
