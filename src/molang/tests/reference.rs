//! Holds folding, flag tests and evaluation against a naive interpreter, on random programs.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

const VARIABLES: [&str; 3] = ["v.a", "v.b", "t.c"];
const OPERATORS: [&str; 14] = ["+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "&&", "&&", "||", "??"];

#[derive(Clone, Debug)]
enum Term {
    Number(f32),
    Flag(usize),
    Variable(usize),
    Not(Box<Term>),
    Negate(Box<Term>),
    Binary(&'static str, Box<[Term; 2]>),
    Max(Box<[Term; 2]>),
    Choice(Box<[Term; 3]>),
    Assign(usize, Box<Term>),
    Loop(u8, Box<Term>),
    Return(Box<Term>),
    Break,
}

fn terms() -> impl Strategy<Value = Term> {
    let leaf = prop_oneof![
        10 => select(&[0.0, 1.0, 2.0, 0.1, 1e-8, 3e38][..]).prop_map(Term::Number),
        15 => (0..3usize).prop_map(Term::Flag),
        10 => (0..VARIABLES.len()).prop_map(Term::Variable),
        1 => Just(Term::Break),
    ];
    leaf.prop_recursive(5, 40, 3, |term| {
        let one = term.clone().prop_map(Box::new);
        let two = [term.clone(), term.clone()].prop_map(Box::new);
        prop_oneof![
            4 => one.clone().prop_map(Term::Not),
            1 => one.clone().prop_map(Term::Negate),
            12 => (select(&OPERATORS[..]), two.clone()).prop_map(|(sign, two)| Term::Binary(sign, two)),
            6 => (select(&["&&", "||"][..]), two.clone()).prop_map(|(sign, two)| Term::Binary(sign, two)),
            1 => two.prop_map(Term::Max),
            2 => [term.clone(), term.clone(), term].prop_map(|three| Term::Choice(Box::new(three))),
            3 => (0..VARIABLES.len(), one.clone()).prop_map(|(index, one)| Term::Assign(index, one)),
            1 => (0..4u8, one.clone()).prop_map(|(count, one)| Term::Loop(count, one)),
            1 => one.prop_map(Term::Return),
        ]
    })
}

fn text(term: &Term) -> String {
    match term {
        Term::Number(number) => format!("{number:?}"),
        Term::Flag(bit) => format!("q.{}", FLAG_NAMES[*bit]),
        Term::Variable(index) => VARIABLES[*index].into(),
        Term::Not(one) => format!("!{}", text(one)),
        Term::Negate(one) => format!("-{}", text(one)),
        Term::Binary(sign, two) => format!("({} {sign} {})", text(&two[0]), text(&two[1])),
        Term::Max(two) => format!("math.max({}, {})", text(&two[0]), text(&two[1])),
        Term::Choice(three) => format!("({} ? {} : {})", text(&three[0]), text(&three[1]), text(&three[2])),
        Term::Assign(index, one) => format!("{{ {} = {}; }}", VARIABLES[*index], text(one)),
        Term::Loop(count, one) => format!("{{ loop({count}, {}); }}", text(one)),
        Term::Return(one) => format!("{{ return {}; }}", text(one)),
        Term::Break => "break".into(),
    }
}

enum Exit {
    Return(f32),
    Break,
    Unset,
}

struct Naive {
    flags: u32,
    variables: [Option<f32>; 3],
}

impl Naive {
    fn run(&mut self, term: &Term, is_caught: bool) -> Result<f32, Exit> {
        Ok(match term {
            Term::Number(number) => *number,
            Term::Flag(bit) => f32::from(self.flags >> bit & 1 == 1),
            Term::Variable(index) if is_caught => self.variables[*index].ok_or(Exit::Unset)?,
            Term::Variable(index) => self.variables[*index].unwrap_or(0.0),
            Term::Not(one) => f32::from(self.run(one, is_caught)? == 0.0),
            Term::Negate(one) => -self.run(one, is_caught)?,
            Term::Binary(sign, two) => self.binary(sign, two, is_caught)?,
            Term::Max(two) => {
                let (a, b) = (self.run(&two[0], is_caught)?, self.run(&two[1], is_caught)?);
                if a > b { a } else { b }
            }
            Term::Choice(three) => {
                let taken = if self.run(&three[0], is_caught)? != 0.0 { 1 } else { 2 };
                self.run(&three[taken], is_caught)?
            }
            Term::Assign(index, one) => {
                self.variables[*index] = Some(self.run(one, is_caught)?);
                0.0
            }
            Term::Loop(count, one) => {
                match (0..*count).try_for_each(|_| self.run(one, is_caught).map(drop)) {
                    Ok(()) | Err(Exit::Break) => 0.0,
                    Err(exit) => return Err(exit),
                }
            }
            Term::Return(one) => return Err(Exit::Return(self.run(one, is_caught)?)),
            Term::Break => return Err(Exit::Break),
        })
    }

    fn binary(&mut self, sign: &str, [left, right]: &[Term; 2], is_caught: bool) -> Result<f32, Exit> {
        if sign == "??" {
            return match self.run(left, true) {
                Err(Exit::Unset) => self.run(right, is_caught),
                other => other,
            };
        }
        let mut run = |term| self.run(term, is_caught);
        Ok(match sign {
            "/" => {
                let (divisor, dividend) = (run(right)?, run(left)?);
                if divisor.abs() < f32::EPSILON { 0.0 } else { dividend / divisor }
            }
            "+" => run(left)? + run(right)?,
            "-" => run(left)? - run(right)?,
            "*" => run(left)? * run(right)?,
            "<" => f32::from(run(left)? < run(right)?),
            "<=" => f32::from(run(left)? <= run(right)?),
            ">" => f32::from(run(left)? > run(right)?),
            ">=" => f32::from(run(left)? >= run(right)?),
            "==" => f32::from(run(left)? == run(right)?),
            "!=" => f32::from(run(left)? != run(right)?),
            "&&" => f32::from(run(left)? != 0.0 && run(right)? != 0.0),
            _ => f32::from(run(left)? != 0.0 || run(right)? != 0.0),
        })
    }
}

/// The bits of a number, with every NaN alike.
fn bits(number: f32) -> u32 {
    if number.is_nan() { u32::MAX } else { number.to_bits() }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn programs_agree_with_a_naive_interpreter(term in terms(), a in select(&[None, Some(0.0), Some(-3.0)][..])) {
        let source = format!("return {};", text(&term));
        let mut fixture = Fixture::new(&source);
        let test = fixture.programs.flag_test(fixture.id);
        for flags in 0..8 {
            let before = [a, None, None];
            let mut naive = Naive { flags, variables: before };
            let expected = match naive.run(&term, false) {
                Ok(number) | Err(Exit::Return(number)) => number,
                Err(_) => 0.0,
            };
            fixture.flags = flags;
            fixture.slots.fill(Value::UNSET);
            fixture.set(Key::variable("a"), a.map_or(Value::UNSET, Value::number));
            prop_assert_eq!(bits(fixture.number()), bits(expected), "{}", source);
            for (name, expected) in VARIABLES.into_iter().zip(naive.variables).take(2) {
                if let Some(value) = fixture.get(Key::variable(name)) {
                    let found = (value != Value::UNSET).then(|| value.as_number());
                    prop_assert_eq!(found.map(bits), expected.map(bits), "{}", source);
                }
            }
            if flags & test.mask != test.want {
                prop_assert!(expected == 0.0 && naive.variables[..2] == before[..2], "{}", source);
            } else if test.is_exact {
                prop_assert!(expected != 0.0, "{}", source);
            }
        }
    }
}
