//! In Java and Go, neither garbage nor the machine's size decides a verdict.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

/// It makes 1.5 GB of blocks, keeps so many thousand, recurses so deep, and prints 0.
fn java(thousands: usize, depth: usize) -> String {
    format!(
        "class A {{ static int down(int n) {{ return n == 0 ? 0 : down(n - 1) & n; }}
         public static void main(String[] words) {{ byte[][] kept = new byte[{thousands} * 1000][];
         for (int i = 0; i < 1500000; i++) kept[i % kept.length] = new byte[1000];
         System.out.println(down({depth}) + kept[0][0]); }} }}"
    )
}

/// It makes 2 GB of blocks, and keeps the last 700 MB.
const GO: &str = r#"package main; import "fmt"; var kept = make([][]byte, 700000)
    func main() { for i := 0; i < 2000000; i++ { b := make([]byte, 1000); b[1] = 1
    kept[i%len(kept)] = b }; fmt.Println(kept[0][0]) }"#;

fn folder_with(name: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.write_case("cases/a", "", "0");
    folder.write(name, source);
    folder
}

fn judge(folder: &Folder, arguments: &str) -> Assert {
    let line = format!("judge.sh knightl --cases cases {NO_HURRY} {arguments}");
    folder.script(&line).assert().append_context("arguments", arguments.to_string())
}

/// The folder's `java` then takes the machine to have so much memory.
fn pretend_memory(folder: &Folder, size: &str) {
    folder.write_script("java", &format!(r#"PATH=${{PATH#*:}} exec java -XX:MaxRAM={size} "$@""#));
    folder.put_in_path("java", &folder.path("java"));
}

#[test]
#[ignore = "needs javac, go and 1 GB"]
fn garbage_passes_neither_the_ceiling_nor_a_higher_limit() {
    for (name, source) in
        [("A.java", java(500, 0)), ("A.java", java(130, 4_800_000)), ("a.go", GO.into())]
    {
        let folder = folder_with(name, &source);
        pretend_memory(&folder, "128g");
        for flags in ["", "--memory-limit 1200"] {
            judge(&folder, &format!("{flags} {name}")).success();
        }
    }
}

#[test]
#[ignore = "needs javac, go and 1 GB"]
fn nor_does_a_commands() {
    let folder = folder_with("A.java", &java(400, 0));
    folder.write("a.go", GO);
    folder.command("sh").args(["-c", "javac A.java && go build a.go"]).assert().success();
    pretend_memory(&folder, "128g");
    for command in ["-- java A", "--memory-limit 1200 -- java A", "-- ./a"] {
        judge(&folder, command).success();
    }
    // Java's note of how it was told is not shown as the program's.
    folder.write("run.sh", "java --dry-run A; exit 3");
    assert_eq!(verdicts(&judge(&folder, "-- sh run.sh java")), ["RE a: exit status: 3"]);
}

#[test]
#[ignore = "needs javac"]
fn java_has_its_limit_on_a_small_machine_and_fits_a_low_one() {
    let large = "class A { public static void main(String[] words) {
        System.out.println((new byte[300 << 20])[0]); } }";
    let folder = folder_with("A.java", large);
    pretend_memory(&folder, "1g");
    judge(&folder, "--memory-limit 512 A.java").success();
    folder.write("A.java", java(5, 0));
    judge(&folder, "--memory-limit 64 A.java").success();
    folder.write("A.java", java(100, 0));
    judge(&folder, "--memory-limit 64 A.java").stdout(starts_with("MLE"));
}

/// It is Java 25 that needs a smaller heap for this.
#[test]
#[ignore = "needs javac and 1 GB"]
fn java_may_keep_replacing_what_it_holds() {
    judge(&folder_with("A.java", &java(10, 0)), "--memory-limit 64 A.java").success();
    judge(&folder_with("A.java", &java(100, 0)), "A.java").success();
}

