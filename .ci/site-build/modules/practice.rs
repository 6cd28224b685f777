//! Only what a practice link needs.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn call(_name: &str, request: &[u8]) -> Result<String, String> {
    setwright::wasm::practise(request)
}
