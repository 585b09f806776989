//! Reads a script's arguments.

use super::flags::{Flag, Kind, Offer, Value};
use super::values::Options;
use crate::problem::Problem;
use crate::text::shown::quoted;
use crate::{Result, catalogue};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// What a script takes.
pub struct Syntax {
    pub offers: &'static [Offer],
    /// Whether it takes a SOURCE or a COMMAND.
    pub takes_programs: bool,
}

impl Syntax {
    pub fn parse(&self, arguments: &[OsString]) -> Result<Options> {
        let mut options = Options::default();
        let mut arguments = arguments.iter().map(OsString::as_os_str);
        while let Some(argument) = arguments.next() {
            if argument == "--" && self.takes_programs {
                options.command = arguments.by_ref().map(Into::into).collect();
                if options.command.is_empty() {
                    return Err("expected a COMMAND after --".into());
                }
                break;
            }
            let Some(flag) = self.flag_in(argument) else {
                self.add_word(&mut options, argument)?;
                continue;
            };
            let (_, attached) = split_at_equals_sign(argument);
            match flag.kind {
                Kind::Switch { set, .. } if attached.is_none() => set(&mut options),
                Kind::Switch { .. } => return Err(format!("{} takes no value", flag.name).into()),
                Kind::WithValue { set, .. } => {
                    set(&mut options, self.value(flag, attached.or_else(|| arguments.next()))?)?;
                }
            }
        }
        imply_or_require_the_problem(&mut options)?;
        Ok(options)
    }

    fn flag_in(&self, argument: &OsStr) -> Option<&'static Flag> {
        let (name, _) = split_at_equals_sign(argument);
        self.offers.iter().map(|offer| offer.flag).find(|flag| name == flag.name)
    }

    /// One of the script's own flags is no value: it shows that the value was forgotten.
    fn value<'a>(&self, flag: &'a Flag, word: Option<&'a OsStr>) -> Result<Value<'a>> {
        match word {
            Some(word) if !word.is_empty() && word != "--" && self.flag_in(word).is_none() => {
                Ok(Value { flag, word })
            }
            _ => Err(format!("{} needs a value", flag.name).into()),
        }
    }

    fn add_word(&self, options: &mut Options, word: &OsStr) -> Result<()> {
        let exists = Path::new(word).exists();
        if word.as_bytes().starts_with(b"-") && !exists {
            let word = quoted(&word.to_string_lossy());
            return Err(format!("unexpected {word}; see --help").into());
        }
        let is_first = options.problem.is_none() && options.paths.is_empty();
        match problem_named(word) {
            Ok(problem) if is_first => options.problem = Some(problem),
            Err(error) if is_first && !(self.takes_programs && exists) => return Err(error),
            _ => options.paths.push(word.into()),
        }
        Ok(())
    }
}

/// A judge implies its problem. Some options make sense only for one.
fn imply_or_require_the_problem(options: &mut Options) -> Result<()> {
    if let Some(judge) = options.judge {
        let has_it = |problem: &Problem| problem.judges.iter().any(|own| own.name == judge.name);
        options.problem =
            options.problem.or(catalogue::ALL.into_iter().find(|problem| has_it(problem)));
        if !options.problem.is_some_and(has_it) {
            let all = catalogue::judge_names();
            return Err(
                format!("{} does not have that problem; there are {all}", judge.name).into()
            );
        }
    }
    // A class's marks may be for all problems, but not those of our own solutions.
    let needs_a_problem = options.cases.is_some()
        || options.from.is_some()
        || !options.command.is_empty()
        || (options.csv.is_some() && options.paths.is_empty());
    if options.problem.is_none() && needs_a_problem {
        return Err("a COMMAND, --cases, --from, or --csv without a SOURCE is for one problem: \
                    name the PROBLEM"
            .into());
    }
    Ok(())
}

/// `--judge=timus` is a name and a value.
fn split_at_equals_sign(argument: &OsStr) -> (&OsStr, Option<&OsStr>) {
    let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
    (parts.next().unwrap_or_default(), parts.next())
}

