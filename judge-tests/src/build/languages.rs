//! The one table of languages.

use super::cache::files_read::FurtherFiles;
use super::cache::list::{EMPTY_HEADER, LIST};
use super::garbage::{self, Shortage};
use crate::crash::readers::{self, Reader};
use crate::warden::limits::Bytes;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    /// The compiler's copy of a source gets the first.
    pub extensions: &'static [&'static str],
    pub compiler: &'static str,
    /// These make the compiler print its version. An interpreter prints its own path first.
    pub version_flags: &'static [&'static str],
    /// The compiler's arguments start with these, and end with the file and `last_flags`.
    pub flags: &'static [&'static str],
    pub last_flags: &'static [&'static str],
    /// The flag with which the compiler defines `ONLINE_JUDGE`. All programs get it as a variable.
    pub online_judge: Option<&'static str>,
    /// The flag for the standard that is tried first, if that is not left to the compiler.
    pub first_standard: Option<&'static str>,
    /// Those that judges offer, newest first.
    pub standards: &'static [Standard],
    /// Whether a standard is left untried when an older and a newer one give the same errors. That
    /// is worth it where compiling is slow, and needs standards that follow one from another.
    pub skips_standards: bool,
    pub workaround: Option<&'static Workaround>,
    pub checks: Option<&'static Checks>,
    pub further_files: FurtherFiles,
    /// The variables that lead the compiler to further files, of which the cache knows nothing.
    pub search_paths: &'static [&'static str],
    /// What stands before the name of a file that a source includes, in small letters and without
    /// spaces. Such a file may test `ONLINE_JUDGE`.
    pub includes_by: &'static [&'static str],
    /// How the names of the variables start that tune its compiler or its programs.
    pub tuned_by: &'static [&'static str],
    pub runtime: Runtime,
    pub heap: Option<&'static Heap>,
    /// How its programs report a fault.
    pub read_fault: Reader,
    /// The words before and after the name, in each message about a file that is missing.
    pub missing_file: &'static [[&'static str; 2]],
    /// What is said of a source that compiles, but not to a program.
    pub on_a_library: &'static str,
    /// What a program has to do to end with status 0, if it does not by itself.
    pub to_end_well: Option<&'static str>,
    /// If this fails, the fault is the machine's.
    pub empty_program: &'static str,
}

impl Language {
    /// The file or module that a message says is missing, if it says so.
    pub fn file_missed_in<'a>(&self, message: &'a str) -> Option<&'a str> {
        self.missing_file.iter().find_map(|&[before, after]| {
            let (_, rest) = message.split_once(before)?;
            if after.is_empty() { Some(rest) } else { Some(rest.split_once(after)?.0) }
        })
    }
}

#[derive(PartialEq, Hash)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

/// A way around a fault of some versions of the compiler.
#[derive(PartialEq, Hash)]
pub struct Workaround {
    /// A message that has all of these shows the fault.
    signs: &'static [&'static str],
    pub flags: &'static [&'static str],
}

impl Workaround {
    pub fn is_called_for_by(&self, messages: &str) -> bool {
        messages.lines().any(|line| self.signs.iter().all(|sign| line.contains(sign)))
    }
}

/// What `--sanitize` adds.
pub struct Checks {
    pub flags: &'static [&'static str],
    /// Fills the stack with junk. A compiler that lacks it, as gcc 11 does, goes without.
    pub junk_flag: Option<&'static str>,
    /// Names and values, for the program's environment.
    pub variables: &'static [[&'static str; 2]],
    /// Whether a crash without them gives no clue, so that they are worth a second run.
    pub explains_crashes: bool,
}

/// A heap whose size the harness chooses. It can be full while the process is within its limit.
pub struct Heap {
    /// Tells by a run's folder and its standard error.
    pub was_full: fn(&Path, &str) -> bool,
    /// Takes out of standard error what is there only because the harness has asked.
    pub without_its_notes: fn(&str) -> String,
    /// The flags of each other size that is worth a try, under a limit.
    pub other_sizes: fn(Shortage, Bytes) -> Vec<[String; 2]>,
    /// They go before this word of the command, and so override the first size.
    pub flags_end_at: &'static str,
}

