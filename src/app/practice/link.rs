//! What a practice link carries. Links are handed out and kept, so this is a file format.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::bank::Bank;
use crate::app::documents::{Draft, FileKind, folder_of};
use crate::app::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, Source, error, grouped};
use crate::base::yaml::Scalar;
use crate::packet::{Files, Packet, Picking, ProblemRecord, Sheet};
use crate::problem::bank::{Card, Shelf};

/// It stands before the rest, and names the format.
const PREFIX: &str = "1.";
/// In characters. Browsers take more, but little else does.
const LONGEST: usize = 60_000;
const MOST_INFLATED: u64 = 5_000_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Carried {
    /// Its YAML, with every problem named by its id.
    sheet: String,
    /// By id, those that are not built in.
    problems: IndexMap<String, ProblemRecord>,
}

#[derive(Deserialize, TS)]
pub struct MakePracticeLink {
    pub draft: Draft,
    /// For a sheet that has none, so that it picks the problems that were previewed.
    pub seed: u64,
}

impl Job for MakePracticeLink {
    /// What follows the `#`.
    type Reply = String;

    fn run(self, app: App) -> Outcome<String> {
        let source = self.draft.source(app, FileKind::Sheet)?;
        let path = Path::new(&source.name);
        let bank = Bank { store: app.store, home: folder_of(path), folders: &[] };
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let picking = Picking { earlier_seed: Some(self.seed), ..Picking::default() };
        // A problem that cannot be drawn is for the teacher to hear of, and not the class.
        let mut record = Packet::single(Sheet::load(&source, &title, &bank, picking)?)?.record();
        record.problems.retain(|id, own| Shelf::Problems.get(id).is_none_or(|built_in| built_in.text != own.text));
        let link = Carried { sheet: record.sheet, problems: record.problems }.write()?;
        if link.len() > LONGEST {
            return Err(error!("this sheet needs a link of more than {} characters", grouped(LONGEST))
                .hint("leave out the problems that have pictures, or make a link for each part of it")
                .into());
        }
        Ok(link)
    }
}

impl Carried {
    fn write(&self) -> Result<String> {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        let written = packed.write_all(&serde_json::to_vec(self).unwrap_or_default());
        let bytes = written.and_then(|()| packed.finish()).map_err(|why| error!("the link cannot be made: {why}"))?;
        Ok(format!("{PREFIX}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// The checksum tells a link that was cut short or mistyped. The full stop or bracket of a sentence that
    /// it was copied from does no harm.
    pub(super) fn read(link: &str) -> Result<Self> {
        let inflated = || {
            let encoded = link.strip_prefix(PREFIX)?.trim_end_matches(['.', ',', ')', ']', ';', '!', ' ']);
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(encoded).ok()?;
            let mut json = Vec::new();
            GzDecoder::new(&bytes[..]).take(MOST_INFLATED).read_to_end(&mut json).ok()?;
            serde_json::from_slice(&json).ok()
        };
        inflated()
            .ok_or_else(|| error!("this link is not whole").hint("copy all of it, or ask your teacher for it again"))
    }

    pub(super) fn sheet(&self, seed: u64) -> Result<Sheet> {
        let picking = Picking { seed: Some(seed), ..Picking::default() };
        Sheet::load(&Source::new("the sheet in this link", &self.sheet), "", self, picking)
    }
}

impl Files for Carried {
    fn problem(&self, name: &Scalar, _: &[Scalar]) -> Result<Arc<Source>> {
        match self.problems.get(&name.text) {
            Some(own) => Ok(Source::new(format!("`{}` in this link", name.text), &own.text)),
            None => FileKind::Problem.built_in(&name.text),
        }
    }

    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>> {
        let bytes = self.problems.get(problem).and_then(|own| own.picture(&name.text));
        bytes.ok_or_else(|| error!("this link has lost `{}`", name.text).hint("ask your teacher for it again"))
    }

    fn cards(&self, _: &[Scalar]) -> Result<Vec<Card>> {
        Ok(Vec::new())
    }
}
