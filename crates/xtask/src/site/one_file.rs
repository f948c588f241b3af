//! The whole game as one page, which asks for no other file.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::OWARE_NETWORK;
use super::sources::{Sources, without};

pub const NAME: &str = "ayo.html";

pub fn assemble(sources: &Sources) -> Result<String> {
    let mut styles = sources.text("core.css")?.to_owned();
    for name in sources.files.keys().filter(|it| it.ends_with(".css") && *it != "core.css") {
        styles += sources.text(name)?;
    }
    let page = without(
        r#"<(link rel="(manifest|apple-touch-icon|preload)"|meta property="og:image").*"#,
        &sources.page,
    );
    let mut page = page
        .replace("{features}", &serde_json::to_string(&sources.features)?)
        .replace("</head>", &format!("<style>{styles}</style></head>"));

    // The scripts find each file's contents in an element that has its name.
    let mut held = String::new();
    for (name, contents) in &sources.files {
        let kind = name.rsplit('.').next().unwrap_or_default();
        let text = match kind {
            "svg" | "woff2" => {
                let kind = if kind == "svg" { "image/svg+xml" } else { "font/woff2" };
                let data = format!("\"data:{kind};base64,{}\"", BASE64_STANDARD.encode(contents));
                page = page.replace(&format!("\"{name}\""), &data);
                continue;
            }
            "wasm" if !name.starts_with("worker_simd") => BASE64_STANDARD.encode(contents),
            _ if name == OWARE_NETWORK => BASE64_STANDARD.encode(contents),
            _ if matches!(kind, "ftl" | "tsv")
                || ["worker.js", "fonts/OFL.txt"].contains(&name.as_str()) =>
            {
                sources.text(name)?.to_owned()
            }
            _ => continue,
        };
        held += &script(&format!(r#" type="text/plain" id="{name}""#), &text)?;
    }
    held += &script("", &[sources.text("start.js")?, sources.text("app.js")?].concat())?;
    // These go last, so that the still board shows while they are read.
    Ok(page.replace("</body>", &(held + "</body>")))
}

fn script(attributes: &str, text: &str) -> Result<String> {
    ensure!(!text.contains("</script"), "a script would end its own element:{attributes}");
    Ok(format!("<script{attributes}>{text}</script>"))
}
