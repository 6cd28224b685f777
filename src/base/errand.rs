//! In a browser, the typesetter and the scan reader are modules of their own, which load when they are first
//! needed. All three are linked from this one crate, and each keeps only the code that it calls. So the jobs'
//! module stays small as long as it reaches the other two only through [`send`].

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use super::diagnostic::{Result, error};

#[wasm_bindgen(raw_module = "../site/host.js")]
extern "C" {
    /// Nothing comes back while the module has yet to load. The job is then run again once it has.
    fn errand(module: &str, request: &[u8]) -> Option<Vec<u8>>;
}

/// Work for another module.
pub trait Errand: Serialize + DeserializeOwned {
    const MODULE: &str;
    type Reply: Serialize + DeserializeOwned;

    fn run(self) -> Self::Reply;
}

pub fn send<E: Errand>(work: &E) -> Result<E::Reply> {
    let garbled = |why| error!("the {} cannot be understood: {why}", E::MODULE).hint("reload the page");
    let reply = errand(E::MODULE, &serde_json::to_vec(work).map_err(garbled)?);
    serde_json::from_slice(&reply.ok_or_else(|| error!("the {} has yet to load", E::MODULE))?).map_err(garbled)
}

/// The other end of [`send`].
pub fn receive<E: Errand>(request: Vec<u8>) -> Vec<u8> {
    let work = serde_json::from_slice::<E>(&request);
    drop(request);
    work.and_then(|work| serde_json::to_vec(&work.run())).unwrap_or_default()
}
