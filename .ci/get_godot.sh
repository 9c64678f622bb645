# Sets GODOT to an editor and GODOT_TEMPLATE to a release export template, unless they name those already.
# Debian has Godot only in sid, so that is unpacked into a folder of its own and started through its own loader.

GODOT_ROOT="$TOOLS/godot/root"

unpack_godot() {
    local folder="$TOOLS/godot" mirror
    need_packages debian-archive-keyring
    [ -n "$(apt-get indextargets)" ] || apt-get update -qq
    mirror="$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)"
    rm -rf "$folder"
    mkdir -p "$folder"/{lists/partial,cache/archives/partial,parts,root}
    touch "$folder/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$folder/sources.list"
    local apt=(apt-get -qq -o Dir::Etc::sourcelist="$folder/sources.list" -o Dir::Etc::sourceparts="$folder/parts"
        -o Dir::State::lists="$folder/lists" -o Dir::State::status="$folder/status" -o Dir::Cache="$folder/cache"
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends godot godot-template-release
    for package in "$folder"/cache/archives/*.deb; do dpkg-deb --extract "$package" "$GODOT_ROOT"; done
    rm -rf "$folder"/{lists,cache,sources.list}
    touch "$folder/complete"
}

# through_loader PROGRAM SCRIPT: writes a script that starts a program of that folder. Godot takes the loader for itself,
# and looks for a game's pack beside it, so each script gets a copy.
through_loader() {
    local libraries="$GODOT_ROOT/usr/lib/x86_64-linux-gnu"
    cp "$libraries/ld-linux-x86-64.so.2" "$2.loader"
    printf '#!/bin/sh\nexec "%s" --library-path "%s" "%s" "$@"\n' "$2.loader" "$libraries:$libraries/pulseaudio" "$1" >"$2"
    chmod +x "$2"
}

need_godot() {
    [ -z "${GODOT:-}" ] || return 0
    [ -e "$TOOLS/godot/complete" ] || unpack_godot >&2
    through_loader "$GODOT_ROOT/usr/bin/godot" "$TOOLS/godot/editor"
    GODOT="$TOOLS/godot/editor"
    GODOT_TEMPLATE="$(find "$GODOT_ROOT/usr" -type f -ipath '*godot*' -name '*release*' -size +1M | sed -n 1p)"
}
