//! The types that the app's pages are checked against are those of the server.

use crate::folder::{Folder, is_current};

#[test]
fn the_types_of_the_pages_are_up_to_date() {
    is_current("src/web/assets/types.d.ts", Folder::with(&[]).ok("schema calls").out.as_bytes());
}