/// What starts a built program.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Python,
    Java,
}

/// What a row of the table has, unless it says otherwise.
const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    compiler: "",
    version_flags: &["--version"],
    flags: &[],
    last_flags: &[],
    online_judge: None,
    first_standard: None,
    standards: &[],
    skips_standards: false,
    workaround: None,
    checks: None,
    further_files: FurtherFiles::None,
    search_paths: &[],
    includes_by: &[],
    tuned_by: &[],
    runtime: Runtime::Native,
    heap: None,
    read_fault: |_, _| None,
    missing_file: &[],
    on_a_library: "it is a library, and no program",
    to_end_well: None,
    empty_program: "",
};

pub static ALL: [&Language; 7] = [&C, &CPP, &RUST, &PYTHON, &JAVA, &PASCAL, &GO];

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    compiler: "gcc",
    flags: &[
        "-O2",
        // With this, a linker's error has its line.
        "-g1",
        // As on the judges, and not on ARM. Without it, no `char` equals `EOF`.
        "-fsigned-char",
        // After any such header gcc uses no precompiled one, which it would not list and which no
        // judge has.
        "-include",
        EMPTY_HEADER,
        // Judges' compilers only warn of old-fashioned C. This has gcc 14 and later do the same,
        "-fpermissive",
        // and these clang.
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=incompatible-pointer-types",
        "-Wno-error=int-conversion",
        "-Wno-error=return-type",
    ],
    last_flags: &["-o", "main", "-lm"],
    online_judge: Some("-DONLINE_JUDGE"),
    standards: &[
        Standard { name: "C23", flag: "-std=gnu2x" },
        Standard { name: "C17", flag: "-std=gnu17" },
        // Without GNU's additions, which leaves names such as `getline` and `y1` free.
        Standard { name: "C99", flag: "-std=c99" },
        Standard { name: "C89", flag: "-std=gnu89" },
    ],
    checks: Some(&SANITIZERS),
    further_files: FurtherFiles::ListedWith(&["-MD", "-MF", LIST]),
    search_paths: &["CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH"],
    includes_by: &["#include", "#import"],
    tuned_by: &[
        // The compilers.
        "GCC_",
        "CCC_",
        "CLANG_",
        "DEPENDENCIES_OUTPUT",
        "SUNPRO_",
        "SOURCE_DATE_EPOCH",
        // The loader and the libraries.
        "LD_",
        "GLIBC",
        "MALLOC_",
        "POSIXLY_CORRECT",
        // The sanitizers.
        "ASAN_",
        "LSAN_",
        "UBSAN_",
    ],
    read_fault: readers::c_and_cpp,
    missing_file: &[["error: ", ": No such file"], ["error: '", "' file not found"]],
    to_end_well: Some("it needs `int main` and `return 0`"),
    empty_program: "int main() { return 0; }\n",
    ..PLAIN
};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    compiler: "g++",
    flags: &["-O2", "-g1", "-fsigned-char", "-include", EMPTY_HEADER],
    last_flags: &["-o", "main"],
    standards: &[
        Standard { name: "C++23", flag: "-std=gnu++2b" },
        Standard { name: "C++20", flag: "-std=gnu++2a" },
        Standard { name: "C++17", flag: "-std=gnu++17" },
        Standard { name: "C++14", flag: "-std=gnu++14" },
        Standard { name: "C++11", flag: "-std=gnu++11" },
        Standard { name: "C++98", flag: "-std=gnu++98" },
    ],
    skips_standards: true,
    // The library of gcc 13 and 14 does not compile after a `#pragma GCC target`, unless this
    // header has come first. It then also precedes the source's `#define`s, so it is no default.
    workaround: Some(&Workaround {
        signs: &["bits/allocator.h", "inlining failed"],
        flags: &["-include", "bits/allocator.h"],
    }),
    search_paths: &["CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
    // With any other `main` than `int main`, it would not have compiled.
    to_end_well: Some("it needs `return 0`"),
    ..C
};

