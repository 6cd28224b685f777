//! Reads and extends the journal of a packet that is answered online.

use crate::base::diagnostic::Result;
use crate::online::{Collection, Millis};
use crate::store::{PacketFolder, failed, shown};

/// It takes no lock: a line that is being written is passed over, as one that was broken off is.
pub fn read_journal(folder: &PacketFolder) -> Result<Collection> {
    let path = folder.join(PacketFolder::JOURNAL);
    if !folder.has(PacketFolder::JOURNAL) {
        return Ok(Collection::default());
    }
    let journal = folder.store.read(&path, u64::MAX).map_err(|error| failed("read", &path, &error))?;
    Collection::read(&shown(&path), &journal)
}

/// The journal as one writer last saw it. Several may write to it, in several programs.
#[derive(Default)]
pub struct Journal {
    /// With the size of the file, which only grows.
    seen: Option<(Collection, u64)>,
}

impl Journal {
    /// What `work` adds is on the disk when this returns. If anything fails, none of it is kept in memory.
    pub fn change<T>(
        &mut self,
        folder: &PacketFolder,
        now: Millis,
        work: impl FnOnce(&mut Collection) -> Result<T>,
    ) -> Result<T> {
        let store = folder.store;
        let path = folder.join(PacketFolder::JOURNAL);
        let unwritable = |error| failed("write", &path, &error);
        if !folder.has(PacketFolder::ONLINE) {
            store.make_folder(&folder.join(PacketFolder::ONLINE)).map_err(unwritable)?;
        }
        let _lock = store.lock(&folder.join(PacketFolder::ONLINE));
        let bytes = store.stat(&path).map_or(0, |file| file.bytes);
        let mut collection = match self.seen.take() {
            Some((collection, seen_bytes)) if seen_bytes == bytes => collection,
            _ => read_journal(folder)?,
        };
        // Time may have run out since the last change, and this change may close it.
        collection.take_in_overdue(now);
        let result = work(&mut collection)?;
        collection.take_in_overdue(now);

        let lines = collection.take_unwritten(bytes);
        if !lines.is_empty() {
            store.append(&path, &lines).map_err(unwritable)?;
        }
        self.seen = Some((collection, bytes + lines.len() as u64));
        Ok(result)
    }
}
