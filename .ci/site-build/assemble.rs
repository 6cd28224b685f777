//! Lays the site out: `assemble MODULES OUT`, from the top of the repository.
//!
//! All but the pages and the service worker go into a folder that is named after their contents. A page thus
//! never meets a file of another release, whatever a host or a browser has cached.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// By their paths.
type Files = BTreeMap<String, Vec<u8>>;

const ASSETS: &str = "src/web/assets";
const MODULES: [&str; 4] = ["jobs", "practice", "typesetter", "reader"];
/// These wait until they are needed, or until the app has settled.
const LATER: [&str; 4] =
    ["modules/practice_bg.wasm", "modules/typesetter_bg.wasm", "modules/reader_bg.wasm", "maths.woff2"];
/// In `site/top/`, they name the folder of the rest as `assets/`.
const TOP: &str = "site/top/";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [modules, out] = &arguments[..] else { return Err("give the modules' folder, and the site's".into()) };
    let out = Path::new(out);
    let mut files = files_under(Path::new(ASSETS))?;
    files.retain(|name, _| !name.ends_with(".d.ts"));
    files.insert("face.js".into(), b"export * from \"./site/face.js\";\n".into());
    files.insert("maths.woff2".into(), fs::read("templates/fonts/maths.woff2")?);
    files.extend(bound(Path::new(modules))?);

    let page = String::from_utf8(files.remove("index.html").ok_or("there is no index.html")?)?;
    let head = String::from_utf8(files.remove("site/head.html").ok_or("there is no head.html")?)?;
    files.insert(format!("{TOP}index.html"), page.replace("<title>", &format!("{head}<title>")).into());
    let folder = format!("assets-{}/", digest(&files));
    let assets = Vec::from_iter(files.keys().filter(|name| !name.starts_with(TOP)).map(String::as_str));
    let first = Vec::from_iter(assets.iter().copied().filter(|name| !LATER.contains(name)));
    let lists = serde_json::json!({ "first": first, "later": LATER });

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    for (name, bytes) in &files {
        match name.strip_prefix(TOP) {
            Some(name) => {
                let text = str::from_utf8(bytes)?.replace("assets/", &folder);
                write(&out.join(name), text.replace("{ first: [], later: [] }", &lists.to_string()).as_bytes())?;
            }
            None => write(&out.join(&folder).join(name), bytes)?,
        }
    }
    write(&out.join("NOTICE.txt"), &fs::read("NOTICE")?)
}

fn files_under(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), fs::read(&path)?);
        }
    }
    Ok(files)
}

/// Each module, with the JavaScript that loads it.
fn bound(modules: &Path) -> Result<Files> {
    let mut files = Files::new();
    for name in MODULES {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(modules.join(format!("{name}.wasm"))).web(true)?.omit_default_module_path(false);
        let mut output = bindgen.typescript(false).remove_name_section(true).generate_output()?;
        files.insert(format!("modules/{name}.js"), output.js().into());
        files.insert(format!("modules/{name}_bg.wasm"), output.wasm_mut().emit_wasm());
    }
    Ok(files)
}

fn digest(files: &Files) -> String {
    let mut hash = Sha256::new();
    for (name, bytes) in files {
        hash.update(name);
        hash.update(bytes);
    }
    hash.finalize().iter().take(5).map(|byte| format!("{byte:02x}")).collect()
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().ok_or("a file needs a folder")?)?;
    Ok(fs::write(path, bytes)?)
}
