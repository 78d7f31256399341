//! The newcomer's lesson. Its words are in the page, by topic.

use wuzi_rules::{Color, Game, Point, Rule, Setup, Variant};

use super::exercise::Exercise;
use crate::wire::{LessonTopic, PuzzleGoal};

/// Small, so that the stones are large on a phone.
const SIZE: u8 = 11;

struct Step {
    topic: LessonTopic,
    rule: Rule,
    black: &'static str,
    white: &'static str,
    to_move: Color,
    goal: PuzzleGoal,
    answer: &'static str,
}

const STEPS: [Step; 6] = [
    Step {
        topic: LessonTopic::Five,
        rule: Rule::Freestyle,
        black: "d6 e6 f6 g6",
        white: "c6 e7 f7 f5",
        to_move: Color::Black,
        goal: PuzzleGoal::Win,
        answer: "h6",
    },
    Step {
        topic: LessonTopic::OpenThree,
        rule: Rule::Freestyle,
        black: "e6 f6 g6",
        white: "e7 g5 f8",
        to_move: Color::Black,
        goal: PuzzleGoal::Win,
        answer: "h6 d6 i6",
    },
    Step {
        topic: LessonTopic::Block,
        rule: Rule::Freestyle,
        black: "f5 f7 g6",
        white: "e5 f6 g7",
        to_move: Color::Black,
        goal: PuzzleGoal::Defend,
        answer: "d4 h8",
    },
    Step {
        topic: LessonTopic::FourThree,
        rule: Rule::Freestyle,
        black: "d5 e5 f5 g6 g7",
        white: "c5 e6 e4 f7 f3",
        to_move: Color::Black,
        goal: PuzzleGoal::Win,
        answer: "g5 h5 g4 g8 g3",
    },
    Step {
        topic: LessonTopic::Forbidden,
        rule: Rule::Renju,
        black: "d6 e6 f7 f8",
        white: "e7 d5 g8 g5",
        to_move: Color::Black,
        goal: PuzzleGoal::FindFoul,
        answer: "f6",
    },
    Step {
        topic: LessonTopic::Trap,
        rule: Rule::Renju,
        black: "g8 e6 e7 g7 f3",
        white: "f6 f5 f4 h5",
        to_move: Color::White,
        goal: PuzzleGoal::Win,
        answer: "f8 g5 f7",
    },
];

pub fn steps() -> impl Iterator<Item = (LessonTopic, Exercise)> {
    STEPS.iter().zip(1..).map(|(step, number)| (step.topic, step.exercise(number)))
}

impl Step {
    fn exercise(&self, number: u8) -> Exercise {
        let stones = |list, color| points(list).map(move |point| (point, color));
        let stones = stones(self.black, Color::Black).chain(stones(self.white, Color::White));
        let variant = Variant::new(self.rule, SIZE).expect("the size suits every rule");
        let start = Game::from_setup(variant, Setup::new(stones.collect(), self.to_move));
        Exercise {
            id: format!("lesson-{number}"),
            start: start.expect("the lesson's positions are legal"),
            goal: self.goal,
            answer: points(self.answer).collect(),
            grade: None,
            origin: None,
        }
    }
}

fn points(list: &'static str) -> impl Iterator<Item = Point> {
    list.split(' ').map(|name| name.parse().expect("the lesson names points"))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, time::Duration};

    use wuzi_engine::{Control, Engine, Limits, Options, Verdict};

    use super::{super::exercise::played_on, *};

    #[test]
    fn the_solver_and_the_rules_agree_with_every_answer() {
        let limits = Limits { nodes: Some(200_000), ..Limits::default() };
        let mut engine = Engine::new(Options::default());
        let mut is = |verdict: Verdict, game: &Game| {
            engine.solve(game, &limits, Control::new(&Duration::ZERO)).unwrap().verdict == verdict
        };
        for (topic, Exercise { start, goal, answer, .. }) in steps() {
            let after = |line: &[Point]| played_on(&start, line).unwrap();
            let listed = BTreeSet::from_iter(answer.iter().copied());
            match goal {
                PuzzleGoal::Win => {
                    assert_eq!(after(&answer).outcome().unwrap().winner, Some(start.to_move()));
                    for played in (1..answer.len()).step_by(2) {
                        assert!(is(Verdict::Loss, &after(&answer[..played])), "{topic:?}");
                    }
                }
                PuzzleGoal::Defend => {
                    let holding = start.legal_points().filter(|&p| !is(Verdict::Win, &after(&[p])));
                    assert_eq!(BTreeSet::from_iter(holding), listed);
                }
                PuzzleGoal::FindFoul => {
                    let fouls = start.forbidden_points().into_iter().map(|foul| foul.point);
                    assert_eq!(BTreeSet::from_iter(fouls), listed);
                }
            }
        }
    }
}
