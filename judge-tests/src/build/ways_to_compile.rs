//! The order in which the ways to compile a source are tried.
//!
//! The default comes first, then the other standards, and then all of them without `ONLINE_JUDGE`.
//! Each is repeated with the language's workaround, if it meets the fault that calls for it.

use super::cache::files_read::FilesRead;
use super::cache::store;
use super::compilation::FreshBuild;
use super::departure::Departure;
use super::refusal::{NotBuilt, Refusal};
use super::source::Source;
use super::standards::build_under_another;
use super::toolchain::Toolchain;
use super::variables::{ONLINE_JUDGE, Symbol};
use crate::Result;
use std::iter::once;
use std::path::PathBuf;

pub struct Compiled {
    /// It holds the compiler's output.
    pub folder: PathBuf,
    pub departure: Departure,
}

/// A way that has just worked.
struct Success {
    build: FreshBuild,
    departure: Departure,
}

pub struct WaysToCompile<'a> {
    toolchain: &'a Toolchain,
    source: &'a Source,
    files_read: FilesRead,
}

impl<'a> WaysToCompile<'a> {
    pub fn new(toolchain: &'a Toolchain, source: &'a Source) -> Self {
        WaysToCompile { toolchain, source, files_read: FilesRead::from_now_on() }
    }

    /// The one that succeeds is kept, and the others are not.
    pub fn first_success(&self) -> Result<Compiled, NotBuilt> {
        if let Some(kept) = self.kept_earlier()? {
            return Ok(kept);
        }
        let Success { build, departure } = match self.under_any_standard(Departure::default()) {
            Err(NotBuilt::Refused(refusal)) => self.without_online_judge(refusal)?,
            other => other?,
        };
        Ok(Compiled { folder: build.keep(&self.files_read)?, departure })
    }

    /// A build is kept only if all before it have failed, so those need not be tried again.
    fn kept_earlier(&self) -> Result<Option<Compiled>> {
        let language = self.toolchain.language;
        let fallback = self.may_go_without_online_judge().then_some(true);
        for without_online_judge in once(false).chain(fallback) {
            for standard in once(None).chain(language.standards.iter().map(Some)) {
                for workaround in once(None).chain(language.workaround.map(Some)) {
                    let departure =
                        Departure { language: None, standard, workaround, without_online_judge };
                    let key = self.toolchain.compilation(self.source, departure).key();
                    if let Some(folder) = store::find(key)? {
                        return Ok(Some(Compiled { folder, departure }));
                    }
                }
            }
        }
        Ok(None)
    }

    fn may_go_without_online_judge(&self) -> bool {
        self.toolchain.settings.online_judge == Symbol::DefinedIfItCompiles
    }

    /// What stands under the symbol may be meant for a judge's own compiler.
    fn without_online_judge(&self, mut with_it: Refusal) -> Result<Success, NotBuilt> {
        let makes_a_difference = self.toolchain.online_judge_flag(self.source).is_some();
        if !makes_a_difference || with_it.stopped_for.is_some() {
            return Err(NotBuilt::Refused(with_it));
        }
        let departure = Departure { without_online_judge: true, ..Departure::default() };
        match self.under_any_standard(departure) {
            Ok(_) if !self.may_go_without_online_judge() => {
                with_it.notes.push(format!("it compiles only without {ONLINE_JUDGE}"));
                Err(NotBuilt::Refused(with_it))
            }
            Err(NotBuilt::Refused(mut without_it)) => {
                if self.may_go_without_online_judge() && without_it.reach() > with_it.reach() {
                    without_it.notes.push(format!("it was compiled without {ONLINE_JUDGE}"));
                    return Err(NotBuilt::Refused(without_it));
                }
                Err(NotBuilt::Refused(with_it))
            }
            other => other,
        }
    }

    fn under_any_standard(&self, departure: Departure) -> Result<Success, NotBuilt> {
        let refusal = match self.with_a_workaround_if_needed(departure) {
            Err(NotBuilt::Refused(refusal)) => refusal,
            other => return other,
        };
        if let Some(fault) = self.toolchain.fault_in_building()? {
            return Err(NotBuilt::Machine(fault));
        }
        build_under_another(self.toolchain.language, refusal, |standard| {
            self.with_a_workaround_if_needed(Departure { standard: Some(standard), ..departure })
        })
    }

    fn with_a_workaround_if_needed(&self, departure: Departure) -> Result<Success, NotBuilt> {
        let plain = self.compile(departure);
        match (&plain, self.toolchain.language.workaround) {
            (Err(NotBuilt::Refused(refusal)), Some(workaround))
                if workaround.is_called_for_by(&refusal.messages) =>
            {
                self.compile(Departure { workaround: Some(workaround), ..departure })
            }
            _ => plain,
        }
    }

    fn compile(&self, departure: Departure) -> Result<Success, NotBuilt> {
        let build = self.toolchain.compilation(self.source, departure).run(&self.files_read)?;
        Ok(Success { build, departure })
    }
}
