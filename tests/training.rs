//! `wuzi selfplay`, `wuzi branch`, `wuzi train`, `wuzi improve`, `wuzi tune`, `wuzi puzzles` and `wuzi bench`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::tempdir;

/// Changes whenever the engine's play does. A commit that changes it gives its match result.
const BENCH_SIGNATURE: &str = "67964b9d";

/// Standard output if the command succeeds, standard error if it fails.
fn run(folder: &Path, args: &str) -> Result<String, String> {
    let output = cargo_bin_cmd!("wuzi").current_dir(folder).args(args.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|e| (e.file_name().into_string().unwrap(), fs::read_to_string(e.path()).unwrap()))
        .collect()
}

fn assert_losses_fall(report: &str) {
    let losses =
        |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<f64>>();
    let (before, after) =
        (losses(report.lines().nth(1).unwrap()), losses(report.lines().last().unwrap()));
    assert!(after[0] < before[0] && after[1] < before[1], "{report}");
}

const SELFPLAY: &str = "selfplay --size 9 --nodes 300";

#[test]
fn the_bench_signature_is_pinned() {
    let summary: serde_json::Value =
        serde_json::from_str(&run(Path::new("."), "bench --json").unwrap()).unwrap();
    assert_eq!(summary["signature"], BENCH_SIGNATURE);
}

#[test]
fn a_resumed_run_equals_an_unbroken_one_and_another_seed_adds_to_it() {
    let home = tempdir().unwrap();
    let home = home.path();
    run(home, &format!("{SELFPLAY} --games 110 --concurrency 2 -o whole")).unwrap();
    run(home, &format!("{SELFPLAY} --games 30 -o resumed")).unwrap();
    run(home, &format!("{SELFPLAY} --games 110 -o resumed")).unwrap();
    assert_eq!(files(&home.join("whole")), files(&home.join("resumed")));

    run(home, &format!("{SELFPLAY} --games 10 --seed 2 -o resumed")).unwrap();
    let report = run(home, "train tables resumed --passes 1 -o out.weights").unwrap();
    assert!(report.contains("from 120 games"), "{report}");
}

#[test]
fn branches_leave_their_games_and_are_made_once() {
    let home = tempdir().unwrap();
    let (home, branch) = (home.path(), "branch games --branches 5 --nodes 200");
    let stones = |line: &str| Vec::from_iter(line.split(' ').skip(3).map(str::to_owned));
    let played = |line: &str| Vec::from_iter(stones(line).iter().map(|it| it[..2].to_owned()));
    for (rule, longest) in [("renju", 3), ("connect6", 6)] {
        run(home, &format!("{SELFPLAY} --rule {rule} --games 6 -o games")).unwrap();
        assert_eq!(run(home, branch).unwrap(), "Files of branches added: 1\n");
        let all = files(&home.join("games"));
        let [games, branches] =
            ["", "-branches"].map(|end| &all[&format!("{rule}-9-n300-s1-000000{end}.games")]);
        assert!((10..=30).contains(&branches.lines().count()), "{branches}");
        for line in branches.lines() {
            let searched = stones(line).iter().filter(|stone| stone.contains(':')).count();
            assert!((1..=longest).contains(&searched), "{line}");
            assert!(games.lines().any(|game| played(game)[..2] == played(line)[..2]), "{line}");
        }
        let is_new =
            |line: &&str| !games.lines().any(|game| played(game).starts_with(&played(line)));
        assert!(2 * branches.lines().filter(is_new).count() > branches.lines().count());
    }
    let whole = files(&home.join("games"));
    fs::remove_file(home.join("games/renju-9-n300-s1-000000-branches.games")).unwrap();
    run(home, &format!("{branch} --concurrency 2")).unwrap();
    assert_eq!(files(&home.join("games")), whole);

    let lines = whole.iter().filter(|file| file.0.starts_with("renju")).flat_map(|f| f.1.lines());
    let report = run(home, "train network games --passes 1 -o out").unwrap();
    assert!(report.contains(&format!("from {} games", lines.count())), "{report}");

    fs::remove_file(home.join("games/renju-9-n300-s1-000000.games")).unwrap();
    let report = run(home, "train network games --passes 1 -o out").unwrap();
    assert!(report.contains(" 0.0000 ordering") && !report.contains(" 0.0000 value"), "{report}");
}

