//! The jobs that the first screen and a practice link need.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn call(name: &str, request: &[u8]) -> Result<Option<String>, String> {
    setwright::wasm::call_early(name, request)
}