pub fn problem_named(name: &OsStr) -> Result<&'static Problem> {
    catalogue::ALL.into_iter().find(|problem| name == problem.name).ok_or_else(|| {
        let known = catalogue::names();
        format!("no problem {}; there are {known}", quoted(&name.to_string_lossy())).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::flags::{self, words_for};

    fn parse(line: &str) -> Result<Options> {
        let offers = flags::ALL.map(|flag| Offer { flag, help: "" });
        let syntax = Syntax { offers: Vec::from(offers).leak(), takes_programs: true };
        syntax.parse(&Vec::from_iter(line.split(' ').map(OsString::from)))
    }

    #[test]
    fn a_value_may_follow_an_equals_sign() {
        let options = parse("--judge=timus --save=a=b --seed 7 -- cat --seed=8").unwrap();
        assert_eq!(options.judge.unwrap().name, "timus");
        assert_eq!(options.problem.unwrap().name, "cube_maze");
        assert_eq!((options.save.unwrap(), options.seed), ("a=b".into(), Some(7)));
        assert_eq!(options.command, ["cat", "--seed=8"]);
        assert_eq!(parse("camelot a=b.c").unwrap().paths, [Path::new("a=b.c")]);
    }

    #[test]
    fn a_flag_overrides_a_judges_limit() {
        let megabytes = |line| {
            let options = parse(line).unwrap();
            options.rules(options.problem.unwrap()).limits(None).memory >> 20
        };
        assert_eq!(megabytes("--judge timus"), 64);
        assert_eq!(megabytes("--judge timus --memory-limit 1000"), 1000);
    }

    #[test]
    fn the_first_word_is_a_problem_or_else_a_path_that_exists() {
        let words = |line| {
            let options = parse(line).unwrap();
            format!("{:?} {:?}", options.problem.map(|problem| problem.name), options.paths)
        };
        assert_eq!(words("--judge ioi"), r#"Some("camelot") []"#);
        assert_eq!(words("camelot knightl"), r#"Some("camelot") ["knightl"]"#);
        assert_eq!(words("/ camelot --csv a"), r#"None ["/", "camelot"]"#);
        assert_eq!(words("--judge timus /"), r#"Some("cube_maze") ["/"]"#);
        assert!(parse("chess /").err().unwrap().to_string().starts_with("no problem \"chess\""));
        assert!(Syntax { offers: &[], takes_programs: false }.parse(&["/".into()]).is_err());
    }

    #[test]
    fn every_flag_comes_back_as_it_was_given() {
        let all = "--seed 1 --count 2 --jobs 999 --judge poj --time-limit 0.5 --memory-limit 3 \
                   --from a --save b --cases c --csv d --generated-only --sanitize";
        for line in [all, "--seed 0", "--sanitize", "--generated-only"] {
            assert_eq!(words_for(&parse(line).unwrap()).join(" ".as_ref()), line);
        }
    }

    #[test]
    fn a_wrong_call_is_refused() {
        let one_problem = "a COMMAND, --cases, --from, or --csv without a SOURCE is for one \
                           problem: name the PROBLEM";
        for (line, message) in [
            ("--save= x", "--save needs a value"),
            ("--save -- cat", "--save needs a value"),
            ("camelot --csv --sanitize a.c", "--csv needs a value"),
            ("camelot --csv --judge=ioi", "--csv needs a value"),
            ("--sanitize=yes", "--sanitize takes no value"),
            ("--time-limit 0", "--time-limit takes seconds above 0, not \"0\""),
            ("--counts=5", "unexpected \"--counts=5\"; see --help"),
            ("--=cat", "unexpected \"--=cat\"; see --help"),
            ("-- cat", one_problem),
            ("--cases a", one_problem),
            ("--from a", one_problem),
            ("--csv a", one_problem),
        ] {
            assert_eq!(parse(line).err().unwrap().to_string(), message);
        }
    }
}
