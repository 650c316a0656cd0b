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
