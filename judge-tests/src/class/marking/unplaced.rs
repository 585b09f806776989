//! What a pupil's report adds on the sources that belong to no problem.

use crate::Result;
use crate::class::handed_in::not_run::program_of;
use crate::class::handed_in::placement::{Unplaced, UnplacedFile};
use crate::judge::autopsy::Autopsy;
use crate::judge::entrant::Entrant;
use crate::options::values::Options;
use crate::run::scratch::Scratch;

/// Runs each sample again in a checked build, if a source has crashed on it at an unknown place.
pub fn explain_crashes(
    files: &mut [UnplacedFile],
    entrants: &[Entrant],
    options: &Options,
    scratch: &mut Scratch,
) -> Result<()> {
    for UnplacedFile { number, why, .. } in files {
        let (Some(number), Unplaced::PassesNoSample(samples)) = (*number, why) else { continue };
        for sample in samples.iter_mut().filter(|sample| sample.failure.is_a_mystery()) {
            let rules = options.rules(sample.problem);
            if let Ok(program) = program_of(&entrants[number], rules)? {
                sample.autopsy = Autopsy::of(&program).finding(scratch, &rules.sample()?);
            }
        }
    }
    Ok(())
}
