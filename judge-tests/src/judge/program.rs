//! Runs a program on one case, as a judge would, and gives it a verdict.

use super::cases::Case;
use super::entrant::Entrant;
use super::rules::Rules;
use super::verdict::Verdict;
use crate::problem::Entry;
use crate::problem::judge::{Channels, Judge};
use crate::problem::shown::cut;
use crate::run::caller::Launch;
use crate::run::compile::Built;
use crate::run::job::{Ending, Job};
use crate::run::limits::{Breach, MAX_OUTPUT, MB, Usage};
use crate::run::scratch::{Company, Scratch};
use crate::{Result, about};
use std::fs::{self, File};
use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Program<'a> {
    pub rules: Rules,
    pub entrant: &'a Entrant,
    launch: Launch,
    /// Whether it has passed the time limit, and whether it has hung, with the machine to itself.
    seen_slow: AtomicBool,
    seen_hanging: AtomicBool,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    pub output: String,
    /// The start and the end of its standard error, if it failed.
    pub errors: String,
    /// What went wrong, in one line.
    pub reason: String,
    /// The entry of the right answer that is worth explaining.
    pub entry: Entry,
}

impl<'a> Program<'a> {
    pub fn new(entrant: &'a Entrant, rules: Rules) -> Result<Built<Self>> {
        let (seen_slow, seen_hanging) = Default::default();
        Ok(entrant.launch(&rules)?.map(|launch| Program {
            rules,
            entrant,
            launch,
            seen_slow,
            seen_hanging,
        }))
    }

    /// The first TLE of each kind stands only if it repeats while the harness runs nothing else.
    pub fn judge(&self, scratch: &mut Scratch, case: &Case) -> Result<Outcome> {
        let seen = |ending: &Ending| match ending.breach? {
            Breach::Time => Some(&self.seen_slow),
            Breach::Waiting => Some(&self.seen_hanging),
            Breach::Memory | Breach::Output => None,
        };
        let (mut job, mut ending) = self.run(scratch, case, Company::Any)?;
        if seen(&ending).is_some_and(|seen| !seen.load(Relaxed)) {
            (job, ending) = self.run(scratch, case, Company::Alone)?;
            seen(&ending).inspect(|seen| seen.store(true, Relaxed));
        }
        Ok(self.grade(&job, &ending, &case.expected))
    }

    /// Whether the program would pass under another judge a case that it has `failed`.
    /// Gives `None` if that judge has no such input.
    pub fn passes_under(
        &self,
        judge: &'static Judge,
        scratch: &mut Scratch,
        case: &Case,
        failed: Verdict,
    ) -> Option<bool> {
        let rules = Rules { judge: Some(judge), ..self.rules };
        let rewritten = rules.adapted(case).ok()?;
        let Ok(Ok(other)) = Program::new(self.entrant, rules) else { return Some(false) };
        // A TLE is slow to repeat, so it is tried again only if the program gets something new.
        let same = other.launch == self.launch
            && rewritten.input == case.input
            && self.rules.offers(judge.channels);
        Some(
            !(failed == Verdict::TimeLimitExceeded && same)
                && other.passes_once(scratch, &rewritten),
        )
    }

    pub fn passes_once(&self, scratch: &mut Scratch, case: &Case) -> bool {
        let run = self.run(scratch, case, Company::Any);
        run.is_ok_and(|(job, ending)| {
            self.grade(&job, &ending, &case.expected).verdict == Verdict::Accepted
        })
    }

    fn run(&self, scratch: &mut Scratch, case: &Case, company: Company) -> Result<(Job, Ending)> {
        let rules = &self.rules;
        let mut job =
            Job::new(self.launch.command.clone(), scratch.fresh_folder()?, rules.limits());
        self.launch.furnish(&job.folder)?;
        let mut input = job.folder.with_file_name("stdin");
        if let Some(files) = rules.problem.files {
            // Also where it is not read, the file is held to the limit on output.
            job.output_file = job.folder.join(files.output);
            if rules.offers(Channels::Files) {
                input = job.folder.join(files.input);
            }
        } else if rules.offers(Channels::OutputPath) {
            job.output_file = job.folder.with_file_name("answer");
            job.variables = vec!["OUTPUT_PATH".into(), job.output_file.clone().into()];
        }
        fs::write(&input, &case.input).map_err(about(&input))?;
        if rules.offers(Channels::Streams) {
            job.stdin = input;
        }
        scratch.run(&job, company).map(|ending| (job, ending))
    }

    /// The answer is in the output file if there is one, and else on standard output.
    fn answer(&self, job: &Job) -> String {
        let offers = |channels| self.rules.offers(channels);
        // HackerRank's stubs create their file, also where the program then prints its answer.
        let in_file = match job.output_file.metadata().ok().filter(|file| file.is_file()) {
            Some(file) if offers(Channels::OutputPath) => file.len() > 0,
            Some(_) => offers(Channels::Files),
            None => !offers(Channels::Streams),
        };
        let path = if in_file { &job.output_file } else { &job.stdout };
        let mut bytes = Vec::new();
        if path.is_file() {
            // A file that the program has made unreadable holds no answer.
            let _ = File::open(path).and_then(|file| file.take(MAX_OUTPUT).read_to_end(&mut bytes));
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn grade(
        &self,
        job: &Job,
        &Ending { status, breach, usage }: &Ending,
        expected: &str,
    ) -> Outcome {
        let (output, limits, mut entry) = (self.answer(job), job.limits, Entry::FIRST);
        let (verdict, mut reason) = match breach {
            Some(Breach::Memory) => {
                (Verdict::MemoryLimitExceeded, format!("the limit is {} MB", limits.memory / MB))
            }
            Some(Breach::Output) => {
                (Verdict::WrongAnswer, format!("over {MAX_OUTPUT} bytes of output"))
            }
            Some(Breach::Time) => {
                (Verdict::TimeLimitExceeded, format!("the limit is {:?}", limits.time))
            }
            Some(Breach::Waiting) => (
                Verdict::TimeLimitExceeded,
                format!(
                    "the limit is {:?}, and it was still waiting after {:?}",
                    limits.time, limits.waiting
                ),
            ),
            None if !status.success() => (Verdict::RuntimeError, status.to_string()),
            None => match self.rules.comparison().first_difference(expected, &output) {
                None => (Verdict::Accepted, String::new()),
                Some(difference) => {
                    entry = difference.entry;
                    (Verdict::WrongAnswer, difference.description)
                }
            },
        };
        let errors = if verdict == Verdict::Accepted { String::new() } else { job.errors() };
        if let (Verdict::RuntimeError, Some(last)) =
            (verdict, errors.trim_end().lines().next_back())
        {
            reason += &format!(": {}", cut(last.trim(), 100));
        }
        Outcome { verdict, usage, output, errors, reason, entry }
    }
}
