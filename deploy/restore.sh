#!/bin/sh
# Puts a backup in place of a stopped bot's database, owned by whoever owns its folder.
# Usage: restore.sh /var/lib/ngame/ngame.db < copy.db
set -eu
database=${1:?usage: restore.sh DATABASE < BACKUP}
fail() {
    echo "$1 Nothing was changed." >&2
    exit 1
}

# Opened only for reading: a lock file made by root would shut the bot out.
if [ -e "$database.lock" ]; then
    exec 9<"$database.lock"
    flock --nonblock 9 || fail "ngame is using $database: stop it first."
fi

umask 077
incoming=$database.incoming
trap 'rm -f -- "$incoming" "$incoming.checked"' EXIT
cat >"$incoming"
NGAME_DATABASE=$incoming ngame backup "$incoming.checked" >/dev/null || fail "That is not a sound backup."

chown --reference="$(dirname -- "$database")/." -- "$incoming.checked"
# The old log must not be applied to the new database, but it may hold the only copy of the latest moves.
# So the old files are moved into a folder together, where they still open as one database.
kept=
for file in "$database" "$database-wal" "$database-shm"; do
    if [ -e "$file" ]; then
        kept=${kept:-$(mktemp -d -- "$database.before-restore-XXXXXX")}
        mv -- "$file" "$kept/"
    fi
done
mv -- "$incoming.checked" "$database"
sync -- "$database"
echo "Restored $database"
if [ -n "$kept" ]; then
    echo "The files that it replaced are kept in $kept"
fi
