#!/bin/bash -e
# pi-gen runs this from its own folder. Export POCKETROWS_BOARD in pi-gen's config to name a board.

project=$(cd ../../../.. && pwd)
copy=/opt/pocketrows-source

mkdir -p "${ROOTFS_DIR}${copy}"
cp -r "${project}"/{core,themes,device,systemd,pyproject.toml,README.md} "${ROOTFS_DIR}${copy}"
on_chroot <<EOF
${copy}/systemd/install.sh ${POCKETROWS_BOARD:-}
EOF
rm -r "${ROOTFS_DIR:?}${copy}"

# The first boot's wizard would take the screen, and then start a login on the game's console. It is not
# masked, since pi-gen enables it later and would fail.
wizard=${ROOTFS_DIR}/etc/systemd/system/userconfig.service.d
mkdir -p "${wizard}"
printf '[Unit]\nConditionPathExists=!/opt/pocketrows\n' >"${wizard}/pocketrows.conf"
