//! Other people's files, which lie beside the checkout in `../shared` and are not part of it.

use std::{collections::HashMap, fs, path::Path};

use wuzi_records::{ReadOptions, Target, write};

use crate::{main_line, read};

#[test]
fn every_expected_row_holds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/records");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        eprintln!("skipped: {} is absent", folder.display());
        return;
    };
    let mut rows = table.lines().map(|line| line.split('\t'));
    let columns = rows.next().unwrap();
    let rows: Vec<HashMap<_, _>> = rows.map(|row| columns.clone().zip(row).collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        check(&fs::read(folder.join(row["file"])).unwrap(), &row);
    }
}

fn check(bytes: &[u8], row: &HashMap<&str, &str>) {
    let file = row["file"];
    let states_no_size = file.starts_with("moves/") || file.starts_with("offsets/");
    let size = states_no_size.then(|| row["size"].parse().unwrap());
    let reading = wuzi_records::read(bytes, &ReadOptions { size, ..ReadOptions::default() });
    let reading = reading.unwrap_or_else(|error| panic!("{file}: {error}"));
    let (first, tree) = (&reading.records[0], &reading.records[0].tree);

    assert_eq!(reading.records.len().to_string(), row["games"], "{file}");
    assert_eq!(first.variant.size().to_string(), row["size"], "{file}");
    assert_eq!(main_line(first), row["main_line"], "{file}");
    assert_eq!(tree.main_moves().count().to_string(), row["moves"], "{file}");
    let rules = [first.variant.rule().name(), &first.info.protocol.to_lowercase()];
    assert!(row["rule"].is_empty() || rules.contains(&row["rule"]), "{file}: {rules:?}");
    if !row["lib_nodes"].is_empty() {
        assert_eq!((tree.nodes().count() - 1).to_string(), row["lib_nodes"], "{file}");
        let library = write(Target::Lib, &reading.records).unwrap();
        assert!(read(library.bytes).records == reading.records, "{file} changes through LIB");
    }
    let warnings = if file.contains("damaged") { 2 } else { 0 };
    assert_eq!(reading.warnings.len(), warnings, "{file}: {:?}", reading.warnings);
    let sgf = write(Target::Sgf, &reading.records).unwrap();
    assert!(read(sgf.bytes).records == reading.records, "{file} changes through SGF");
}
