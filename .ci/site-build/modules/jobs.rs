//! Every job of the app.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn call(name: &str, request: &[u8]) -> Result<Option<String>, String> {
    setwright::wasm::call(name, request)
}
