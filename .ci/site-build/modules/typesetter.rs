//! Typst and its fonts.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn errand(request: Vec<u8>) -> Vec<u8> {
    setwright::wasm::typeset(request)
}
