//! The inputs of a round: stored, generated or the user's own.

use crate::Result;
use crate::cases::case::Case;
use crate::judge::rules::Rules;
use crate::problem::rng::Rng;
use crate::problem::words::decode;
use crate::problem::{Inputs, Instance, Shape};

/// A shape that gives no allowed input in so many draws does not fit the rules.
const MOST_DRAWS: usize = 1000;

/// An input, as the program gets it and as the harness reads it.
pub struct Input {
    /// Where it came from.
    pub origin: String,
    pub text: String,
    pub instance: Box<dyn Instance>,
}

impl Input {
    pub fn read(rules: &Rules, origin: &str, text: &str) -> Result<Input> {
        Ok(Input {
            origin: origin.into(),
            text: text.into(),
            instance: (rules.problem.parse)(text)?,
        })
    }

    pub fn of_case(rules: &Rules, case: &Case) -> Result<Input> {
        Input::read(rules, &case.name, &decode(&case.input)?)
    }

    /// With the reference's answer, named for its origin.
    pub fn answered(&self, rules: &Rules) -> Case {
        let expected = rules.worded(self.instance.answer());
        Case { name: self.origin.clone(), input: self.text.clone().into(), expected }
    }
}

/// The built-in cases that the rules allow, small ones first.
pub fn stored(rules: &Rules) -> Result<Vec<Input>> {
    rules.cases_by_size()?.iter().map(|case| Input::of_case(rules, case)).collect()
}

/// Numbered inputs. Each depends only on the seed and its number, so a long round begins as a
/// short one does.
pub enum Series {
    Every(Vec<String>),
    Random { turns: Vec<&'static Shape>, seed: u64 },
}

impl Series {
    pub fn new(rules: &Rules, seed: u64) -> Series {
        match rules.problem.inputs {
            Inputs::Every { all, beyond_statement } => {
                let allowed = all().filter_map(|instance| rules.text_for(&*instance, None));
                let mut texts: Vec<String> = allowed.collect();
                if rules.goes_beyond_statement() {
                    texts.extend(beyond_statement.iter().map(|text| format!("{text}\n")));
                }
                Series::Every(texts)
            }
            Inputs::Random(own_shapes) => {
                let mut shapes: Vec<&Shape> = match rules.judge.and_then(|judge| judge.shapes) {
                    Some(lists) => lists.iter().copied().flatten().collect(),
                    None => own_shapes.iter().collect(),
                };
                shapes.retain(|shape| rules.goes_beyond_statement() || !shape.beyond_statement);
                Series::Random { turns: turns(&shapes), seed }
            }
        }
    }

    pub fn input(&self, rules: &Rules, number: usize) -> Result<Input> {
        match self {
            Series::Every(texts) => {
                let input = Input::read(rules, "", texts.get(number).ok_or("too few inputs")?)?;
                Ok(Input { origin: input.instance.extent().to_string(), ..input })
            }
            Series::Random { turns, seed } => {
                let turn = number.checked_rem(turns.len()).ok_or("the problem has no shapes")?;
                draw(rules, turns[turn], &mut Rng::new(*seed, number as u64))
            }
        }
    }
}

/// Each shape as often as its share. Its turns are spread evenly, with one at the very start.
fn turns(shapes: &[&'static Shape]) -> Vec<&'static Shape> {
    let mut turns = Vec::new();
    for &shape in shapes {
        turns.extend((0..shape.share).map(|turn| (turn, shape)));
    }
    // By the fraction turn / share.
    turns.sort_by(|(a, of_a), (b, of_b)| (a * of_b.share).cmp(&(b * of_a.share)));
    turns.into_iter().map(|(_, shape)| shape).collect()
}

fn draw(rules: &Rules, shape: &Shape, rng: &mut Rng) -> Result<Input> {
    for _ in 0..MOST_DRAWS {
        let instance = (shape.generate)(rng);
        if let Some(text) = rules.text_for(&*instance, None) {
            return Ok(Input { origin: shape.name.into(), text, instance });
        }
    }
    Err(format!("no input of the shape {} is allowed", shape.name).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::knightl::Board;

    #[test]
    fn shapes_take_turns_evenly_by_their_shares() {
        const fn shape(name: &'static str, share: usize) -> Shape {
            Shape::new(name, share, |_| Box::new(Board { size: 5 }))
        }
        static SHAPES: [Shape; 3] = [shape("a", 4), shape("b", 2), shape("c", 3)];
        let order: String = turns(&SHAPES.each_ref()).iter().map(|shape| shape.name).collect();
        // At 0, 0, 0, 1/4, 1/3, 1/2, 1/2, 2/3 and 3/4 of the way.
        assert_eq!(order, "abcacabca");
    }
}
