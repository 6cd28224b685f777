//! Words the ways in which a store can fail.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, error};

/// A path as messages and replies show it, on every system.
pub fn shown(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Why a store refused a path.
#[derive(Debug)]
pub(super) struct Outside(pub PathBuf);

impl std::fmt::Display for Outside {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(outside(&self.0).message())
    }
}

impl std::error::Error for Outside {}

pub fn outside(path: &Path) -> Diagnostic {
    error!("{} is outside the folder that Setwright is working in", shown(path))
        .hint("copy it into that folder; a link that leads out of it is not followed")
}

pub fn failed(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    if let Some(Outside(path)) = error.get_ref().and_then(|cause| cause.downcast_ref()) {
        return outside(path);
    }
    let (why, hint) = match error.kind() {
        io::ErrorKind::NotFound => ("it does not exist".into(), "check the spelling, and the folder that you are in"),
        io::ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "close any program that has it open, or use another folder")
        }
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
            ("a file is in the way".into(), "choose another name")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            ("the disk has no room for it".into(), "free some space and try again")
        }
        io::ErrorKind::ReadOnlyFilesystem => ("the disk is read-only".into(), "copy the folder to another disk"),
        _ => (error.to_string(), "check the path and the disk"),
    };
    error!("cannot {action} {}: {why}", path.display()).hint(hint)
}
