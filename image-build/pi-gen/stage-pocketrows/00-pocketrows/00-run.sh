#!/bin/bash -e
# pi-gen runs this from its own folder. Export POCKETROWS_BOARD in pi-gen's config to name a board,
# or a board file by its whole path.

project=$(cd ../../../.. && pwd)
copy=/opt/pocketrows-source

mkdir -p "${ROOTFS_DIR}${copy}"
cp -r "${project}"/{core,themes,device,systemd,pyproject.toml,README.md} "${ROOTFS_DIR}${copy}"
board=${POCKETROWS_BOARD:-}
if [ -f "${board}" ]; then
    mkdir "${ROOTFS_DIR}${copy}/board"
    cp "${board}" "${ROOTFS_DIR}${copy}/board"
    board=${copy}/board/${board##*/}
fi
on_chroot <<EOF
${copy}/systemd/install.sh ${board:+"${board@Q}"}
EOF
rm -r "${ROOTFS_DIR:?}${copy}"

# The first boot's wizard would take the screen, and then start a login on the game's console. It is not
# masked, since pi-gen enables it later and would fail.
wizard=${ROOTFS_DIR}/etc/systemd/system/userconfig.service.d
mkdir -p "${wizard}"
printf '[Unit]\nConditionPathExists=!/opt/pocketrows\n' >"${wizard}/pocketrows.conf"
