//! Runs a program on one case, as a judge would, and gives it a verdict.

use super::entrant::Entrant;
use super::failure::Failure;
use super::outcome::{Outcome, grade};
use super::rules::Rules;
use super::solution::pasted;
use crate::build::builder::Built;
use crate::build::compilation::{OverflowChecks, compile};
use crate::build::departure::Departure;
use crate::build::garbage::{self, Shortage};
use crate::build::languages::Language;
use crate::build::refusal::NotBuilt;
use crate::build::variables;
use crate::cases::case::Case;
use crate::crash::fault::Fault;
use crate::problem::online_judge::Channels;
use crate::run::caller;
use crate::run::disk::{self, DiskFull, LostOutput};
use crate::run::launch::Launch;
use crate::run::machine::{Company, Machine, THIS_MACHINE};
use crate::run::scratch::Scratch;
use crate::text::shown::about;
use crate::warden::job::Job;
use crate::warden::limits::{Breach, Limits};
use crate::{Error, Result, catalogue};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fmt, fs, mem};

pub struct Program<'a> {
    pub rules: Rules,
    pub entrant: &'a Entrant,
    pub launch: Launch,
    /// For a program that was handed in as a source.
    pub built: Option<Built>,
    pub limits: Limits,
    machine: &'a Machine,
    /// Whether it has passed the time limit, and whether it has hung, with the machine to itself.
    seen_slow: AtomicBool,
    seen_hanging: AtomicBool,
    /// Why no program in its language can run, if so. Found out when it first fails.
    machines_fault: OnceLock<Option<String>>,
}

/// The machine is at fault, or may be.
pub enum NoVerdict {
    DiskFull(DiskFull),
    /// Not even an empty program in the source's language runs.
    BrokenTools(String),
    Other(Error),
}

impl<E: Into<Error>> From<E> for NoVerdict {
    fn from(error: E) -> NoVerdict {
        NoVerdict::Other(error.into())
    }
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NoVerdict::DiskFull(disk) => disk.fmt(out),
            NoVerdict::BrokenTools(fault) => fault.fmt(out),
            NoVerdict::Other(error) => error.fmt(out),
        }
    }
}

impl<'a> Program<'a> {
    pub fn new(entrant: &'a Entrant, rules: Rules) -> Result<Self, NotBuilt> {
        let (launch, built) = match entrant {
            Entrant::OurSolution => {
                let source = pasted(rules.problem, rules.judge)?;
                let binary = compile(rules.problem.name, &source, OverflowChecks::On)?;
                (Launch::new(vec![binary.into()]), None)
            }
            Entrant::Command(words) => {
                let variables = variables::for_a_command(rules.memory_limit());
                (Launch { variables, ..caller::launch(words, &catalogue::file_names()) }, None)
            }
            Entrant::Source(file) => {
                let built = file.build(rules.settings())?;
                (built.launch.clone(), Some(built))
            }
            Entrant::UnreadableFolder { why, .. } => {
                return Err(NotBuilt::Machine(format!("the folder cannot be read: {why}")));
            }
        };
        let toolchain = built.as_ref().map(|built| &built.toolchain);
        let mut limits = rules.limits(toolchain.map(|toolchain| toolchain.language));
        if toolchain.is_some_and(|toolchain| toolchain.checks().is_some()) {
            limits = limits.for_a_checked_build();
        }
        Ok(Program {
            rules,
            entrant,
            launch,
            built,
            limits,
            machine: &THIS_MACHINE,
            seen_slow: AtomicBool::new(false),
            seen_hanging: AtomicBool::new(false),
            machines_fault: OnceLock::new(),
        })
    }

