//! `ayo serve --lan`, as a host's launcher starts it month after month.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::night_support::*;
use crate::support::*;

const LAPTOP: &str = "serve --lan --address 127.0.0.1 --data ayo.sqlite --site site";

/// A laptop whose last night was at a port that is in use for as long as the listener lasts.
fn last_month() -> (TempDir, TcpListener, u16) {
    let (folder, other_program) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = other_program.local_addr().unwrap().port();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "<html>").unwrap();
    let note = format!(r#"{{"version":1,"port":{port},"listening":"127.0.0.1:{port}"}}"#);
    fs::write(folder.path().join("ayo.sqlite.port"), note).unwrap();
    (folder, other_program, port)
}

/// With all that its window says, up to the line that begins with `last`.
fn start(folder: &TempDir, last: &str) -> (RunningServer, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ayo"));
    command.args(LAPTOP.split(' ')).current_dir(folder).stdout(Stdio::piped());
    let mut process = KilledOnDrop(command.spawn().unwrap());
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let window = Vec::from_iter(lines.take_while(|line| !line.starts_with(last)));
    let host = window[0].split_once("http://").unwrap().1.to_owned();
    (RunningServer { process, host }, window.join("\n"))
}

fn page(server: &RunningServer) -> String {
    String::from_utf8(get(&server.host, "/", "").1).unwrap()
}

fn run_a_night(server: &RunningServer, names: &[&str]) {
    let (mut laptop, news) = host(server);
    publish(&mut laptop, &news, json!({"view": view_of(names).change_from(None)}));
    guest(server, 2).read_until(has_view).unwrap();
}

#[test]
fn a_taken_port_is_explained_and_gone_back_to_once_it_is_free() {
    let (folder, other_program, usual) = last_month();
    let (server, window) = start(&folder, "Earlier nights");
    assert!(window.contains(&format!("another program is using port {usual}")), "{window}");
    assert!(window.contains("To stop") && window.contains("ayo.sqlite"), "{window}");
    assert!(page(&server).contains(&format!(r#"data-moved-from="{usual}""#)));
    run_a_night(&server, &[]);
    drop((server, other_program));

    let (server, _) = start(&folder, "To stop");
    assert_eq!(server.host, format!("127.0.0.1:{usual}"));
    assert!(!page(&server).contains("moved"));
}

#[test]
fn the_port_of_the_last_night_becomes_the_usual_one() {
    let (folder, other_program, _) = last_month();
    let (server, _) = start(&folder, "To stop");
    run_a_night(&server, &["Adé"]);
    let moved_to = server.host.clone();
    drop((server, other_program));

    let (server, _) = start(&folder, "To stop");
    assert_eq!(server.host, moved_to);
    assert!(!page(&server).contains("moved"));
}

#[test]
fn a_port_that_was_asked_for_is_never_changed() {
    let (folder, _other_program, usual) = last_month();
    let output = ayo(&folder, &Vec::from_iter(format!("{LAPTOP} --port {usual}").split(' ')));
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("could not listen"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_launcher_opens_the_one_that_is_running_and_waits_after_an_error() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, _other_program, _) = last_month();
    let unpacked = folder.path().join("Soirée d’Ayò");
    fs::create_dir_all(unpacked.join("program")).unwrap();
    symlink(env!("CARGO_BIN_EXE_ayo"), unpacked.join("program/ayo")).unwrap();
    fs::copy("scripts/host/start.sh", unpacked.join("Start Ayo.sh")).unwrap();
    let browser = folder.path().join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" > opened\n").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let launch = |site: &str| {
        let output = Command::new("sh")
            .arg(unpacked.join("Start Ayo.sh"))
            .args(["--data", "ayo.sqlite", "--site", site])
            .current_dir(&folder)
            .env_clear()
            .env("PATH", format!("{}:/usr/bin:/bin", folder.path().display()))
            .output()
            .unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };

    let (server, _) = start(&folder, "To stop");
    let (has_run, window) = launch("site");
    assert!(has_run && window.contains("already running"), "{window}");
    let hosts_page = format!("http://{}/?mode=host\n", server.host);
    wait_until(|| {
        fs::read_to_string(folder.path().join("opened")).is_ok_and(|it| it == hosts_page)
    });

    let (has_run, window) = launch("nowhere");
    assert!(!has_run && window.contains("Press Enter to close"), "{window}");
}
