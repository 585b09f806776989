//! The form in which a program gets an input, and the wording that its answer must have.

use super::rules::{Rules, Scope};
use crate::cases::case::{Case, CaseOrSkipped, Skipped};
use crate::cases::{store, survey};
use crate::problem::Instance;
use crate::problem::words::{decode, tidy};
use crate::{Result, problems};
use std::path::Path;

impl Rules {
    /// The text that the program gets for an input, or `None` if it need not solve that. An input
    /// that was `read_from` a text keeps the lines of that, where they are fair.
    pub fn text_for(&self, instance: &dyn Instance, read_from: Option<&str>) -> Option<String> {
        let text = match read_from {
            Some(text) if self.goes_beyond_statement() || instance.is_strict_form(text) => {
                text.into()
            }
            _ => instance.laid_out(),
        };
        match self.judge {
            Some(judge) => (judge.form)(instance, text),
            None if self.scope == Scope::Statement && !instance.within_statement() => None,
            None => Some(text),
        }
    }

    /// A stored case as the program is to get it, or why it does not.
    pub fn case_for(&self, Case { name, input, expected }: Case) -> CaseOrSkipped {
        let expected = self.worded(tidy(&expected));
        if self.scope == Scope::AsGiven || self.goes_beyond_statement() {
            return Ok(Case { name, input, expected });
        }
        let stored = decode(&input).unwrap_or_default();
        let instance = (self.problem.parse)(&stored).ok();
        match instance.and_then(|instance| self.text_for(&*instance, Some(&stored))) {
            // Only a judge has a case rewritten.
            Some(text) if self.judge.is_some() || text == stored => {
                Ok(Case { name, input: text.into(), expected })
            }
            _ => Err(Skipped { name, reason: self.why_not() }),
        }
    }

    /// The cases of a folder, or else the built-in ones, as the program is to get them.
    pub fn cases(&self, folder: Option<&Path>) -> Result<Vec<CaseOrSkipped>> {
        let listed = match folder {
            Some(folder) => survey::list(folder)?,
            None => store::built_in(self.problem)?,
        };
        Ok(listed.into_iter().map(|case| self.case_for(case?)).collect())
    }

    /// The built-in cases that the program gets, small ones first.
    pub fn cases_by_size(&self) -> Result<Vec<Case>> {
        let mut ranked = Vec::new();
        for case in self.cases(None)?.into_iter().flatten() {
            ranked.push((self.problem.read(&case.input[..])?.extent().rank(), case));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        Ok(ranked.into_iter().map(|(_, case)| case).collect())
    }

    /// The statement's example.
    pub fn sample(&self) -> Result<Case> {
        let name = problems::listing(self.problem).map(|listing| listing.sample);
        let mut stored = store::built_in(self.problem)?.into_iter().flatten();
        let sample = stored.find(|case| Some(case.name.as_str()) == name);
        let sample = sample.and_then(|case| self.case_for(case).ok());
        Ok(sample.ok_or(format!("{} has no sample among its cases", self.problem.name))?)
    }

    /// An answer in the judge's wording.
    pub fn worded(&self, answer: String) -> String {
        let mut wordings =
            problems::judges(self.problem).iter().filter_map(|judge| judge.no_solution);
        let means_no_solution = wordings.any(|line| answer.trim().eq_ignore_ascii_case(line));
        match self.judge.and_then(|judge| judge.no_solution) {
            Some(own_wording) if means_no_solution => format!("{own_wording}\n"),
            _ => answer,
        }
    }

    /// Why an input is not given to the program.
    pub fn why_not(&self) -> String {
        match self.judge {
            Some(judge) => format!("{} has no such input", judge.name),
            None => "outside the statement's strict form".into(),
        }
    }
}
