//! The one table of flags. A script's parser, its help and its replay all come from here.

use super::values::Options;
use crate::problem::online_judge::Judge;
use crate::text::shown::quoted;
use crate::{Result, catalogue};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

pub struct Flag {
    pub name: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    Switch {
        set: fn(&mut Options),
        get: fn(&Options) -> bool,
    },
    WithValue {
        /// Stands for the value in the help.
        placeholder: &'static str,
        set: fn(&mut Options, Value) -> Result<()>,
        get: fn(&Options) -> Option<OsString>,
    },
}

/// A flag that a script takes, and what it does there.
pub struct Offer {
    pub flag: &'static Flag,
    /// Empty if the script's own help speaks of it.
    pub help: &'static str,
}

/// In the order of a replay.
pub const ALL: [&Flag; 12] = [
    &SEED,
    &COUNT,
    &JOBS,
    &JUDGE,
    &TIME_LIMIT,
    &MEMORY_LIMIT,
    &FROM,
    &SAVE,
    &CASES,
    &CSV,
    &GENERATED_ONLY,
    &SANITIZE,
];

pub const SEED: Flag = Flag {
    name: "--seed",
    kind: Kind::WithValue {
        placeholder: "S",
        set: |options, value| put(&mut options.seed, value.number("a whole number below 2^64")?),
        get: |options| options.seed.map(word),
    },
};

pub const COUNT: Flag = Flag {
    name: "--count",
    kind: Kind::WithValue {
        placeholder: "N",
        set: |options, value| put(&mut options.count, value.positive()? as usize),
        get: |options| options.count.map(word),
    },
};

pub const JOBS: Flag = Flag {
    name: "--jobs",
    kind: Kind::WithValue {
        placeholder: "N",
        set: |options, value| put(&mut options.jobs, value.positive()? as usize),
        get: |options| options.jobs.map(word),
    },
};

pub const JUDGE: Flag = Flag {
    name: "--judge",
    kind: Kind::WithValue {
        placeholder: "NAME",
        set: |options, value| put(&mut options.judge, value.judge()?),
        get: |options| options.judge.map(|judge| judge.name.into()),
    },
};

pub const TIME_LIMIT: Flag = Flag {
    name: "--time-limit",
    kind: Kind::WithValue {
        placeholder: "SECONDS",
        set: |options, value| put(&mut options.time_limit, value.seconds()?),
        get: |options| options.time_limit.map(|time| word(time.as_secs_f64())),
    },
};

pub const MEMORY_LIMIT: Flag = Flag {
    name: "--memory-limit",
    kind: Kind::WithValue {
        placeholder: "MB",
        set: |options, value| put(&mut options.megabytes, value.positive()?.into()),
        get: |options| options.megabytes.map(word),
    },
};

pub const FROM: Flag = Flag {
    name: "--from",
    kind: Kind::WithValue {
        placeholder: "FILE",
        set: |options, value| put(&mut options.from, value.word.into()),
        get: |options| options.from.clone().map(Into::into),
    },
};

pub const SAVE: Flag = Flag {
    name: "--save",
    kind: Kind::WithValue {
        placeholder: "DIR",
        set: |options, value| put(&mut options.save, value.word.into()),
        get: |options| options.save.clone().map(Into::into),
    },
};

pub const CASES: Flag = Flag {
    name: "--cases",
    kind: Kind::WithValue {
        placeholder: "DIR",
        set: |options, value| put(&mut options.cases, value.word.into()),
        get: |options| options.cases.clone().map(Into::into),
    },
};

pub const CSV: Flag = Flag {
    name: "--csv",
    kind: Kind::WithValue {
        placeholder: "FILE",
        set: |options, value| put(&mut options.csv, value.word.into()),
        get: |options| options.csv.clone().map(Into::into),
    },
};

pub const GENERATED_ONLY: Flag = Flag {
    name: "--generated-only",
    kind: Kind::Switch {
        set: |options| options.generated_only = true,
        get: |options| options.generated_only,
    },
};

pub const SANITIZE: Flag = Flag {
    name: "--sanitize",
    kind: Kind::Switch { set: |options| options.sanitize = true, get: |options| options.sanitize },
};

fn put<T>(place: &mut Option<T>, value: T) -> Result<()> {
    *place = Some(value);
    Ok(())
}

fn word(number: impl ToString) -> OsString {
    number.to_string().into()
}

/// The word that was given to a flag.
pub struct Value<'a> {
    pub flag: &'a Flag,
    pub word: &'a OsStr,
}

impl Value<'_> {
    fn number<T: FromStr>(&self, wanted: &str) -> Result<T> {
        parsed(self.word).ok_or_else(|| self.is_not(wanted).into())
    }

    fn positive(&self) -> Result<u32> {
        self.number("a number from 1 to 2^32 - 1").map(NonZeroU32::get)
    }

    fn seconds(&self) -> Result<Duration> {
        let wanted = "seconds above 0";
        match Duration::try_from_secs_f64(self.number(wanted)?) {
            Ok(time) if !time.is_zero() => Ok(time),
            _ => Err(self.is_not(wanted).into()),
        }
    }

    fn judge(&self) -> Result<&'static Judge> {
        let mut all = catalogue::ALL.into_iter().flat_map(|problem| problem.judges);
        all.find(|judge| self.word == judge.name).ok_or_else(|| {
            format!("no judge {}; there are {}", self.quoted(), catalogue::judge_names()).into()
        })
    }

    fn is_not(&self, wanted: &str) -> String {
        format!("{} takes {wanted}, not {}", self.flag.name, self.quoted())
    }

    fn quoted(&self) -> String {
        quoted(&self.word.to_string_lossy())
    }
}

pub fn parsed<T: FromStr>(word: &OsStr) -> Option<T> {
    word.to_str()?.parse().ok()
}

/// The flags that would set these options again, with their values.
pub fn words_for(options: &Options) -> Vec<OsString> {
    let mut words = Vec::new();
    for flag in ALL {
        match flag.kind {
            Kind::Switch { get, .. } => words.extend(get(options).then(|| flag.name.into())),
            Kind::WithValue { get, .. } => {
                if let Some(value) = get(options) {
                    words.extend([flag.name.into(), value]);
                }
            }
        }
    }
    words
}

/// A line for each flag, in two columns.
pub fn help(offers: &[Offer]) -> String {
    let usage = |offer: &Offer| match offer.flag.kind {
        Kind::Switch { .. } => offer.flag.name.to_string(),
        Kind::WithValue { placeholder, .. } => format!("{} {placeholder}", offer.flag.name),
    };
    let width = offers.iter().map(|offer| usage(offer).len()).max().unwrap_or(0);
    let described = offers.iter().filter(|offer| !offer.help.is_empty());
    described.map(|offer| format!("  {:width$}  {}\n", usage(offer), offer.help)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_has_two_columns() {
        let offers = [
            Offer { flag: &SEED, help: "one" },
            Offer { flag: &SANITIZE, help: "two" },
            Offer { flag: &CSV, help: "" },
        ];
        assert_eq!(help(&offers), "  --seed S    one\n  --sanitize  two\n");
    }
}
