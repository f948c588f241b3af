use std::process::{Command, Output};

fn ayo(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ayo")).args(arguments).output().unwrap()
}

fn prints(arguments: &[&str]) -> String {
    let output = ayo(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refuses(arguments: &[&str], cause: &str) {
    let output = ayo(arguments);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

#[test]
fn replay_prints_the_position_and_status() {
    assert_eq!(prints(&["replay", "C"]), "6-6-2-7-0-6-1-0-6-6-0-1-7-0-N playing\n");
    assert_eq!(prints(&["replay", "eEfF", "cFeEd"]), "0-0-4-3-0-1-1-1-2-0-0-0-9-27-S north\n");
    assert_eq!(
        prints(&["replay", "--rules", "Oware", "--from", "0-0-0-0-0-1-1-1-0-0-0-0-23-22-S", "F"]),
        "0-0-0-0-0-0-0-1-0-0-0-0-25-22-N south\n"
    );
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(prints(&["perft", "4"]), "610\n");
    assert_eq!(prints(&["--rules", "oware", "perft", "4"]), "1014\n");
}

#[test]
fn bad_input_names_the_cause() {
    refuses(&["replay", "CC"], "move 2, C, is illegal: that house belongs to the other player");
    refuses(&["replay", "--from", "4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", "C"], "47 seeds");
    refuses(&["perft", "--rules", "chess", "1"], "not a rule set");
    refuses(&["perft", "99"], "99 is not in");
}