#[test]
fn fitting_tables_lowers_the_held_out_loss_and_they_play() {
    let home = tempdir().unwrap();
    let home = home.path();
    run(home, &format!("{SELFPLAY} --rule renju --games 120 -o games")).unwrap();
    let report = run(home, "train tables --rule renju games --passes 12 -o out.weights").unwrap();
    assert_losses_fall(&report);

    run(home, &format!("{SELFPLAY} --rule renju --games 120 --weights out.weights -o next"))
        .unwrap();
    assert_ne!(files(&home.join("games")), files(&home.join("next")));
}

#[test]
fn training_a_network_lowers_the_held_out_loss_resumes_and_plays() {
    let home = tempdir().unwrap();
    let home = home.path();
    run(home, &format!("{SELFPLAY} --rule renju --games 60 -o games")).unwrap();
    run(home, &format!("{SELFPLAY} --rule caro --games 60 -o games")).unwrap();
    let report = run(home, "train network games --passes 6 -o first.network").unwrap();
    assert!(report.contains("from 120 games"), "{report}");
    assert_losses_fall(&report);

    let resumed = run(home, "train network games --passes 1 --from first.network -o next").unwrap();
    let losses = |line: Option<&str>| line.unwrap().split_once(':').unwrap().1.to_owned();
    assert_eq!(losses(resumed.lines().nth(1)), losses(report.lines().last()));

    let games_with = |evaluator: &str| {
        let folder = format!("by-{evaluator}");
        run(home, &format!("{SELFPLAY} --games 3 --evaluator {evaluator} -o {folder}")).unwrap();
        files(&home.join(folder))
    };
    assert_eq!(BTreeSet::from(["first.network", "network", "tables"].map(games_with)).len(), 3);
}

#[test]
fn improving_resumes_where_it_stopped_and_promotes_only_a_winner() {
    let home = tempdir().unwrap();
    let home = home.path();
    let improve = "improve work --variant renju-9 --games 20 --nodes 300 --passes 1 --pairs 1 \
                   --branches 2 --time 1 --generations";
    let first = run(home, &format!("{improve} 1")).unwrap();
    assert!(first.contains("pass 1: held-out loss") && first.contains("in 2 games"), "{first}");

    fs::write(home.join("work/1.match"), "9 0 10 0 11\n").unwrap();
    fs::remove_file(home.join("work/best.network")).ok();
    let narrow = run(home, &format!("{improve} 1")).unwrap();
    assert!(
        narrow.ends_with("in 60 games: not promoted\n") && !narrow.contains("pass"),
        "{narrow}"
    );
    assert!(!home.join("work/best.network").exists());

    fs::write(home.join("work/1.match"), "2 0 10 0 18\n").unwrap();
    fs::write(home.join("work/2.match"), "18 0 10 0 2\n").unwrap();
    let second = run(home, &format!("{improve} 2")).unwrap();
    assert!(second.contains("games: promoted\ngeneration 2:"), "{second}");
    let network = |name| fs::read(home.join(format!("work/{name}.network"))).unwrap();
    assert!(network("best") == network("1") && network("best") != network("2"));
    let games = files(&home.join("work/games"));
    assert_eq!(
        (games.len(), games.keys().filter(|name| name.contains("branches")).count()),
        (4, 2)
    );
}

