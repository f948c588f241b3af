use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use tempfile::{TempDir, tempdir};

use crate::support::*;

const PAGE: &str = r#"<html lang=en><meta property="og:image" content="pictures/preview.jpg">"#;

fn read_all(mut reader: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    bytes
}

fn serve_site(flags: &[&str]) -> (RunningServer, TempDir) {
    let folder = tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("release-1")).unwrap();
    let gzip = |text: &str| read_all(GzEncoder::new(text.as_bytes(), Compression::best()));
    for (name, bytes) in [
        ("index.html", PAGE.into()),
        ("index.html.br", "the page for a file host".into()),
        ("ayo.html", "<html>".into()),
        ("release-1/app.wasm", "app".into()),
        ("release-1/app.wasm.br", "app in Brotli".into()),
        ("release-1/app.wasm.gz", gzip("app")),
        ("bare.js", "bare".into()),
        ("edited.js", "edited".into()),
        ("edited.js.br", "as built, in Brotli".into()),
        ("edited.js.gz", gzip("as built")),
    ] {
        fs::write(site.join(name), bytes).unwrap();
    }
    (RunningServer::start(&folder, &[&["--site", "site"], flags].concat()), folder)
}

fn picture_of(page: &[u8]) -> &str {
    str::from_utf8(page).unwrap().split_once("content=\"").unwrap().1.split_once('"').unwrap().0
}

#[test]
fn files_come_with_their_policy_and_caching() {
    let (server, _folder) = serve_site(&[]);
    let host = &server.host;
    let (head, page) = get(host, "/?room=x", "");
    assert!(page.starts_with(br#"<html data-server="./" lang=en>"#));
    assert!(head.contains("text/html; charset=utf-8"), "{head}");
    let policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
    assert!(
        head.contains(&format!("{policy} ws://{host} ")) && head.contains("no-cache"),
        "{head}"
    );
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(host, "/", &format!("If-None-Match: {tag}\r\n")).0.starts_with("http/1.1 304"));
    assert!(!get(host, "/ayo.html", "").0.contains("content-security-policy"));
    assert!(get(host, "/../ayo.sqlite", "").0.starts_with("http/1.1 404"));
    let head = get(host, "/release-1/app.wasm", "").0;
    assert!(head.contains("immutable") && head.contains("application/wasm"), "{head}");
    let head = get(host, "/health", "").0;
    assert!(head.contains("no-store") && head.contains("allow-origin: *"), "{head}");
}

#[test]
fn a_file_is_sent_as_the_build_compressed_it_unless_that_is_missing_or_stale() {
    let (server, _folder) = serve_site(&[]);
    let page = String::from_utf8(get(&server.host, "/", "").1).unwrap();
    for (path, accepted, used, text) in [
        ("/release-1/app.wasm", "gzip, br", Some("br"), "app in Brotli"),
        ("/release-1/app.wasm", "gzip, br;q=0", Some("gzip"), "app"),
        ("/release-1/app.wasm", "identity", None, "app"),
        ("/bare.js", "gzip, br", Some("gzip"), "bare"),
        ("/edited.js", "gzip, br", Some("gzip"), "edited"),
        ("/", "gzip, br", Some("gzip"), &page),
    ] {
        let (head, body) = get(&server.host, path, &format!("Accept-Encoding: {accepted}\r\n"));
        assert_eq!(
            head.lines().find_map(|it| it.strip_prefix("content-encoding: ")),
            used,
            "{path}"
        );
        let body = if used == Some("gzip") { read_all(GzDecoder::new(&body[..])) } else { body };
        assert_eq!(body, text.as_bytes(), "{path}");
    }
}

#[test]
fn the_pictures_address_is_whole_and_takes_no_markup_from_a_request() {
    let forwarded =
        |prefix| format!("X-Forwarded-Proto: https\r\nX-Forwarded-Prefix: {prefix}\r\n");
    for (flags, host, headers, site) in [
        (&[][..], "ayo.test:81", forwarded("/ayo"), "http://ayo.test:81/"),
        (&[BEHIND_PROXY], "ayo.test", forwarded("/ayo/"), "https://ayo.test/ayo/"),
        (&[BEHIND_PROXY], "ayo.test", forwarded("/\"><b>"), "https://ayo.test/"),
        (&[], "\"><b>", String::new(), ""),
    ] {
        let (server, _folder) = serve_site(flags);
        let page = get_as(&server.host, host, "/", &headers).1;
        assert_eq!(picture_of(&page), format!("{site}pictures/preview.jpg"));
    }
}

#[test]
fn it_works_behind_caddy_in_a_sub_path() {
    let (server, folder) = serve_site(&[BEHIND_PROXY]);
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let host = format!("127.0.0.1:{port}");
    let manual = fs::read_to_string("docs/server/running.md").unwrap();
    let sub_path = manual.split("```").find(|block| block.contains("handle_path")).unwrap();
    let sub_path = sub_path.replace("127.0.0.1:8080", &server.host);
    let config = format!("{{\nadmin off\n}}\nhttp://{host} {{\nbind 127.0.0.1\n{sub_path}\n}}\n");
    fs::write(folder.path().join("Caddyfile"), config).unwrap();
    let caddy = Command::new("caddy")
        .arg("run")
        .current_dir(&folder)
        .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())))
        .stderr(Stdio::null())
        .spawn();
    let _caddy = KilledOnDrop(caddy.expect("scripts/test installs Caddy"));
    wait_until(|| TcpStream::connect(&host).is_ok());
    assert!(get(&host, "/ayo?room=x", "").0.contains("location: /ayo/?room=x\r\n"));
    let (head, page) = get(&host, "/ayo/", "");
    assert!(head.contains(&format!("ws://{host} ")));
    assert_eq!(picture_of(&page), format!("http://{host}/ayo/pictures/preview.jpg"));
    let [mut south, _] = server.seat_two(None);
    let mut north = TestPage::connect(&host, "/ayo/live?room=K7QM-2XPD", join(ROOM, 2));
    south.ask(2, play("C"));
    north.wait_for_events(3);
    north.ask(3, play("c"));
    south.wait_for_events(4);
}
