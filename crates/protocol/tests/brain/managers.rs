//! What each Gomocup manager sends, in its own order.

use wuzi_protocol::brain::Options;

use crate::{Manager, WIN_ON_7_7, turn_beside};

#[test]
fn piskvork() {
    let mut brain = Manager::launch(Options::default());
    brain.expect("START 20", "OK");
    brain.send(
        "INFO max_memory 83886080\nINFO timeout_match 180000\nINFO timeout_turn 30\n\
         INFO game_type 0\nINFO rule 0\nINFO time_left 180000\nINFO folder C:\\My Brains\\data",
    );
    let first = brain.ask_move("TURN 10,10");
    let turn = turn_beside(&first);
    let second = brain.ask_move(&format!("INFO evaluate 3,4\nINFO time_left 179000\n{turn}"));
    brain.expect(&format!("TAKEBACK {second}"), "OK");
    brain.expect(&turn.replace("TURN", "TAKEBACK"), "OK");
    brain.ask_move(&format!("INFO time_left 179000\n{turn}"));
    brain.expect("RESTART", "OK");
    brain.ask_move("INFO time_left 180000\nBEGIN");
    brain.finish("END");
}

#[test]
fn gomocup_judge() {
    let mut brain = Manager::launch(Options::default());
    brain.expect(
        "START 15\nINFO timeout_turn 30\nINFO timeout_match 120000\nINFO max_memory 367001600\n\
         INFO game_type 1\nINFO rule 4\nINFO folder data\nINFO time_left 120000\nBOARD\nDONE",
        "OK",
    );
    let first = brain.read();
    assert!(crate::is_move(&first), "{first}");
    brain.ask_move(&format!("INFO time_left -20\n{}", turn_beside(&first)));
    brain.finish("END");
}

#[test]
fn c_gomoku_cli() {
    let mut brain = Manager { line_end: "\n", ..Manager::launch(Options::default()) };
    brain.expect_start("ABOUT", "name=\"Wuzi\", version=\"");
    for _ in 0..2 {
        brain.expect("START 15", "OK");
        brain.send(
            "INFO rule 1\nINFO timeout_match 0\nINFO max_depth 3\nINFO max_node 5000\n\
             INFO max_memory 367001600\nINFO thread_num 2\nINFO option of_the_user",
        );
        brain.ask_move("INFO time_left 2147483647\nBEGIN");
        brain.expect(&format!("INFO time_left 2147483647\nBOARD\n{WIN_ON_7_7}\nDONE"), "7,7");
    }
    brain.finish("YXSTOP\nEND");
}
