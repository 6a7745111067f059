//! Noticing that the files under an open database have been deleted, moved or replaced.
//!
//! SQLite goes on writing to a file that has lost its name, and a restart would find none of those writes.
//! Nothing here opens the files, because closing one would release SQLite's locks on it.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;

use super::connection::with_suffix;
use super::health::Damage;
use super::open::Problem;
use super::upgrade::OldCopies;
use super::{copy, scrub};

/// A database and its write-ahead log, as they were when the database was opened.
pub struct Files {
    database: Watched,
    log: Watched,
    damage: Option<Damage>,
    pub old_copies: OldCopies,
}

struct Watched {
    path: PathBuf,
    identity: Identity,
}

/// What tells one file from another, whatever its name and contents.
#[derive(PartialEq, Eq)]
struct Identity {
    device: u64,
    inode: u64,
}

impl Files {
    pub fn watch(path: &Path, old_copies: OldCopies) -> io::Result<Self> {
        Ok(Self {
            database: Watched::new(path.into())?,
            log: Watched::new(with_suffix(path, "-wal"))?,
            damage: None,
            old_copies,
        })
    }

    /// Checks that both files are still in place. Once this has failed, it always fails.
    ///
    /// The first failure saves what it can, and logs what the operator should do.
    pub fn check(&mut self, connection: &Connection) -> Result<(), Damage> {
        if self.damage.is_none()
            && let Some(damage) = self.find_damage()
        {
            self.damage = Some(damage);
            self.rescue(connection, damage);
        }
        self.damage.map_or(Ok(()), Err)
    }

    fn find_damage(&self) -> Option<Damage> {
        self.database.damage().or_else(|| self.log.damage().map(|_| Damage::LogGone))
    }

    /// Copies the old database to a new file. The open connection can still read all of it.
    fn rescue(&self, connection: &Connection, damage: Damage) {
        let path = self.database.path.display();
        tracing::error!("{path}: {damage} while ngame ran, so no more moves are accepted");
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let rescued = with_suffix(&self.database.path, &format!(".rescued-{seconds}"));
        // The next start would apply the old database's log to a replacement, and so corrupt it.
        let log_must_go = damage == Damage::Replaced;
        match copy::to_new_file(connection, &rescued) {
            Ok(()) => {
                tracing::error!("every move that was shown has been saved in {}", rescued.display());
                tracing::error!("stop ngame, restore that file as you would a backup, and start ngame again");
                if log_must_go {
                    drop(scrub::empty_the_log(connection));
                }
            }
            Err(error) => {
                let aside = with_suffix(&rescued, "-wal");
                let was_moved = log_must_go && fs::rename(&self.log.path, &aside).is_ok();
                let log = if was_moved { &aside } else { &self.log.path }.display();
                tracing::error!(
                    "the old database could not be saved: {error}. Keep {log}, which may hold the only copy of \
                     the latest moves. Stop ngame, put the old database back at {path} and its log at {path}-wal, \
                     and start ngame again"
                );
            }
        }
    }
}

/// Refuses a database that is mounted into a container without its folder.
pub fn refuse_if_mounted_alone(database: &Path) -> Result<(), Problem> {
    // Only Linux has this list, and containers run on Linux.
    let mounts = fs::read("/proc/self/mountinfo").unwrap_or_default();
    let is_mounted =
        |file: PathBuf| file.is_file() && is_mount_point(&String::from_utf8_lossy(&mounts), &file);
    if fs::canonicalize(database).is_ok_and(is_mounted) { Err(Problem::MountedAlone) } else { Ok(()) }
}

fn is_mount_point(mounts: &str, path: &Path) -> bool {
    const MOUNT_POINT_FIELD: usize = 4;
    let escapes = [('\\', r"\134"), (' ', r"\040"), ('\t', r"\011"), ('\n', r"\012")];
    let listed = escapes.iter().fold(path.display().to_string(), |path, &(from, to)| path.replace(from, to));
    mounts.lines().any(|mount| mount.split(' ').nth(MOUNT_POINT_FIELD) == Some(&listed))
}

impl Watched {
    fn new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { identity: Identity::of(&fs::metadata(&path)?), path })
    }

    fn damage(&self) -> Option<Damage> {
        match fs::metadata(&self.path) {
            Ok(found) => (Identity::of(&found) != self.identity).then_some(Damage::Replaced),
            Err(error) => (error.kind() == io::ErrorKind::NotFound).then_some(Damage::Gone),
        }
    }
}

impl Identity {
    #[cfg(unix)]
    fn of(file: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;

        Self { device: file.dev(), inode: file.ino() }
    }

    /// Windows lets nobody delete or rename a file that SQLite has open, so there is nothing to notice.
    #[cfg(not(unix))]
    const fn of(_: &Metadata) -> Self {
        Self { device: 0, inode: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mounted_file_is_told_from_a_file_in_a_mounted_folder() {
        let mounts = "61 50 8:1 /srv/safe /safe rw - ext4 /dev/sda1 rw\n\
                      62 50 8:1 /srv/ngame.db /my\\040data/ngame.db rw - ext4 /dev/sda1 rw\n";
        let found = ["/my data/ngame.db", "/safe/ngame.db", "/srv/ngame.db"];
        assert_eq!(found.map(|path| is_mount_point(mounts, path.as_ref())), [true, false, false]);
    }
}
