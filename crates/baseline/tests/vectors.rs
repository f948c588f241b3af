use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

#[test]
fn the_baseline_agrees_with_the_vectors_or_gives_up() {
    let mut rows = ayo_testing::rows::<4>(include_str!("../../../tests/vectors/solved.tsv"));
    rows.retain(|[rules, ..]| *rules == "ayo");
    let input: String = rows.iter().map(|row| row[..2].join("\t") + "\n").collect();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("positions.tsv");
    fs::write(&file, input).unwrap();
    let mut baseline = Command::new(env!("CARGO_BIN_EXE_baseline"));
    let output = baseline.arg("--nodes=10000").stdin(File::open(file).unwrap()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().count(), rows.len());
    let solved: Vec<_> =
        printed.lines().zip(&rows).filter(|(line, _)| !line.ends_with("unknown")).collect();
    assert!(solved.len() > rows.len() / 2, "{} of {}", solved.len(), rows.len());
    solved.iter().for_each(|(line, row)| assert_eq!(*line, row[..3].join("\t")));
}
