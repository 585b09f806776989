//! The variables that a COMMAND is given, and those that a source is spared.
//!
//! Each language has families of variables that tune its compiler or its runtime. No source and no
//! compiler gets any of them, whatever its own language, since one compiler may start another.

use super::{garbage, languages};
use crate::run::launch::Variable;
use crate::warden::limits::Bytes;
use std::env;
use std::ffi::OsString;

/// A source that was built for a judge with streams finds this set, and any other finds it unset.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// Whether a source gets `ONLINE_JUDGE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbol {
    Undefined,
    Defined,
    DefinedIfItCompiles,
}

/// A variable whose name ends so tunes nothing. It says where a tool chain, a cache or a library
/// is, or which of several.
const PLACES: [&str; 11] = [
    "PATH",
    "HOME",
    "ROOT",
    "DIR",
    "CACHE",
    "PREFIX",
    "BASE",
    "PROXY",
    "TOOLCHAIN",
    "VERSION",
    "MODULE",
];

/// A COMMAND may be in any language. The user's own values stay.
pub fn for_a_command(memory_limit: Bytes) -> Vec<Variable> {
    let all = [
        garbage::for_go(memory_limit),
        garbage::for_java_in_a_command(memory_limit),
        // Without this, .NET 8 and 9 start with a memory file of 2 TB, past the limit on files.
        ("DOTNET_EnableWriteXorExecute", "0".into()),
    ];
    all.into_iter().filter(|(name, _)| env::var_os(name).is_none()).collect()
}

/// Those of the user's variables that must not decide a source's verdict.
pub fn withheld() -> Vec<OsString> {
    let names = env::vars_os().map(|(name, _)| name);
    names.filter(|name| is_withheld(&name.to_string_lossy())).collect()
}

fn is_withheld(name: &str) -> bool {
    let mut families = languages::ALL.iter().flat_map(|language| language.tuned_by);
    let is_in_a_family = families.any(|start| name.starts_with(start));
    name == ONLINE_JUDGE || (is_in_a_family && !PLACES.iter().any(|end| name.ends_with(end)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_tunes_a_language_is_withheld() {
        let names = "JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVAC_OPTIONS _JAVA_LAUNCHER_DEBUG \
                     PYTHONWARNINGS PYTHONINSPECT PYTHON_GIL GOOS GOFLAGS GOGC CGO_ENABLED \
                     RUST_MIN_STACK RUSTC_BOOTSTRAP GCC_COLORS CCC_OVERRIDE_OPTIONS LSAN_OPTIONS \
                     MALLOC_PERTURB_ GLIBC_TUNABLES LD_PRELOAD HEAPTRC ONLINE_JUDGE";
        for name in names.split(' ') {
            assert!(is_withheld(name), "{name}");
        }
    }

    #[test]
    fn what_says_where_something_is_stays() {
        let names = "PATH HOME TMPDIR PYTHONPATH PYTHONHOME PYTHONUSERBASE VIRTUAL_ENV \
                     PYENV_VERSION CPATH LD_LIBRARY_PATH GCC_EXEC_PREFIX JAVA_HOME CLASSPATH \
                     GOCACHE GOROOT GOTMPDIR GOTOOLCHAIN GOPROXY GO111MODULE GOENV_VERSION \
                     RUSTUP_HOME RUSTUP_TOOLCHAIN FPCDIR PPC_CONFIG_PATH";
        for name in names.split(' ') {
            assert!(!is_withheld(name), "{name}");
        }
    }
}