#[test]
#[ignore = "needs javac"]
fn one_array_may_take_most_of_the_limit_and_a_full_heap_is_an_mle() {
    let judge_main = |body: &str| {
        let source = format!("class A {{ public static void main(String[] words) {{ {body} }} }}");
        judge(&folder_with("A.java", &source), "--memory-limit 512 A.java")
    };
    judge_main("System.out.println((new byte[460 << 20])[0]);").success();
    let too_large = "System.out.println((new byte[600 << 20])[0]);";
    for body in [too_large, &format!("new Thread(() -> {{ {too_large} }}).start();")] {
        assert_eq!(verdicts(&judge_main(body)), ["MLE a: the limit is 512 MB"]);
    }
}

#[test]
#[ignore = "needs javac"]
fn a_program_cannot_hide_a_full_heap_or_feign_one() {
    let judge_main = |body: &str| {
        let source = format!(
            "class A {{ static Object[] kept; static void fill() {{ kept = new Object[1 << 30]; }}
             static void flood() {{ for (int i = 0; i < 9999; i++) System.err.println(1e9 + i); }}
             public static void main(String[] words) {{ {body} }} }}"
        );
        judge(&folder_with("A.java", &source), "--memory-limit 64 A.java")
    };
    for body in [
        "try { while (true) kept = new Object[] { kept }; } finally { System.exit(0); }",
        "try { fill(); } catch (Error e) { System.out.println(7); }",
        "System.err.close(); fill();",
        "flood(); try { fill(); } catch (Error e) { flood(); }",
    ] {
        let run = judge_main(body);
        assert_eq!(verdicts(&run), ["MLE a: the limit is 64 MB"], "{body}");
        assert!(!stdout_of(&run).contains("-XX:"), "{body}");
    }
    judge_main("try { fill(); } catch (Error e) { e.printStackTrace(); } System.out.println(0);")
        .success();
    judge_main(r#"System.err.println("OutOfMemoryError: Java heap space");"#)
        .stdout(starts_with("WA"));
    judge_main("kept = new Object[Integer.MAX_VALUE];").stdout(starts_with("RE"));
}

#[test]
#[ignore = "needs javac"]
fn a_full_heap_after_too_long_an_array_is_an_mle_and_only_the_programs_lines_are_shown() {
    for (end, verdict) in [
        ("kept = new Object[1 << 30];", "MLE a: the limit is 64 MB"),
        ("while (true) kept = new Object[] { kept };", "MLE a: the limit is 64 MB"),
        ("System.exit(3);", "RE a: exit status: 3: unfinished"),
    ] {
        let source = format!(
            r#"class A {{ static Object[] kept; public static void main(String[] words) {{
               System.err.print("unfinished");
               try {{ kept = new Object[Integer.MAX_VALUE]; }} catch (Error e) {{}} {end} }} }}"#
        );
        let run = judge(&folder_with("A.java", &source), "--memory-limit 64 A.java");
        assert_eq!(verdicts(&run), [verdict], "{end}");
        run.stdout(contains("Standard error:\n    unfinished").and(contains("#").not()));
    }
}

#[test]
fn a_full_heap_spoils_no_right_answer() {
    // This Java runs out of memory, and its program catches and prints the error. Like a careless
    // wrapper, it splits its arguments at spaces.
    let java = r#"for flag in $@; do
            case $flag in -XX:OnOutOfMemoryError=*) eval "${flag#*=}"; esac
        done
        echo 'java.lang.OutOfMemoryError: Java heap space' >&2; echo "$ANSWER""#;
    let folder = folder_with("A.java", "class A {}");
    for (name, script) in [("java", java), ("javac", "echo fake")] {
        folder.write_script(name, script);
        folder.put_in_path(name, &folder.path(name));
    }
    for (answer, verdict) in [("0", "AC a"), ("7", "MLE a: the limit is 1024 MB")] {
        let mut judge = folder.class_script("judge.sh knightl --cases cases A.java");
        assert_eq!(verdicts(&judge.env("ANSWER", answer).assert()), [verdict]);
    }
}

#[test]
#[ignore = "needs javac"]
fn endless_recursion_in_java_has_its_line() {
    let source = "class A { public static void main(String[] words) { down(); }
        static void down() { down(); } }";
    let run = judge(&folder_with("A.java", source), "A.java");
    run.stdout(contains("knightl/a: StackOverflowError at A.java:2"));
}