const SANITIZERS: Checks = Checks {
    flags: &[
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        // Right programs have arrays of length zero, and pass them to `memcpy` or `qsort`.
        "-fno-sanitize=vla-bound,nonnull-attribute",
        // A program with its own `new` and `delete` seldom defines the `delete` that takes a size.
        "-fno-sized-deallocation",
        "-D_GLIBCXX_ASSERTIONS",
        // These keep every call, with its line, in a report.
        "-O1",
        "-g",
        "-fno-omit-frame-pointer",
        // Newer kernels may load a movable program where older sanitizers keep their heap.
        "-no-pie",
    ],
    junk_flag: Some("-ftrivial-auto-var-init=pattern"),
    variables: &[
        [
            "ASAN_OPTIONS",
            concat!(
                "detect_leaks=0",
                // New blocks hold junk to their end, and not only in their first page.
                ":max_malloc_fill_size=1073741824",
                // This check makes deep recursion crawl.
                ":detect_stack_use_after_return=0",
                // A failed check of the library aborts, and has to leave a trace too.
                ":handle_abort=1:handle_sigill=1",
                ":verify_asan_link_order=0:print_legend=0",
            ),
        ],
        ["UBSAN_OPTIONS", "print_stacktrace=1"],
    ],
    explains_crashes: true,
};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    compiler: "rustc",
    version_flags: &["-vV"],
    flags: &["-O"],
    online_judge: Some("--cfg=ONLINE_JUDGE"),
    first_standard: Some("--edition=2021"),
    standards: &[
        Standard { name: "Rust 2024", flag: "--edition=2024" },
        Standard { name: "Rust 2021", flag: "--edition=2021" },
        Standard { name: "Rust 2018", flag: "--edition=2018" },
        Standard { name: "Rust 2015", flag: "--edition=2015" },
    ],
    checks: Some(&Checks {
        flags: &["-Coverflow-checks=on", "-Cdebuginfo=1"],
        junk_flag: None,
        variables: &[["RUST_BACKTRACE", "1"]],
        explains_crashes: false,
    }),
    further_files: FurtherFiles::ListedWith(&["--emit=link,dep-info=main.d"]),
    // The last is inside a `cfg_attr`.
    includes_by: &["include!", "[path=", ",path="],
    tuned_by: &["RUST_", "RUSTC"],
    read_fault: readers::rust,
    missing_file: &[["file not found for module `", "`"], ["couldn't read `", "`"]],
    empty_program: "fn main() {}\n",
    ..PLAIN
};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    compiler: "python3",
    version_flags: &["-c", "import sys; print(sys.executable); print(sys.version)"],
    flags: &["-m", "py_compile"],
    tuned_by: &["PYTHON"],
    runtime: Runtime::Python,
    read_fault: readers::python,
    missing_file: &[["No module named '", "'"]],
    ..PLAIN
};

pub const CLASSPATH: &str = "CLASSPATH";

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    compiler: "javac",
    version_flags: &["-version"],
    flags: &["-J-Duser.language=en", "-encoding", "UTF-8", "-d", "."],
    search_paths: &[CLASSPATH],
    tuned_by: &["JAVA", "_JAVA", "JDK_", "IBM_JAVA", "OPENJ9_"],
    runtime: Runtime::Java,
    heap: Some(&Heap {
        was_full: garbage::has_filled_javas_heap,
        without_its_notes: garbage::without_javas_mark,
        other_sizes: garbage::java_flags_against,
        flags_end_at: "-cp",
    }),
    read_fault: readers::java,
    missing_file: &[
        ["cannot find symbol: class ", ""],
        ["cannot find symbol: variable ", ""],
        ["error: package ", " does not exist"],
    ],
    empty_program: "class Main { public static void main(String[] words) {} }\n",
    ..PLAIN
};

