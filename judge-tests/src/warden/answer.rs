//! Which of a program's two outputs is its answer. Only that is held to the limit on output.

use super::limits::Bytes;

#[derive(Clone, Copy)]
pub enum AnswerPlace {
    StandardOutput,
    File,
    /// These two fall back on standard output.
    FileIfItExists,
    FileUnlessEmpty,
}

impl AnswerPlace {
    pub const ALL: [AnswerPlace; 4] = [
        AnswerPlace::StandardOutput,
        AnswerPlace::File,
        AnswerPlace::FileIfItExists,
        AnswerPlace::FileUnlessEmpty,
    ];

    /// A file that is not there has no length.
    pub fn is_the_file(self, length: Option<Bytes>) -> bool {
        match self {
            AnswerPlace::StandardOutput => false,
            AnswerPlace::File => true,
            AnswerPlace::FileIfItExists => length.is_some(),
            AnswerPlace::FileUnlessEmpty => length.is_some_and(|length| length > 0),
        }
    }
}
