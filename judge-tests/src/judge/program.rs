//! Runs a program on one input, as a judge would, and gives it a verdict.

use crate::Result;
use crate::judge::rules::Rules;
use crate::judge::solution::solution;
use crate::judge::verdict::Verdict;
use crate::problem::{Entry, Instance, Problem};
use crate::run::compile::OverflowChecks;
use crate::run::scratch::Scratch;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

const MAX_OUTPUT_BYTES: u64 = 16_000_000;

pub struct Program {
    pub rules: Rules,
    executable: OsString,
    arguments: Vec<OsString>,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub time: Duration,
    pub output: String,
    /// What went wrong, in one line.
    pub reason: String,
    /// The entry of the right answer that is worth explaining.
    pub entry: Entry,
}

enum Ending {
    Exit(ExitStatus),
    OutOfTime,
    Flood,
}

impl Program {
    /// The command, or our solution if there is none.
    pub fn new(rules: Rules, command: &[OsString]) -> Result<Program> {
        let problem = rules.problem;
        let (executable, arguments) = match command.split_first() {
            None => (solution(problem, OverflowChecks::On)?.into(), Vec::new()),
            Some((executable, arguments)) => {
                // As in a shell, a name without a slash is looked up in PATH.
                let executable = match executable.as_encoded_bytes().contains(&b'/') {
                    true => anchored(problem, executable),
                    false => executable.clone(),
                };
                (executable, arguments.iter().map(|word| anchored(problem, word)).collect())
            }
        };
        Ok(Program { rules, executable, arguments })
    }

    pub fn judge_by_reference(
        &self,
        scratch: &mut Scratch,
        instance: &dyn Instance,
    ) -> Result<Outcome> {
        self.judge(scratch, instance.to_string().as_bytes(), &instance.answer())
    }

    pub fn judge(&self, scratch: &mut Scratch, input: &[u8], expected: &str) -> Result<Outcome> {
        // The streams are files, so nothing blocks on a program that does not read or close them.
        scratch.clear()?;
        let files = self.rules.problem.files;
        let stdin = files.map_or(scratch.beside("stdin"), |files| scratch.work().join(files.input));
        let (stdout, stderr) = (scratch.beside("stdout"), scratch.beside("stderr"));
        fs::write(&stdin, input)?;
        let errors = File::options().append(true).create(true).open(&stderr)?;
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).stdin(File::open(&stdin)?);
        command.stdout(File::create(&stdout)?).stderr(errors.try_clone()?);
        // The answer is in the first of these that exists.
        let output_file = files.map(|files| scratch.work().join(files.output));
        let outputs: Vec<PathBuf> = output_file.into_iter().chain([stdout]).collect();

        let started = Instant::now();
        let (ending, time) = scratch
            .supervise(&mut command, |child| self.wait(child, started, &outputs, &errors))?;

        let output = outputs
            .iter()
            .find(|path| path.is_file())
            .map_or(Ok(String::new()), |path| read_capped(path))?;
        let mut entry = Entry::FIRST;
        let (verdict, reason) = match ending {
            Ending::OutOfTime => {
                (Verdict::TimeLimitExceeded, format!("the limit is {:?}", self.rules.time_limit))
            }
            Ending::Flood => {
                (Verdict::WrongAnswer, format!("over {MAX_OUTPUT_BYTES} bytes of output"))
            }
            Ending::Exit(status) if !status.success() => {
                (Verdict::RuntimeError, format!("{status}{}", last_words(&read_capped(&stderr)?)))
            }
            Ending::Exit(_) => match self.rules.comparison.first_difference(expected, &output) {
                None => (Verdict::Accepted, String::new()),
                Some(difference) => {
                    entry = difference.entry;
                    (Verdict::WrongAnswer, difference.description)
                }
            },
        };
        Ok(Outcome { verdict, time, output, reason, entry })
    }

    fn wait(
        &self,
        child: &mut Child,
        started: Instant,
        outputs: &[PathBuf],
        errors: &File,
    ) -> Result<(Ending, Duration)> {
        let too_long = |file: fs::Metadata| file.len() > MAX_OUTPUT_BYTES;
        loop {
            let (status, time) = (child.try_wait()?, started.elapsed());
            if outputs.iter().any(|path| path.metadata().is_ok_and(too_long)) {
                return Ok((Ending::Flood, time));
            } else if time > self.rules.time_limit {
                return Ok((Ending::OutOfTime, time));
            } else if let Some(status) = status {
                return Ok((Ending::Exit(status), time));
            }
            // A judge lets any amount of debugging output pass, so it is dropped, not punished.
            if too_long(errors.metadata()?) {
                errors.set_len(0)?;
            }
            thread::sleep((time / 20).clamp(Duration::from_micros(250), Duration::from_millis(5)));
        }
    }
}

/// Makes a word that names an existing path absolute, so that it holds in the scratch folder.
/// The problem's own file names are meant to be found there.
fn anchored(problem: &Problem, word: &OsString) -> OsString {
    let own = problem.files.is_some_and(|files| word == files.input || word == files.output);
    match path::absolute(word) {
        Ok(path) if !own && path.exists() => path.into(),
        _ => word.clone(),
    }
}

fn read_capped(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The end of a program's error output, on one line.
fn last_words(errors: &str) -> String {
    let errors = errors.trim();
    let start = errors.char_indices().rev().nth(200).map_or(0, |(index, _)| index);
    let words = errors[start..].split(|sign: char| sign.is_control() || sign == ' ');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match (words.is_empty(), start) {
        (true, _) => String::new(),
        (false, 0) => format!(": {}", words.join(" ")),
        (false, _) => format!(": ...{}", words.join(" ")),
    }
}
