//! The flags that mean the same to `judge.sh` and to `stress.sh`.

use crate::options::flags::{self, Offer};

pub const JUDGE: Offer = Offer {
    flag: &flags::JUDGE,
    help: "act as that judge: its input form, streams or files, wording and limits",
};

pub const SANITIZE: Offer = Offer {
    flag: &flags::SANITIZE,
    help: "build with checks for undefined behaviour: 10 times the time, 2048 MB",
};

pub const MEMORY_LIMIT: Offer = Offer {
    flag: &flags::MEMORY_LIMIT,
    help: "of resident memory (default: the judge's, or 1024)",
};
