use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A new folder that holds just these files.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

fn xtask() -> Command {
    Command::new(env!("CARGO_BIN_EXE_xtask"))
}

#[test]
fn a_debug_build_gains_one_file_for_each_language_and_is_otherwise_left_alone() {
    let files = [
        ("static/locales/en/table.ftl", "undo = Undo\n"),
        ("static/locales/en/common.ftl", "close = Close"),
        ("static/locales/en/notes.txt", "Not a message."),
        ("static/locales/fr/common.ftl", "close = Fermer\n"),
        ("stage/index.html", "As Trunk made it."),
    ];
    let project = folder("pack", &files);
    let mut pack = xtask();
    pack.arg("pack").current_dir(&project).env_remove("AYO_PACK");
    pack.envs([("TRUNK_STAGING_DIR", "stage"), ("TRUNK_PROFILE", "debug")]);
    assert!(pack.status().unwrap().success());
    let read = |name| fs::read_to_string(project.join("stage").join(name)).unwrap();
    assert_eq!(read("locales/en.ftl"), "close = Close\nundo = Undo\n");
    assert_eq!(read("locales/fr.ftl"), "close = Fermer\n");
    assert_eq!(read("index.html"), "As Trunk made it.");
}

#[test]
fn the_baseline_agrees_with_the_vectors_or_gives_up() {
    let mut rows = ayo_testing::rows::<4>(include_str!("../../../tests/vectors/solved.tsv"));
    rows.retain(|[rules, ..]| *rules == "ayo");
    let input: String = rows.iter().map(|row| row[..2].join("\t") + "\n").collect();
    let input = File::open(folder("baseline", &[("input", &input)]).join("input")).unwrap();
    let output = xtask().args(["baseline", "--nodes=10000"]).stdin(input).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().count(), rows.len());
    let solved: Vec<_> =
        printed.lines().zip(&rows).filter(|(line, _)| !line.ends_with("unknown")).collect();
    assert!(solved.len() > rows.len() / 2, "{} of {}", solved.len(), rows.len());
    solved.iter().for_each(|(line, row)| assert_eq!(*line, row[..3].join("\t")));
}

#[cfg(unix)]
#[test]
fn a_failed_install_of_trunk_ends_with_its_cause() {
    use std::os::unix::fs::PermissionsExt;

    let cargo =
        "#!/bin/sh\necho 'Compiling' >&2\necho 'error: No space left on device' >&2\nexit 1";
    let rustup = "#!/bin/sh\necho wasm32-unknown-unknown";
    let tools = folder("setup", &[("cargo", cargo), ("rustup", rustup)]);
    for name in ["cargo", "rustup"] {
        fs::set_permissions(tools.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let script = r#"source ../../scripts/setup; has() { [ "$1" = rustup ]; }
        PATH="$AYO_TOOLS:$PATH"; need_rust"#;
    let output =
        Command::new("bash").args(["-c", script]).env("AYO_TOOLS", tools).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.ends_with("Cargo's reason:\nerror: No space left on device\n"), "{said}");
}
