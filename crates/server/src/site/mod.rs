//! Answers requests for the site's files.

mod files;
mod page;

use std::path::Path;

use anyhow::Context;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tower::ServiceExt;
use tower_http::services::ServeDir;

use self::files::SiteFiles;
use self::page::SiteAddress;

const STRICT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/// Its scripts are inside it, which the policy would forbid.
const ONE_FILE_GAME: &str = "/ayo.html";
/// A download holds a few of these while its reader is slow.
const CHUNK_BYTES: usize = 8 << 10;

/// The files inside the program, by name. There may be none.
#[derive(Clone, Copy)]
pub struct BuiltInSite {
    pub files: &'static [(&'static str, &'static [u8])],
    pub how_to_get_one: &'static str,
}

pub struct ServedSite {
    files: SiteFiles,
    how_to_get_one: &'static str,
}

impl ServedSite {
    pub fn load(folder: Option<&Path>, built_in: BuiltInSite) -> anyhow::Result<ServedSite> {
        let files = match folder {
            Some(folder) => SiteFiles::read(folder)
                .with_context(|| format!("could not read the site in {}", folder.display())),
            None => SiteFiles::built_in(built_in.files),
        };
        Ok(ServedSite { files: files?, how_to_get_one: built_in.how_to_get_one })
    }

    /// `None` if there is a site.
    pub fn how_to_get_one(&self) -> Option<&'static str> {
        self.files.is_empty().then_some(self.how_to_get_one)
    }

    pub fn announce_move(&mut self, usual_port: u16) {
        self.files.change_page(|page| page::announce_move(page, usual_port));
    }

    pub async fn respond(&self, mut request: Request, is_from_proxy: bool) -> Response {
        if request.uri().path().bytes().all(|byte| byte == b'/') {
            *request.uri_mut() = Uri::from_static("/index.html");
        }
        let path = request.uri().path();
        // A release's folder is named after its contents. All else is checked on each visit.
        let caching = match path.starts_with("/release-") {
            true => "public, max-age=31536000, immutable",
            false => "no-cache",
        };
        let headers = [
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
            // A sandboxed embed has no origin, so even its own files are another's to it.
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        ];
        let address = SiteAddress::of(request.headers(), is_from_proxy);
        let policy = (path != ONE_FILE_GAME)
            .then(|| [(header::CONTENT_SECURITY_POLICY, policy(address.as_ref()))]);
        let files = ServeDir::with_backend("", self.files.seen_at(address))
            .precompressed_br()
            .precompressed_gzip()
            .with_buf_chunk_size(CHUNK_BYTES);
        let Ok(mut response) = files.oneshot(request).await;
        if response.status() == StatusCode::NOT_FOUND {
            let why = self.how_to_get_one().unwrap_or("Not found.");
            return (StatusCode::NOT_FOUND, why).into_response();
        }
        if let Some(kind) = response.headers_mut().get_mut(header::CONTENT_TYPE) {
            name_charset(kind);
        }
        (headers, policy, response).into_response()
    }
}

/// A file of no known kind, such as a licence, is text too.
fn name_charset(kind: &mut HeaderValue) {
    let text = match kind.to_str() {
        Ok("application/octet-stream") => "text/plain",
        Ok(text) if text.starts_with("text/") => text,
        _ => return,
    };
    *kind = format!("{text}; charset=utf-8").try_into().expect("it was a header already");
}

/// Some browsers do not count a socket to the page's own host as 'self', so the host is named.
fn policy(address: Option<&SiteAddress>) -> String {
    match address.map(SiteAddress::host) {
        Some(host) => format!("{STRICT_POLICY}; connect-src 'self' ws://{host} wss://{host}"),
        None => STRICT_POLICY.to_owned(),
    }
}
