//! What the server writes into `index.html`.

use axum::http::HeaderMap;

const PICTURE: &str = r#"property="og:image" content=""#;
const MAX_PART_BYTES: usize = 260;

/// Where a visitor sees the site. Its parts are the visitor's text, so they have only characters that
/// mean nothing in HTML or in a policy.
#[derive(Clone)]
pub struct SiteAddress {
    scheme: &'static str,
    host: String,
    prefix: String,
}

impl SiteAddress {
    pub fn of(request: &HeaderMap, is_from_proxy: bool) -> Option<SiteAddress> {
        let plain = |name: &str, marks: &[u8]| {
            let text = request.get(name)?.to_str().ok()?;
            let is_plain = text.bytes().all(|it| it.is_ascii_alphanumeric() || marks.contains(&it));
            (is_plain && (1..MAX_PART_BYTES).contains(&text.len())).then_some(text)
        };
        let forwarded = |name, marks| plain(name, marks).filter(|_| is_from_proxy);
        let is_secure = forwarded("x-forwarded-proto", b"") == Some("https");
        let prefix = forwarded("x-forwarded-prefix", b"/.-_~%").filter(|it| it.starts_with('/'));
        Some(SiteAddress {
            scheme: if is_secure { "https" } else { "http" },
            host: plain("host", b".-:")?.to_owned(),
            prefix: prefix.unwrap_or("").trim_end_matches('/').to_owned(),
        })
    }

    pub fn host(&self) -> &str {
        &self.host
    }
}

/// Tells the page that it has a server, unless it names one already.
pub fn announce_server(page: &str) -> String {
    match page.contains("data-server=") {
        true => page.to_owned(),
        false => page.replacen("<html", r#"<html data-server="./""#, 1),
    }
}

/// Tells the page that a host's nights are under another port.
pub fn announce_move(page: &str, usual_port: u16) -> String {
    page.replacen("<html", &format!(r#"<html data-moved-from="{usual_port}""#), 1)
}

/// Chat apps show a link's picture only if its address is whole.
pub fn with_whole_picture_address(page: &str, address: Option<&SiteAddress>) -> String {
    let is_relative = |rest: &str| !["http:", "https:", "/"].iter().any(|it| rest.starts_with(it));
    match (page.split_once(PICTURE), address) {
        (Some((before, rest)), Some(SiteAddress { scheme, host, prefix })) if is_relative(rest) => {
            format!("{before}{PICTURE}{scheme}://{host}{prefix}/{rest}")
        }
        _ => page.to_owned(),
    }
}