#[test]
fn bad_training_input_is_named() {
    let home = tempdir().unwrap();
    let home = home.path();
    assert!(
        run(home, "train tables . -o out").unwrap_err().contains("no self-play games of freestyle")
    );
    fs::write(
        home.join("freestyle-x.games"),
        "freestyle 15 open h8 i9:3\nfreestyle 15 open h8 h8:0\n",
    )
    .unwrap();
    assert!(
        run(home, "train tables . -o out")
            .unwrap_err()
            .contains("freestyle-x.games, line 2: h8 is occupied")
    );
    fs::write(home.join("freestyle-x.games"), "freestyle 15 open h8 h8 i9:0\n").unwrap();
    assert!(run(home, "branch .").unwrap_err().contains("x.games, line 1: h8 is occupied"));
    assert!(
        run(home, "train tables . -o out --from freestyle-x.games")
            .unwrap_err()
            .contains("not a table of weights")
    );
    for command in ["train network . -o out --from", "brain --evaluator"] {
        let refusal = run(home, &format!("{command} freestyle-x.games")).unwrap_err();
        assert!(refusal.contains("freestyle-x.games: not a network"), "{refusal}");
    }
}

#[test]
fn a_network_is_refused_for_a_rule_that_it_does_not_play() {
    let home = tempdir().unwrap();
    let home = home.path();
    run(home, &format!("{SELFPLAY} --rule connect6 --games 4 -o games")).unwrap();
    run(home, "train network --rule connect6 games --passes 1 -o six").unwrap();
    run(home, "duel six tables --variant connect6-9 --pairs 1 --time 1").unwrap();
    for (command, rule) in [
        ("selfplay --rule renju --evaluator six -o out", "renju"),
        ("selfplay --rule four --evaluator network -o out", "four"),
        ("tune --evaluator six", "freestyle"),
        ("duel tables six --variant caro-15", "caro"),
        ("train network games --rule renju --from six -o out", "renju"),
        ("improve out --variant renju-15 --variant connect6-19", "connect6"),
    ] {
        let refusal = run(home, command).unwrap_err();
        assert!(refusal.contains(&format!("network does not play {rule}")), "{command}: {refusal}");
    }
    assert!(!home.join("out").exists());

    let mut brain = cargo_bin_cmd!("wuzi");
    brain.current_dir(home).args(["brain", "--evaluator", "six"]);
    let answers = brain.write_stdin("START 15\nBEGIN\n").output().unwrap().stdout;
    assert_eq!(answers, b"OK\nERROR the chosen network does not play freestyle\n");
}

#[test]
fn a_duel_stops_at_its_verdict_and_knows_its_numbers() {
    let duel = |more| run(Path::new("."), &format!("duel --variant renju-9 --time 1 {more}"));
    let report = duel("--pairs 1000 --sprt 400,4000 -a razor_base=90").unwrap();
    assert!(report.contains(": failed") && !report.contains("2000 games"), "{report}");
    assert!(duel("-b razor=1").unwrap_err().contains("no number called razor"));
    assert!(duel("-a razor_base").unwrap_err().contains("razor_base needs a whole number"));
}

#[test]
fn tuning_prints_each_number_by_name() {
    let report = run(Path::new("."), "tune --pairs 1 --time 1").unwrap();
    assert!(report.lines().any(|line| line.starts_with("aspiration=")), "{report}");
}

#[test]
fn mining_adds_new_puzzles_and_leaves_a_damaged_file_alone() {
    let home = tempdir().unwrap();
    let (home, mine) = (home.path(), "puzzles games -o found.txt --each");
    let found = || fs::read_to_string(home.join("found.txt")).unwrap();
    run(home, &format!("{SELFPLAY} --games 30 --evaluator tables -o games")).unwrap();
    fs::write(home.join("games/freestyle-9-branches.games"), "never read").unwrap();
    run(home, &format!("{mine} 1")).unwrap();
    let first = found();
    assert!(first.starts_with("freestyle 9 "), "{first}");
    run(home, &format!("{mine} 2")).unwrap();
    assert!(found().starts_with(&first) && found().len() > first.len());
    assert_eq!(found().lines().collect::<BTreeSet<_>>().len(), found().lines().count());

    fs::write(home.join("found.txt"), "renju 15\n").unwrap();
    assert!(run(home, &format!("{mine} 1")).unwrap_err().contains("found.txt, line 1"));
    assert_eq!(found(), "renju 15\n");
}
