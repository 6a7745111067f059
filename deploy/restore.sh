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
# The old database's log would be applied to the new one.
rm -f -- "$database" "$database-wal" "$database-shm"
mv -- "$incoming.checked" "$database"
sync -- "$database"
echo "Restored $database"
