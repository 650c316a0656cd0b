# shellcheck shell=bash
# For the installer and the image's build, which must refuse a wrong board before any slow work.

# checked_board NAME-OR-FILE: prints the name in lower case, or the file's whole path. It needs `fail`.
checked_board() {
    local boards name=${1,,}
    boards=$(dirname "${BASH_SOURCE[0]}")/../device/pocketrows_device/boards
    if [[ $name == *.toml ]]; then
        [ -f "$1" ] || fail "there is no board file $1"
        realpath -s "$1"
    elif [[ -z $name || ($name != desktop && -f $boards/$name.toml) ]]; then
        echo "$name"
    else
        fail "no board is called \"$1\"; give a board file, or choose from: $(cd "$boards" &&
            printf '%s\n' *.toml | sed '/^desktop/d; s/.toml$//' | xargs)"
    fi
}
