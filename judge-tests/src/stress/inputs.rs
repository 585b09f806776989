//! The inputs of a round: stored, generated or the user's own.

use crate::judge::cases::Case;
use crate::judge::rules::Rules;
use crate::problem::rng::Rng;
use crate::problem::words::decode;
use crate::problem::{Inputs, Instance, Shape};
use crate::{Result, problems};
use std::iter;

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

    /// With the reference's answer, named for its origin.
    pub fn answered(&self, rules: &Rules) -> Case {
        let expected = rules.worded(self.instance.answer());
        Case { name: self.origin.clone(), input: self.text.clone().into(), expected }
    }
}

/// The built-in cases that the rules allow, small ones first.
pub fn stored(rules: &Rules) -> Result<Vec<Input>> {
    let cases = rules.cases(None)?.into_iter().flatten();
    let mut inputs = cases
        .map(|case| Input::read(rules, &case.name, &decode(&case.input)?))
        .collect::<Result<Vec<_>>>()?;
    inputs.sort_by_key(|input| input.instance.extent().rank());
    Ok(inputs)
}

/// Numbered inputs. Each depends only on the seed and its number, so a long round begins as a
/// short one does.
pub enum Generator {
    Every(Vec<String>),
    Random { turns: Vec<&'static Shape>, seed: u64 },
}

impl Generator {
    pub fn new(rules: &Rules, seed: u64) -> Generator {
        let beyond = rules.goes_beyond_statement();
        let shapes = match rules.problem.inputs {
            Inputs::Every(inputs) => {
                let more = problems::beyond_statement(rules.problem).iter().filter(|_| beyond);
                let texts = inputs().filter_map(|instance| rules.input(&*instance));
                return Generator::Every(
                    texts.chain(more.map(|text| format!("{text}\n"))).collect(),
                );
            }
            Inputs::Random(shapes) => {
                rules.judge.and_then(|judge| judge.shapes).map_or(vec![shapes], Vec::from)
            }
        };
        // A shape's turns are spread evenly, and each has one at the very start.
        let fair = shapes.into_iter().flatten().filter(|shape| beyond || !shape.beyond_statement);
        let mut turns: Vec<_> =
            fair.flat_map(|shape| (0..shape.share).map(move |turn| (turn, shape))).collect();
        turns.sort_by(|(a, of_a), (b, of_b)| (a * of_b.share).cmp(&(b * of_a.share)));
        Generator::Random { turns: turns.into_iter().map(|(_, shape)| shape).collect(), seed }
    }

    pub fn input(&self, rules: &Rules, number: usize) -> Result<Input> {
        match self {
            Generator::Every(texts) => {
                Input::read(rules, "every input", texts.get(number).ok_or("too few inputs")?)
            }
            Generator::Random { turns, seed } => {
                let shape =
                    turns[number.checked_rem(turns.len()).ok_or("the problem has no shapes")?];
                let mut rng = Rng::new(*seed, number as u64);
                let mut attempts = iter::repeat_with(|| (shape.generate)(&mut rng)).take(1000);
                let allowed =
                    attempts.find_map(|instance| Some((rules.input(&*instance)?, instance)));
                let (text, instance) = allowed
                    .ok_or_else(|| format!("no input of the shape {} is allowed", shape.name))?;
                Ok(Input { origin: shape.name.into(), text, instance })
            }
        }
    }
}
