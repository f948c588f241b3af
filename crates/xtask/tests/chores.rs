use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ENGLISH: &str = "language-name = English\nlanguage-tag = en-GB\nlanguage-status = original\n";
const FRENCH: &str = "language-name = Français\nlanguage-tag = fr\nlanguage-status = model\n";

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

/// Finishes a debug build in a project that has these files. Returns its page, and its release's folder.
fn pack(name: &str, files: &[(&str, &str)]) -> (String, PathBuf) {
    let others = [
        ("stage/index.html", "{languages}\n{features}"),
        ("stage/app_bg.wasm", ""),
        ("static/locales/en/language.ftl", ENGLISH),
        ("static/manifest.json", ""),
        ("static/data/oware-network.bin", ""),
    ];
    let project = folder(name, &[files, &others].concat());
    for name in ["art", "fonts", "pictures", "practice", "scripts"] {
        let (real, copy) =
            (Path::new("../../static").join(name), project.join("static").join(name));
        fs::create_dir(&copy).unwrap();
        for file in fs::read_dir(real).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
    }
    fs::create_dir_all(project.join("styles")).unwrap();
    let mut pack = xtask();
    pack.arg("pack").current_dir(&project);
    pack.envs([("TRUNK_STAGING_DIR", "stage"), ("TRUNK_PROFILE", "debug")]);
    assert!(pack.status().unwrap().success());
    let stage = project.join("stage");
    assert!(!stage.join("service-worker.js").exists(), "it would hide the next change");
    let mut paths = fs::read_dir(&stage).unwrap().map(|entry| entry.unwrap().path());
    let release = paths.find(|path| path.join("start.js").exists()).unwrap();
    (fs::read_to_string(stage.join("index.html")).unwrap(), release)
}

#[test]
fn words_arrive_with_the_feature_that_has_their_english_and_are_filled_from_it() {
    let files = [
        ("static/locales/en/play/table.ftl", "undo = Undo\nspeed = Speed\n    .slow = Slow\n"),
        ("static/locales/en/host-live/night.ftl", "won = Won"),
        ("static/locales/en/notes.txt", "Not a message."),
        ("static/locales/fr/language.ftl", FRENCH),
        ("static/locales/fr/host/own.ftl", "-graine = graine\n"),
        ("static/locales/fr/all.ftl", "\u{feff}# A note.\r\nspeed = Vitesse\r\nwon = Gagné\r\n"),
    ];
    let (page, release) = pack("words", &files);
    let read = |name| fs::read_to_string(release.join("locales").join(name)).unwrap();
    let french =
        format!("{FRENCH}undo = Undo\nspeed = Vitesse\n    .slow = Slow\n-graine = graine\n");
    assert_eq!([read("fr/core.ftl"), read("fr/host-live.ftl")], [french, "won = Gagné\n".into()]);
    let languages = r#"[{"code":"en","name":"English","status":"original"},{"code":"fr","name":"Français","status":"model"}]"#;
    let features = r#"{"host":["host-live.ftl"],"live":["host-live.ftl"]}"#;
    assert_eq!(page, format!("{languages}\n{features}"));
}

#[test]
fn styles_are_joined_by_folder_in_the_order_of_their_names() {
    let files = [
        ("styles/tokens.css", "/* A note. */a {\n  --blank: ;\n}\n"),
        ("styles/play/a.css", "d {}\n"),
        ("styles/common/2-second.css", "c {}\n"),
        ("styles/common/1-first.css", "b {}\n"),
        ("styles/learn/lesson.css", "e {}\n"),
    ];
    let (page, release) = pack("styles", &files);
    let read = |name| fs::read_to_string(release.join(name)).unwrap();
    assert_eq!([read("core.css"), read("learn.css")], ["a {--blank: ;}b {}c {}d {}", "e {}"]);
    assert!(page.ends_with(r#"{"learn":["learn.css"]}"#), "{page}");
}

/// Whether `cargo xtask translations` passes in a folder, and all that it prints.
fn check_translations(project: &Path, options: &[&str]) -> (bool, String) {
    let output = xtask().arg("translations").args(options).current_dir(project).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_translation_parses_is_known_in_english_and_uses_only_what_it_is_given() {
    let (passed, printed) = check_translations(Path::new("../.."), &[]);
    assert!(passed, "{printed}");
}

#[test]
fn a_translator_is_told_of_each_mistake_and_of_what_is_lacking() {
    let english = "player = { $name }\nundo = Undo\nturn = { $mover-who }\n    .hand = { $side ->\n [left] L\n *[right] R\n}";
    let check = |french: &str, options: &[&str]| {
        let (english, french) = (ENGLISH.to_owned() + english, FRENCH.to_owned() + french);
        let files = [("static/locales/en/a.ftl", &*english), ("static/locales/fr/a.ftl", &*french)];
        check_translations(&folder("translations", &files), options)
    };
    let partial = "player = { $name }\n    .de = de { $name }\nturn = { $mover-de }\n    .hand = { $side ->\n *[right] D\n}";
    let lacks = "fr lacks [left] in turn.hand\nfr lacks undo\nfr: 0 wrong, 2 lacking\n";
    assert_eq!(check(partial, &[]), (true, lacks.into()));
    assert!(!check(partial, &["--complete"]).0);
    for (french, cause) in [
        ("undo = { oh dear }", "a.ftl, line 4"),
        ("redo = Refaire", "redo is not in English"),
        ("undo = A\nundo = B", "undo is there twice"),
        ("undo = { $mover }", "undo is not given $mover"),
        ("undo = { turn }", "undo is not given $mover-who"),
        ("turn = { $mover-de }", "turn is not given $mover-de"),
        ("undo = { -graine }", "undo refers to -graine"),
    ] {
        let (passed, printed) = check(french, &[]);
        assert!(!passed && printed.contains(cause), "{french}: {printed}");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_install_of_trunk_ends_with_its_cause() {
    use std::os::unix::fs::PermissionsExt;

    let cargo =
        "#!/bin/sh\necho 'Compiling' >&2\necho 'error: No space left on device' >&2\nexit 1";
    let tools = folder("setup", &[("cargo", cargo)]);
    fs::set_permissions(tools.join("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    let script = r#"source ../../scripts/setup; has() { [ "$1" = rustup ]; }
        PATH="$AYO_TOOLS:$PATH"; need_trunk"#;
    let output =
        Command::new("bash").args(["-c", script]).env("AYO_TOOLS", tools).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.ends_with("Cargo's reason:\nerror: No space left on device\n"), "{said}");
}
