//! Where each document goes in a packet's folder.

// Files, without their endings.
pub const WORKSHEETS: &str = "handouts/worksheets";
pub const KEY: &str = "keys/key";
pub const SOLUTIONS: &str = "keys/solutions";
pub const FILLED_KEY: &str = "keys/filled";
pub const PROJECTOR: &str = "keys/projector";
pub const MOODLE: &str = "keys/moodle";
pub const CANVAS: &str = "keys/canvas-qti";

// Folders.
pub const BY_CLASS: &str = "handouts/classes";
pub const EACH: &str = "handouts/each";
pub const MAKE_UPS: &str = "handouts/make-ups";
pub const LATE: &str = "handouts/late";
