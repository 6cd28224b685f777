//! Lays the site out: `assemble MODULES OUT`, from the top of the repository.
//!
//! All but the pages and the service worker go into a folder that is named after their contents. A page thus
//! never meets a file of another release, whatever a host or a browser has cached.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::read::GzEncoder;
use lzma_rust2::{XzOptions, XzWriter};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// By their paths.
type Files = BTreeMap<String, Vec<u8>>;

const ASSETS: &str = "src/web/assets";
const MODULES: [&str; 4] = ["early", "jobs", "typesetter", "reader"];
/// In bytes, as gzip leaves them: all that the first screen or a practice link may fetch, and the whole site.
const MOST_FIRST: usize = 3_000_000;
const MOST_IN_ALL: usize = 20_000_000;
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
    let assets = files.keys().filter(|name| !name.starts_with(TOP));
    let (later, first): (Vec<_>, Vec<_>) = assets.partition(|name| is_for_later(name));
    let lists = serde_json::json!({ "first": first, "later": later });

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
    write(&out.join("NOTICE.txt"), &fs::read("NOTICE")?)?;
    check_budgets(out)
}

/// It waits until it is needed, or until the app has settled.
fn is_for_later(path: &str) -> bool {
    path.ends_with(".xz") && !path.ends_with("early.wasm.xz")
}

fn check_budgets(site: &Path) -> Result<()> {
    let mut first = 0;
    let mut all = 0;
    for (name, bytes) in files_under(site)? {
        let size = std::io::copy(&mut GzEncoder::new(&bytes[..], Compression::default()), &mut std::io::sink())?;
        all += size as usize;
        if !is_for_later(&name) {
            first += size as usize;
        }
    }
    println!("Compressed, the first screen takes at most {first} bytes, and the whole site {all}.");
    if first > MOST_FIRST || all > MOST_IN_ALL {
        return Err(format!("the budgets are {MOST_FIRST} and {MOST_IN_ALL}").into());
    }
    Ok(())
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

/// The small module that unpacks the others, and those, each with the JavaScript that loads it.
fn bound(modules: &Path) -> Result<Files> {
    let mut files = Files::new();
    let mut packing = Vec::new();
    for name in MODULES.into_iter().chain(["xz"]) {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(modules.join(format!("{name}.wasm"))).web(true)?.omit_default_module_path(true);
        let mut output = bindgen.typescript(false).remove_name_section(true).generate_output()?;
        let code = output.wasm_mut().emit_wasm();
        files.insert(format!("modules/{name}.js"), output.js().into());
        if name == "xz" {
            files.insert("modules/xz.wasm".into(), code);
        } else {
            packing.push((name, std::thread::spawn(move || packed(&code))));
        }
    }
    for (name, thread) in packing {
        files.insert(format!("modules/{name}.wasm.xz"), thread.join().map_err(|_| "packing failed")??);
    }
    Ok(files)
}

fn packed(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut writer = XzWriter::new(Vec::new(), XzOptions::with_preset(6))?;
    writer.write_all(bytes)?;
    writer.finish()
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
