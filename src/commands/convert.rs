use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use wuzi_records::{
    Assumption, Encoding, Loss, ReadOptions, Reading, Record, Target, Written, read_with_progress,
    write_with_progress,
};

use crate::variant_args::VariantArgs;

/// Work that takes less than this shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(200);

/// Convert a game record to another format, or to a picture
#[derive(clap::Args)]
#[command(after_help = "\
The format of FILE is recognised by its content: SGF, PSQ, REC, LIB, POS, C5/C6 text, RenjuNet XML,
Gomocup openings, PlayOK text, move strings or links, gzipped or not. --size applies to games that
state none. Assumptions, warnings and what the output cannot hold go to standard error.

Examples:
  wuzi convert game.psq --to sgf -o game.sgf
  wuzi convert games.sgf --game 3 --to png -o third.png
  echo h8i9j10 | wuzi convert --rule renju --to gif -o opening.gif")]
pub struct Args {
    /// The record to read; "-" is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    variant: VariantArgs,

    /// What to write; c6 is the championship's C5 or C6 text
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = target_parser())]
    to: Target,

    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    /// Take only this game of the file, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,

    /// The file's encoding or code page, such as big5, shift_jis or 1251 [default: UTF-8, else GBK]
    #[arg(long, value_name = "NAME", visible_alias = "codepage")]
    encoding: Option<Encoding>,
}

fn target_parser() -> impl TypedValueParser<Value = Target> {
    PossibleValuesParser::new(Target::ALL.map(Target::name)).try_map(|name| name.parse::<Target>())
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.variant.variant()?;
    let output = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let is_shown = output.is_none() && io::stdout().is_terminal();
    if is_shown && args.to.is_binary() {
        bail!("{} is not text: name a file with -o, or redirect the output", args.to);
    }
    let reading = read(args)?;
    report(&reading);
    let records = choose(&reading.records, args.game)?;
    let written = with_bar("Writing", |progress| write_with_progress(args.to, records, progress))?;
    report_losses(args.to, &written);
    match output {
        Some(path) => save(path, &written.bytes)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None if is_shown => io::stdout().write_all(written.text().as_bytes())?,
        None => io::stdout().write_all(&written.bytes)?,
    }
    io::stdout().flush()?;
    Ok(ExitCode::SUCCESS)
}

fn read(args: &Args) -> anyhow::Result<Reading> {
    let options = ReadOptions {
        rule: args.variant.rule,
        size: args.variant.size,
        encoding: args.encoding,
        file_name: args.file.file_name().map(|name| name.to_string_lossy().into_owned()),
        ..ReadOptions::default()
    };
    let is_stdin = args.file == Path::new("-");
    let name = if is_stdin { "standard input".to_owned() } else { args.file.display().to_string() };
    if is_stdin && io::stdin().is_terminal() {
        eprintln!("Paste a record, then end the input (Ctrl-D, or Ctrl-Z on Windows).");
    }
    // One byte past the limit is enough for the reader to refuse it.
    let most = options.limits.file_bytes as u64 + 1;
    let mut bytes = Vec::new();
    let loaded = match is_stdin {
        true => io::stdin().take(most).read_to_end(&mut bytes),
        false => File::open(&args.file).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    loaded.with_context(|| format!("cannot read {name}"))?;
    with_bar("Reading", |progress| read_with_progress(&bytes, &options, progress)).context(name)
}

fn choose(records: &[Record], game: Option<NonZeroUsize>) -> anyhow::Result<&[Record]> {
    let Some(game) = game else { return Ok(records) };
    let chosen = records.get(game.get() - 1..game.get());
    chosen.with_context(|| format!("there is no game {game}: the file has {}", records.len()))
}

fn report(reading: &Reading) {
    for assumption in &reading.assumptions {
        let remedy = match assumption {
            Assumption::Rule { .. } => " (change it with --rule)",
            Assumption::Size { .. } => " (change it with --size)",
            Assumption::Encoding { .. } => " (change it with --encoding)",
            _ => "",
        };
        eprintln!("note: {assumption}{remedy}");
    }
    reading.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    if reading.more_warnings > 0 {
        eprintln!("warning: and {} more", reading.more_warnings);
    }
}

fn report_losses(target: Target, written: &Written) {
    if !written.losses.is_empty() {
        let losses: Vec<String> = written.losses.iter().map(Loss::to_string).collect();
        eprintln!("note: {target} cannot hold: {}", losses.join("; "));
    }
    if written.losses.contains(&Loss::OtherGames) {
        eprintln!("note: choose another game with --game");
    }
}

/// Replaces the file only once the new one is whole, since it may be the very one that was read.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(old) =
        path.symlink_metadata().ok().filter(|old| old.is_file() && !old.permissions().readonly())
    else {
        return std::fs::write(path, bytes);
    };
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(old.permissions())?;
    file.persist(path)?;
    Ok(())
}

fn with_bar<T>(task: &'static str, work: impl FnOnce(&mut dyn FnMut(f32)) -> T) -> T {
    const STEPS: f32 = 1000.0;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%");
    let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::hidden())
        .with_style(style.expect("the template is valid"))
        .with_message(task);
    let mut is_shown = false;
    let outcome = work(&mut |share| {
        if !is_shown && bar.elapsed() > BAR_DELAY {
            is_shown = true;
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position((share * STEPS) as u64);
    });
    bar.finish_and_clear();
    outcome
}
