//! Has one process of a solution answer many inputs. Each input and each answer takes one line,
//! with `/` for its own line ends.

use std::io;

/// Each answer is sent at once, so the first input without one is that which crashed or hung.
pub fn serve(answer: fn(&[u8]) -> Result<String, String>) {
    for line in io::stdin().lines() {
        let input = line.unwrap().replace('/', "\n");
        let text = answer(input.as_bytes()).unwrap_or_else(|message| format!("error: {message}"));
        println!("{}", text.replace('\n', "/"));
    }
}