pub static PASCAL: Language = Language {
    name: "Pascal",
    extensions: &["pas", "pp"],
    compiler: "fpc",
    version_flags: &["-iW"],
    // With `-gl`, a fault has its line. With the last two, a user's unit is compiled anew, and
    // into the compiler's folder: one that was compiled before may have had other flags.
    flags: &["-O2", "-gl", "-l-", "-v0", "-ve", "-B", "-FU."],
    online_judge: Some("-dONLINE_JUDGE"),
    standards: &[
        Standard { name: "Delphi", flag: "-Mdelphi" },
        Standard { name: "ObjFPC", flag: "-Mobjfpc" },
        // This is the default, unless a judge has another.
        Standard { name: "plain Free Pascal", flag: "-Mfpc" },
    ],
    checks: Some(&Checks {
        flags: &["-Cr", "-Co"],
        junk_flag: None,
        variables: &[],
        explains_crashes: false,
    }),
    further_files: FurtherFiles::Unknown,
    // A bare `$i` would also match `{$I-}` and `{$ifdef}`.
    includes_by: &["$include", "$i/", "$i'", "$i\"", "in'/", "$unitpath"],
    tuned_by: &["FPC", "PPC_", "HEAPTRC"],
    read_fault: readers::pascal,
    missing_file: &[["Can't find unit ", " used by"], ["Cannot open include file \"", "\""]],
    empty_program: "begin end.\n",
    ..PLAIN
};

pub static GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    compiler: "go",
    version_flags: &["version"],
    flags: &["build", "-o", "main"],
    // It may import a user's packages, and has a cache of its own that follows them.
    further_files: FurtherFiles::Unknown,
    tuned_by: &["GO", "CGO_"],
    read_fault: readers::go,
    on_a_library: "it is a library: a program starts with `package main`",
    empty_program: "package main\nfunc main() {}\n",
    ..PLAIN
};

pub fn language_of(source: &Path) -> Option<&'static Language> {
    let extension = source.extension()?;
    let is_its_own = |own: &&str| extension.eq_ignore_ascii_case(own);
    ALL.into_iter().find(|language| language.extensions.iter().any(is_its_own))
}

/// The language to try next. `OLD.C` is C++ to gcc, but DOS wrote every name in capitals.
pub fn second_language_of(source: &Path) -> Option<&'static Language> {
    (source.extension()? == "C").then_some(&CPP)
}

/// As a list for a message.
pub fn extensions() -> String {
    let all: Vec<_> = ALL.iter().flat_map(|language| language.extensions).copied().collect();
    format!(".{}", all.join(" ."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_gives_the_language_and_a_capital_c_has_two() {
        let name = |language: Option<&Language>| language.map_or("", |language| language.name);
        let names =
            |path: &str| [language_of, second_language_of].map(|of| name(of(path.as_ref())));
        assert_eq!(
            ["a.c", "A.C", "a.Py", "a.kt"].map(names),
            [["C", ""], ["C", "C++"], ["Python", ""], ["", ""]]
        );
        assert_eq!(extensions(), ".c .cpp .cc .cxx .c++ .rs .py .java .pas .pp .go");
    }

    #[test]
    fn each_language_names_a_missing_file_in_its_own_way() {
        for (language, message) in [
            (&CPP, "fatal error: grid: No such file or directory"),
            (&CPP, "fatal error: 'grid' file not found"),
            (&RUST, "error[E0583]: file not found for module `grid`"),
            (&PYTHON, "No module named 'grid'"),
            (&JAVA, "error: cannot find symbol: class grid"),
            (&JAVA, "error: package grid does not exist"),
            (&PASCAL, "Fatal: Can't find unit grid used by Program"),
        ] {
            assert_eq!(language.file_missed_in(message), Some("grid"), "{message}");
        }
        assert_eq!(CPP.file_missed_in("error: 'grid' was not declared"), None);
    }
}
