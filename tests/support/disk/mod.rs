//! A disk whose power can be cut.
//!
//! It keeps the least that POSIX allows: a file's contents as of that file's last sync, and the names in
//! the bot's folder as of the folder's last sync.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use tempfile::NamedTempFile;

use super::bot::Bot;

type Inode = u64;

pub struct Disk {
    folder: PathBuf,
    journal: NamedTempFile,
    names: Vec<(Inode, String)>,
    contents: HashMap<Inode, Vec<u8>>,
    /// Whether it reports a sync as done, and keeps nothing.
    pub ignores_syncs: bool,
}

/// One thing that the bot did to the disk, as `journal.c` notes it.
enum Entry<'a> {
    Write { offset: usize, data: &'a [u8] },
    Resize(usize),
    SyncFile,
    SyncFolder(&'a str),
    Remove,
}

impl Disk {
    /// Goes under a bot that is not running. Whatever is in its folder by now is safe.
    pub fn under(bot: &mut Bot) -> Self {
        let journal = NamedTempFile::new().unwrap();
        bot.preload(include_str!("journal.c"));
        bot.set("DISK_JOURNAL", journal.path().to_str().unwrap());
        let (names, contents) = Default::default();
        let mut disk = Self { folder: bot.folder().into(), journal, names, contents, ignores_syncs: false };
        disk.keep_all();
        disk
    }

    /// Takes the folder as it stands to be safe.
    pub fn keep_all(&mut self) {
        self.names = self.listing();
        let read = |(inode, name): &(Inode, String)| (*inode, fs::read(self.folder.join(name)).unwrap());
        self.contents = self.names.iter().map(read).collect();
    }

    /// For each step of the bot's last run, whether it was a write. `DISK_KILL_AT` takes an index into this.
    pub fn steps(&self) -> Vec<bool> {
        let journal = fs::read(&self.journal).unwrap();
        entries(&journal).map(|(_, entry)| matches!(entry, Entry::Write { .. })).collect()
    }

    /// Undoes all that a killed bot had not synced, and says whether any write was among it.
    pub fn cut_power(&mut self) -> bool {
        let mut unsynced = self.replay();
        // SQLite's shared memory is never synced, and never needed again.
        let present = self.listing();
        unsynced.retain(|file| present.iter().any(|(inode, name)| inode == file && !name.ends_with("-shm")));

        for (_, name) in present {
            fs::remove_file(self.folder.join(name)).unwrap();
        }
        for (inode, name) in &self.names {
            fs::write(self.folder.join(name), self.contents.entry(*inode).or_default()).unwrap();
        }
        self.keep_all();
        !unsynced.is_empty()
    }

    /// Takes in what the journal has made safe, and returns the files that were changed after that.
    fn replay(&mut self) -> Vec<Inode> {
        let journal = fs::read(&self.journal).unwrap();
        let mut unsynced = HashMap::<Inode, Vec<Entry<'_>>>::new();
        for (inode, entry) in entries(&journal) {
            match entry {
                Entry::Write { .. } | Entry::Resize(_) => unsynced.entry(inode).or_default().push(entry),
                Entry::SyncFile if !self.ignores_syncs => {
                    let file = self.contents.entry(inode).or_default();
                    unsynced.remove(&inode).iter().flatten().for_each(|change| change.apply(file));
                }
                Entry::SyncFolder(list) if !self.ignores_syncs => {
                    let files = list.lines().map(|line| line.split_once(' ').unwrap());
                    self.names = files.map(|(inode, name)| (inode.parse().unwrap(), name.into())).collect();
                }
                Entry::SyncFile | Entry::SyncFolder(_) | Entry::Remove => {}
            }
        }
        unsynced.into_keys().collect()
    }

    fn listing(&self) -> Vec<(Inode, String)> {
        let files = fs::read_dir(&self.folder).unwrap().map(Result::unwrap);
        files.map(|file| (file.metadata().unwrap().ino(), file.file_name().into_string().unwrap())).collect()
    }
}

impl Entry<'_> {
    fn apply(&self, file: &mut Vec<u8>) {
        match *self {
            Self::Write { offset, data } => {
                let end = offset + data.len();
                file.resize(end.max(file.len()), 0);
                file[offset..end].copy_from_slice(data);
            }
            Self::Resize(length) => file.resize(length, 0),
            Self::SyncFile | Self::SyncFolder(_) | Self::Remove => {}
        }
    }
}

/// A kill may have cut the last one short, and then it never happened.
fn entries(mut journal: &[u8]) -> impl Iterator<Item = (Inode, Entry<'_>)> {
    std::iter::from_fn(move || {
        let mut number = || Some(u64::from_ne_bytes(journal.split_off(..8)?.try_into().unwrap()));
        let (kind, inode, offset, length) = (number()?, number()?, number()?, number()?);
        let (offset, data) = (offset.try_into().unwrap(), journal.split_off(..length.try_into().unwrap())?);
        let entry = match kind {
            0 => Entry::Write { offset, data },
            1 => Entry::Resize(offset),
            2 => Entry::SyncFile,
            3 => Entry::SyncFolder(str::from_utf8(data).unwrap()),
            _ => Entry::Remove,
        };
        Some((inode, entry))
    })
}
