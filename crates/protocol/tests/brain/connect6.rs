//! Both Connect6 dialects.

use wuzi_protocol::brain::{Options, Protocol};

use crate::Manager;

fn brain() -> Manager {
    let mut brain = Manager::launch(Options { protocol: Protocol::Connect6, ..Options::default() });
    brain.send("info max_node 2000");
    brain
}

/// The two points of a reply, in alphabetical order.
#[track_caller]
fn stones(reply: &str) -> [&str; 2] {
    let letters = reply.strip_prefix("move ").filter(|letters| letters.len() == 4).expect(reply);
    let mut stones = [&letters[..2], &letters[2..]];
    stones.sort_unstable();
    stones
}

#[test]
fn connect_more_sends_the_whole_game_for_every_turn() {
    let mut brain = brain();
    brain.expect("name", "name Wuzi");
    let opening = brain.ask("depth 4\nvcf\nnew xxx\nnext");
    assert_eq!(stones(&opening)[0], stones(&opening)[1]);
    let game = "new xxx\nblack JJJJ\nwhite AAAB\nblack SSQS\nwhite ACAD\nblack SASC";
    assert_eq!(stones(&brain.ask(&format!("unvcf\n{game}\nnext"))), ["AE", "AF"]);
    brain.finish("exit");
}

#[test]
fn a_win_with_one_stone_is_still_sent_as_two() {
    let game =
        "new xxx\nblack AA\nwhite SSQS\nblack ABAC\nwhite SASC\nblack ADAE\nwhite SESG\nnext";
    let reply = brain().ask(game);
    assert!(stones(&reply).contains(&"AF") && stones(&reply)[0] != stones(&reply)[1], "{reply}");
}

#[test]
fn the_sau_platform_pads_a_single_stone() {
    let mut brain = brain();
    brain.expect("name?", "name Wuzi");
    assert!(brain.ask("new black").ends_with("@@"));
    stones(&brain.ask("move AAAS"));
    let reply = brain.ask("error\nend\nnew white\nmove JJ@@");
    assert!(!stones(&reply).contains(&"JJ") && !reply.contains('@'), "{reply}");
    brain.finish("end\nquit");
}

#[test]
fn bad_lines_change_nothing_and_never_bring_the_word_move() {
    let mut brain = brain();
    brain.send("new white\nblack JJ");
    for bad in ["move KKJJ", "move ZZZZ", "move K", "move", "white 五子", "depth x", "remove"] {
        let reply = brain.ask(bad);
        assert!(reply.starts_with("ERROR") || reply.starts_with("UNKNOWN"), "{reply}");
        assert!(!reply.contains("move"), "{reply}");
    }
    brain.send("help\nprint\nname");
    let printed: Vec<String> =
        std::iter::repeat_with(|| brain.read()).take_while(|line| line != "name Wuzi").collect();
    assert!(!printed.concat().contains("move"));
    assert!(printed.contains(&format!("J{0} X{0}", " .".repeat(9))), "{printed:?}");
    assert!(printed.contains(&format!("K{}", " .".repeat(19))), "{printed:?}");
}

#[test]
fn a_private_setting_changes_the_size() {
    let mut brain = brain();
    brain.expect_start("info wuzi_size 5", "ERROR");
    brain.expect_start("info wuzi_size 8\nnew white\nmove II", "ERROR");
    let reply = brain.ask("move HH");
    assert!(stones(&reply).concat().bytes().all(|letter| letter <= b'H'), "{reply}");
}
