//! Unpacks the other modules.

use std::io::Read;

use lzma_rust2::XzReader;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::with_capacity(4 * packed.len());
    XzReader::new(packed, false).read_to_end(&mut bytes).map_err(|why| why.to_string())?;
    Ok(bytes)
}
