//! All that a release is made of, before it is laid out as a site or as one file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use regex_lite::Regex;
use serde_json::Value;

use super::programs::Programs;
use super::{Files, OWARE_NETWORK, read_folder};
use crate::{locales, part};

/// These are joined into start.js, in this order, because each uses those before it.
const START_SCRIPTS: [&str; 5] = ["page", "languages", "features", "offline", "start"];

#[derive(Hash)]
pub struct Sources {
    /// With `{features}` where their list goes.
    pub page: String,
    /// Each part's styles are in `PART.css`, and its words in `locales/CODE/PART.ftl`.
    pub files: Files,
    /// The names of the files that each feature needs, without the folder of its words.
    pub features: BTreeMap<String, Vec<String>>,
}

impl Sources {
    pub fn read(page: &Path) -> Result<Sources> {
        let mut sources = Sources { page: read(page)?, files: Files::new(), features: [].into() };
        sources.page = without(r"(?ms)<link\s+data-trunk.*?/>|<!--.*?-->|^ +", &sources.page);
        sources.read_static()?;
        sources.read_styles()?;
        sources.read_words()?;
        Ok(sources)
    }

    pub fn add(&mut self, programs: Programs) {
        self.files.extend(programs.files);
        for (feature, pieces) in programs.pieces {
            self.features.entry(feature).or_default().extend(pieces);
        }
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8]> {
        self.files.get(name).map(Vec::as_slice).with_context(|| format!("the build has no {name}"))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        Ok(str::from_utf8(self.bytes(name)?)?)
    }

    fn read_static(&mut self) -> Result<()> {
        for folder in ["art", "fonts", "pictures", "practice"] {
            for (name, mut contents) in read_folder(&Path::new("static").join(folder))? {
                if name.ends_with(".svg") {
                    contents = without(r"(?s)<!--.*?-->", str::from_utf8(&contents)?).into();
                }
                self.files.insert(format!("{folder}/{name}"), contents);
            }
        }
        let start = START_SCRIPTS.map(script).into_iter().collect::<Result<String>>()?;
        self.files.extend([
            ("start.js".into(), start.into()),
            ("worker_loader.js".into(), script("worker_loader")?.into()),
            ("manifest.json".into(), fs::read("static/manifest.json")?),
            (OWARE_NETWORK.into(), fs::read(Path::new("static/data").join(OWARE_NETWORK))?),
        ]);
        Ok(())
    }

    fn read_styles(&mut self) -> Result<()> {
        for (part, sheets) in part::files(Path::new("styles"), "css")? {
            let styles = sheets.iter().map(|path| read(path)).collect::<Result<String>>()?;
            let styles = without(r"(?s)/\*.*?\*/", &styles);
            let styles = Regex::new(r"([{};,])\n\s*")?.replace_all(&styles, "$1");
            self.files.insert(format!("{part}.css"), styles.into_owned().into());
            self.list(&part, "css");
        }
        Ok(())
    }

    fn read_words(&mut self) -> Result<()> {
        let locales = locales::read_all()?;
        for locale in &locales {
            for (part, words) in locale.filled_from(&locales[0]) {
                self.files.insert(format!("locales/{}/{part}.ftl", locale.code), words.into());
                self.list(&part, "ftl");
            }
        }
        let list = Value::from_iter(locales.into_iter().map(|it| it.description)).to_string();
        self.page = self.page.replace("{languages}", &list.replace('<', "\\u003c"));
        Ok(())
    }

    fn list(&mut self, part: &str, extension: &str) {
        let name = format!("{part}.{extension}");
        for feature in part::features(part) {
            let needs = self.features.entry(feature.into()).or_default();
            if !needs.contains(&name) {
                needs.push(name.clone());
            }
        }
    }
}

pub fn script(name: &str) -> Result<String> {
    Ok(trim_script(&read(Path::new(&format!("static/scripts/{name}.js")))?))
}

/// Comments and indents are for whoever reads the source.
pub fn trim_script(script: &str) -> String {
    let script = without(r"(?ms)/\*[* ].*?\*/|^\s*//[^\n]*", script);
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .flat_map(|it| [it, "\n"])
        .collect()
}

pub fn without(pattern: &str, text: &str) -> String {
    Regex::new(pattern).expect("the patterns are fixed").replace_all(text, "").into_owned()
}

fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path);
    Ok(text.with_context(|| format!("could not read {}", path.display()))?.replace("\r\n", "\n"))
}
