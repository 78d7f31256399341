//! One module a subcommand.

mod bench;
mod best;
mod brain;
mod branch;
mod completions;
mod convert;
mod deepen;
mod duel;
mod explore;
mod improve;
pub mod judge;
mod matches;
pub mod openings;
mod puzzles;
mod rate;
mod review;
mod selfplay;
mod serve;
mod solve;
mod tournament;
mod train;
mod tune;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Judge(judge::Args),
    Best(best::Args),
    Solve(solve::Args),
    Review(review::Args),
    Convert(convert::Args),
    Explore(explore::Args),
    Deepen(deepen::Args),
    Brain(brain::Args),
    Match(Box<matches::Args>),
    Tournament(Box<tournament::Args>),
    Rate(Box<rate::Args>),
    Openings(openings::Args),
    Bench(bench::Args),
    Selfplay(selfplay::Args),
    Branch(branch::Args),
    #[command(subcommand)]
    Train(train::Pupil),
    Improve(improve::Args),
    Duel(duel::Args),
    Tune(tune::Args),
    Puzzles(puzzles::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Command::Serve(args) => serve::run(&args),
            Command::Judge(args) => return judge::run(&args),
            Command::Best(args) => return best::run(&args),
            Command::Solve(args) => return solve::run(&args),
            Command::Brain(args) => brain::run(&args),
            Command::Match(args) => return matches::run(&args),
            Command::Tournament(args) => return tournament::run(&args),
            Command::Rate(args) => return rate::run(&args),
            Command::Openings(args) => openings::run(&args),
            Command::Bench(args) => bench::run(&args),
            Command::Selfplay(args) => selfplay::run(&args),
            Command::Branch(args) => branch::run(&args),
            Command::Train(args) => train::run(&args),
            Command::Improve(args) => improve::run(&args),
            Command::Duel(args) => duel::run(&args),
            Command::Tune(args) => tune::run(&args),
            Command::Puzzles(args) => puzzles::run(&args),
            Command::Convert(args) => convert::run(&args),
            Command::Explore(args) => return explore::run(&args),
            Command::Deepen(args) => return deepen::run(&args),
            Command::Review(args) => review::run(&args),
            Command::Completions(args) => completions::run(&args),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
