//! The copies of answer files that a packet's folder keeps.

use std::path::{Path, PathBuf};

use hashbrown::HashMap;

use crate::base::diagnostic::{Result, error};
use crate::base::digest::digest;
use crate::ledger::Receipt;
use crate::render::File;
use crate::store::PacketFolder;

const DIGEST_BYTES: usize = 8;

pub struct Copies<'a> {
    folder: PacketFolder<'a>,
    /// The files that were just given, by their digests.
    given: HashMap<String, &'a [u8]>,
}

/// Systems differ in how they spell other letters in a file's name.
fn in_ascii(part: Option<&std::ffi::OsStr>) -> String {
    let part = part.unwrap_or_default().to_string_lossy();
    let words = part.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").chars().take(50).collect()
}

impl<'a> Copies<'a> {
    pub fn new(folder: PacketFolder<'a>) -> Self {
        Self { folder, given: HashMap::new() }
    }

    /// Returns the name that its copy would have.
    pub fn offer(&mut self, name: &str, bytes: &'a [u8]) -> String {
        let path = Path::new(name);
        let digest = digest(bytes, DIGEST_BYTES);
        let copy = format!("{}-{digest}.{}", in_ascii(path.file_stem()), in_ascii(path.extension()));
        self.given.insert(digest, bytes);
        copy.trim_matches(['-', '.']).into()
    }

    fn usual_name(receipt: &Receipt) -> String {
        let name = Path::new(&receipt.copy).file_name().unwrap_or_default();
        format!("{}/{}", PacketFolder::RECEIVED, name.to_string_lossy())
    }

    /// Another system may have respelled its name, but not the digest in it.
    fn find(&self, receipt: &Receipt) -> Option<PathBuf> {
        let usual = self.folder.join(Self::usual_name(receipt));
        if self.folder.store.is_file(&usual) {
            return Some(usual);
        }
        let has_digest =
            |path: &PathBuf| path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(receipt.digest()));
        self.folder.store.list(&self.folder.join(PacketFolder::RECEIVED)).ok()?.into_iter().find(has_digest)
    }

    pub fn read(&self, receipt: &Receipt) -> Result<Vec<u8>> {
        if let Some(bytes) = self.given.get(receipt.digest()) {
            return Ok(bytes.to_vec());
        }
        let path = self.find(receipt).ok_or_else(|| {
            error!("the copy of {} is gone from {}", receipt.name, self.folder.join(PacketFolder::RECEIVED).display())
                .hint("add that file again, or withdraw it")
                .terminal_hint(format!("`--withdraw \"{}\"` does that", receipt.name))
        })?;
        self.folder.store.read_bytes(&path)
    }

    /// The given files that some receipts need and the folder lacks.
    pub fn lacking(&self, receipts: &[&Receipt]) -> Vec<File> {
        let mut files = Vec::new();
        let mut names = hashbrown::HashSet::new();
        for receipt in receipts {
            let name = Self::usual_name(receipt);
            if let Some(bytes) = self.given.get(receipt.digest())
                && !self.folder.has(&name)
                && names.insert(name.to_lowercase())
            {
                files.push((name, bytes.to_vec()));
            }
        }
        files
    }
}
