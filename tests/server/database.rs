//! Looking after the database: erasing, backing up, and what stops a server from starting.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::json;
use tempfile::tempdir;

use crate::night_support::*;
use crate::support::*;

const SERVE: [&str; 5] = ["serve", "--port", "0", "--data", "ayo.sqlite"];
const STORED: &[u8] = include_bytes!("../fixtures/server-v2.sqlite");

/// How often the text is in the folder's files.
fn traces(folder: impl AsRef<Path>, text: &str) -> usize {
    let files = fs::read_dir(folder).unwrap().filter_map(|file| fs::read(file.ok()?.path()).ok());
    files.map(|bytes| String::from_utf8_lossy(&bytes).matches(text).count()).sum()
}

#[track_caller]
fn assert_fails_saying(output: Output, words: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains(words), "{message}");
}

#[test]
fn an_expired_name_is_in_no_file_while_the_server_runs() {
    let folder = tempdir().unwrap();
    let flags = ["--keep=2s", "--max-tables-per-hour=2000", "--max-messages-per-second=1000"];
    let server = RunningServer::start(&folder, &flags);
    let keep_open = |pages: &mut [TestPage]| {
        pages.iter_mut().for_each(|page| page.send(r#"{"type":"heartbeat"}"#));
    };
    let mut staying = Vec::new();
    for table in 0..1000_u16 {
        let (mut hello, stays) = (open(&code(table), 1), table.is_multiple_of(20));
        hello["open"]["name"] = json!(if stays { "Staying" } else { "Leaving" });
        let mut page = server.hello(hello);
        page.wait_for_events(1);
        if stays {
            staying.push(page);
            keep_open(&mut staying);
        }
    }
    let laptop = host(&server);
    let mut phone = guest(&server, 2);
    phone.next();
    ask(&mut phone, 1, json!({"type": "join", "name": "Leaving"}));
    ping(&mut phone);
    assert!(traces(&folder, "Leaving") > 0);
    drop((phone, laptop));
    wait_until(|| {
        keep_open(&mut staying);
        std::thread::sleep(std::time::Duration::from_millis(100));
        traces(&folder, "Leaving") == 0
    });
    assert!(traces(&folder, "Staying") >= staying.len());
}

#[test]
fn a_request_that_the_host_has_heard_is_in_no_file() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--keep", "1s"]);
    let (mut host, news) = host(&server);
    let mut phone = guest(&server, 2);
    ask(&mut phone, 1, json!({"type": "join", "name": "Refused"}));
    let id = next_request(&mut host)[0].take();
    wait_until(|| traces(&folder, "Refused") > 0);
    publish(&mut host, &news, json!({"notes": [[id, {"heard": 1}]]}));
    wait_until(|| traces(&folder, "Refused") == 0);
    assert_eq!(ping(&mut host)["type"], "hosting");
}

#[test]
fn what_the_last_release_deleted_is_erased_at_the_start() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ayo.sqlite");
    fs::write(&path, STORED).unwrap();
    let delete_as_released = "PRAGMA secure_delete = FAST;
        WITH RECURSIVE ids (id) AS (SELECT 100 UNION ALL SELECT id + 1 FROM ids WHERE id < 2000)
        INSERT INTO guest_requests SELECT id, 'K7QM-2XPD', id, 'Leaving' FROM ids;
        UPDATE guest_requests SET request = request || hex(zeroblob(5000)) || request WHERE id > 1990;
        DELETE FROM guest_requests WHERE id >= 100";
    rusqlite::Connection::open(&path).unwrap().execute_batch(delete_as_released).unwrap();
    assert!(traces(&folder, "Leaving") > 0);
    let _server = RunningServer::start(&folder, &["--keep", "1000years"]);
    assert_eq!((traces(&folder, "Leaving"), traces(&folder, "Adé")), (0, 1));
}

#[test]
fn a_backup_of_a_running_server_is_made_twice_and_restored() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let [mut south, mut north] = server.seat_two(None);
    let back_up = |file| ayo(&folder, &["backup", file, "--data", "ayo.sqlite"]);
    assert!(back_up("backup.sqlite").status.success());
    south.ask(2, play("C"));
    north.wait_for_events(3);
    assert!(back_up("backup.sqlite").status.success());
    north.ask(3, play("c"));
    north.wait_for_events(4);

    fs::write(folder.path().join("letter.txt"), "Dear Ada").unwrap();
    assert_fails_saying(back_up("letter.txt"), "not a backup");
    assert_fails_saying(back_up("./ayo.sqlite"), "a name of its own");
    assert_fails_saying(ayo(&folder, &["backup", "b", "--data", "none"]), "no database at none");
    assert_eq!(traces(&folder, "Dear Ada"), 1);

    // It is killed, so its log is left behind for the manual's steps to deal with.
    drop(server);
    let manual = fs::read_to_string("docs/server/running.md").unwrap();
    let steps =
        manual.split("```").find_map(|it| it.strip_prefix("sh\nsystemctl stop ayo")).unwrap();
    let steps = steps.replace("systemctl start ayo", "").replace("/var/lib/ayo", ".");
    assert!(
        Command::new("sh").args(["-ec", &steps]).current_dir(&folder).status().unwrap().success()
    );
    let server = RunningServer::start(&folder, &[]);
    let mut restored = server.hello(join(ROOM, 2));
    assert_eq!(restored.next()["seat"], "north");
    assert_eq!(restored.events, north.events[..3]);
    restored.ask(3, play("c"));
    restored.wait_for_events(4);
}

#[test]
#[cfg(unix)]
fn a_second_server_on_one_database_says_so_and_stops() {
    let folder = tempdir().unwrap();
    let first = RunningServer::start(&folder, &[]);
    std::os::unix::fs::symlink("ayo.sqlite", folder.path().join("link")).unwrap();
    for name in ["ayo.sqlite", "link"] {
        let second = ayo(&folder, &["serve", "--port", "0", "--data", name]);
        assert_fails_saying(second, "another ayo serve is using it");
    }
    first.seat_two(None);
}

#[test]
fn a_database_that_is_newer_or_damaged_is_left_alone_with_a_remedy() {
    const USER_VERSION_AT: usize = 63;
    let mut newer = STORED.to_vec();
    newer[USER_VERSION_AT] = 99;
    for (bytes, remedy) in [(newer, "Run that release"), (vec![7; 9000], "Restore a backup")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("ayo.sqlite"), &bytes).unwrap();
        assert_fails_saying(ayo(&folder, &SERVE), remedy);
        assert!(fs::read(folder.path().join("ayo.sqlite")).unwrap() == bytes);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_takes_no_more_says_what_to_do() {
    let folder = tempdir().unwrap();
    let mut limited = Command::new("prlimit");
    limited.args(["--fsize=0:", env!("CARGO_BIN_EXE_ayo")]).args(SERVE).current_dir(&folder);
    assert_fails_saying(limited.output().unwrap(), "Free some space");
}