    pub fn language(&self) -> Option<&'static Language> {
        Some(self.built.as_ref()?.toolchain.language)
    }

    pub fn departure(&self) -> Departure {
        self.built.as_ref().map(|built| built.departure).unwrap_or_default()
    }

    pub fn judge(&self, scratch: &mut Scratch, case: &Case) -> Result<Outcome, NoVerdict> {
        let outcome = match self.run(scratch, case, self.limits, Company::Any) {
            Ok(first) if self.is_its_first_tle(&first) => self.run_alone(scratch, case)?,
            // Another program may have filled it.
            Err(NoVerdict::DiskFull(_)) => self.run_alone(scratch, case)?,
            other => other?,
        };
        if outcome.failure.is_some() {
            self.require_working_tools()?;
        }
        Ok(outcome)
    }

    /// A quick try, on which no verdict depends. It has little patience with a wait.
    pub fn try_once(&self, scratch: &mut Scratch, case: &Case) -> Option<Outcome> {
        let limits = Limits { waiting: self.limits.time, ..self.limits };
        self.run(scratch, case, limits, Company::Any).ok()
    }

    pub fn passes_once(&self, scratch: &mut Scratch, case: &Case) -> bool {
        self.try_once(scratch, case).is_some_and(|outcome| outcome.failure.is_none())
    }

    /// The first TLE of each kind stands only if it repeats while the harness runs nothing else.
    fn is_its_first_tle(&self, outcome: &Outcome) -> bool {
        self.seen(outcome).is_some_and(|seen| !seen.load(Relaxed))
    }

    fn run_alone(&self, scratch: &mut Scratch, case: &Case) -> Result<Outcome, NoVerdict> {
        let outcome = self.run(scratch, case, self.limits, Company::Alone)?;
        if let Some(seen) = self.seen(&outcome) {
            seen.store(true, Relaxed);
        }
        Ok(outcome)
    }

    fn seen(&self, outcome: &Outcome) -> Option<&AtomicBool> {
        match outcome.breach()? {
            Breach::Time => Some(&self.seen_slow),
            Breach::Waiting => Some(&self.seen_hanging),
            Breach::Memory | Breach::Output => None,
        }
    }

    /// Before a program is blamed, an empty one in its language has to build and run.
    fn require_working_tools(&self) -> Result<(), NoVerdict> {
        let Some(Built { toolchain, .. }) = &self.built else {
            return Ok(());
        };
        // If that cannot even be tried, as with a read-only cache, the verdict stands.
        match self.machines_fault.get_or_init(|| toolchain.fault_in_running().unwrap_or(None)) {
            Some(fault) => Err(NoVerdict::BrokenTools(fault.clone())),
            None => Ok(()),
        }
    }

    fn run(
        &self,
        scratch: &mut Scratch,
        case: &Case,
        limits: Limits,
        company: Company,
    ) -> Result<Outcome, NoVerdict> {
        self.machine.in_turn(company, limits.memory, || {
            let watch = disk::Watch::start();
            let outcome = self.with_a_heap_that_fits(scratch, case, limits);
            let lost = outcome.as_ref().map_or(LostOutput::Possible, Outcome::lost_output);
            watch.finish(scratch, lost).map_err(NoVerdict::DiskFull)?;
            Ok(outcome?)
        })
    }

    /// An MLE may be due to the heap that the harness has chosen, so others are tried too.
    fn with_a_heap_that_fits(
        &self,
        scratch: &mut Scratch,
        case: &Case,
        limits: Limits,
    ) -> Result<Outcome> {
        let first = self.run_and_grade(&self.launch, scratch, case, limits)?;
        let (Some(Breach::Memory), Some(built)) = (first.breach(), &self.built) else {
            return Ok(first);
        };
        let is_large = first.usage.memory > limits.memory;
        let shortage = if is_large { Shortage::LargeProcess } else { Shortage::FullHeap };
        for launch in built.toolchain.launches_against(shortage, &self.launch) {
            let outcome = self.run_and_grade(&launch, scratch, case, limits)?;
            if outcome.breach().is_none() {
                return Ok(outcome);
            }
        }
        Ok(first)
    }

    fn run_and_grade(
        &self,
        launch: &Launch,
        scratch: &mut Scratch,
        case: &Case,
        limits: Limits,
    ) -> Result<Outcome> {
        let mut job = launch.job_in(scratch.fresh_folder()?, limits)?;
        self.connect(&mut job, &case.input)?;
        let mut ending = scratch.run(&job)?;
        let errors = mem::take(&mut ending.errors);
        ending.errors = match &self.built {
            Some(built) => built.shown(&errors),
            None => garbage::without_javas_note(&errors, self.rules.memory_limit()),
        };
        let fault = |end| match &self.built {
            Some(built) => built.fault_in(&errors, end),
            None => Fault::of_a_command(&errors, end),
        };
        let mut outcome = grade(&self.rules, self.language(), &job, ending, fault, &case.expected);
        // A COMMAND has no language, and may have chosen its own heap.
        let heap = self.language().and_then(|language| language.heap);
        if outcome.failure.is_some() && heap.is_some_and(|it| (it.was_full)(&job.folder, &errors)) {
            outcome.failure = Some(Failure::OutOfMemory(limits.memory));
        }
        Ok(outcome)
    }

    /// Puts the input where the rules offer it, and notes where an answer may turn up.
    fn connect(&self, job: &mut Job, input: &[u8]) -> Result<()> {
        let rules = &self.rules;
        let mut input_file = job.folder.with_file_name("stdin");
        if let Some(files) = rules.problem.files {
            job.output_file = job.folder.join(files.output);
            if rules.offers(Channels::Files) {
                input_file = job.folder.join(files.input);
            }
        } else if rules.offers(Channels::OutputPath) {
            job.output_file = job.folder.with_file_name("answer");
            job.set_variable("OUTPUT_PATH", job.output_file.clone());
        }
        job.answer_place = rules.answer_place();
        fs::write(&input_file, input).map_err(about(&input_file))?;
        if rules.offers(Channels::Streams) {
            job.stdin = input_file;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl;
    use crate::judge::failure::examples::past;
    use crate::judge::verdict::Verdict;
    use crate::warden::limits::{CEILING, MB, UNLIMITED};
    use std::hint::black_box;
    use std::thread;
    use std::time::Duration;

    fn limits(time: u64, waiting: u64) -> Limits {
        let [time, waiting] = [time, waiting].map(Duration::from_millis);
        Limits { waiting, ..Limits::new(time, CEILING) }
    }

    /// A folder for programs to meet in, on a machine where no other test takes turns.
    struct Place {
        folder: Scratch,
        machine: Machine,
    }

    impl Place {
        fn new() -> Place {
            Place { folder: Scratch::new().unwrap(), machine: Machine::with(UNLIMITED) }
        }
    }

    /// Makes a program of a line of `sh`, and gives it a case whose answer is 0.
    fn verdict(line: &str, limits: Limits, place: &Place) -> Verdict {
        let line = format!(r#"cd "$0"; {line}"#);
        let entrant = Entrant::Command(vec![
            "sh".into(),
            "-c".into(),
            line.into(),
            place.folder.work().into(),
        ]);
        let rules = Rules::plain(&knightl::PROBLEM);
        let Ok(program) = Program::new(&entrant, rules) else { panic!("no program") };
        let program = Program { limits, machine: &place.machine, ..program };
        let case = Case { name: String::new(), input: Vec::new(), expected: "0".into() };
        program.judge(&mut Scratch::new().unwrap(), &case).ok().unwrap().verdict()
    }

    #[test]
    fn a_wa_or_an_re_gets_no_second_chance() {
        for (first_run, expected) in
            [("echo 7; exit", Verdict::WrongAnswer), ("exit 3", Verdict::RuntimeError)]
        {
            let line = format!("test -e ran || {{ : >ran; {first_run}; }}; echo 0");
            assert_eq!(verdict(&line, limits(60_000, 60_000), &Place::new()), expected);
        }
    }

    #[test]
    fn a_large_caller_does_not_make_a_small_program_large() {
        let ballast = black_box(vec![1u8; 100 << 20]);
        let limits = Limits { memory: 16 * MB, ..limits(60_000, 60_000) };
        assert_eq!(verdict("echo 0", limits, &Place::new()), Verdict::Accepted);
        drop(black_box(ballast));
    }

    #[test]
    fn runs_take_turns_where_the_machine_holds_only_one_at_the_limit() {
        let place = Place { machine: Machine::with(CEILING), ..Place::new() };
        let line = "mkdir mine || exit; sleep 0.2; rmdir mine; echo 0";
        let run = || verdict(line, limits(60_000, 60_000), &place);
        let verdicts = thread::scope(|scope| {
            [scope.spawn(run), scope.spawn(run)].map(|thread| thread.join().unwrap())
        });
        assert_eq!(verdicts, [Verdict::Accepted; 2]);
    }

    #[test]
    fn a_program_that_was_slow_has_not_hung_yet() {
        let entrant = Entrant::Command(vec!["true".into()]);
        let program = Program::new(&entrant, Rules::plain(&knightl::PROBLEM)).ok().unwrap();
        let both = [Breach::Time, Breach::Waiting]
            .map(|breach| Outcome { failure: Some(past(breach)), ..Outcome::default() });
        program.seen(&both[0]).unwrap().store(true, Relaxed);
        assert_eq!(both.map(|outcome| program.is_its_first_tle(&outcome)), [false, true]);
    }

    #[test]
    fn a_first_wait_that_does_not_repeat_is_forgiven() {
        let line = "test -e waited || { : >waited; sleep 600; }; echo 0";
        assert_eq!(verdict(line, limits(60_000, 200), &Place::new()), Verdict::Accepted);
    }

    #[test]
    fn a_first_tle_is_repeated_only_when_all_others_have_ended() {
        // The rival outlasts the first run of the other, which spins while the rival is there.
        let rival = "touch rival; until test -s pid; do sleep 0.01; done
            while kill -0 $(cat pid); do sleep 0.01; done; sleep 0.2; rm rival; echo 0";
        let slowed =
            "test -e pid || echo $$ >pid; if test -e rival; then while :; do :; done; fi; echo 0";
        let place = Place::new();
        thread::scope(|scope| {
            let rival = scope.spawn(|| verdict(rival, limits(60_000, 60_000), &place));
            while !place.folder.work().join("rival").exists() && !rival.is_finished() {
                thread::sleep(Duration::from_millis(10));
            }
            assert_eq!(verdict(slowed, limits(50, 60_000), &place), Verdict::Accepted);
        });
    }
}
