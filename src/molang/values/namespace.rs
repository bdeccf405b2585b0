//! The first word of a name, which says where its value is kept.

#[derive(Copy, Clone, Debug, Eq, PartialEq)]
pub(in crate::molang) enum Namespace {
    Variable,
    Temporary,
    Context,
    Query,
}

impl Namespace {
    pub(in crate::molang) fn parse(word: &str) -> Option<Self> {
        let spellings = [
            ("variable", Self::Variable),
            ("temp", Self::Temporary),
            ("context", Self::Context),
            ("query", Self::Query),
        ];
        let is_spelt = |long: &str| word.eq_ignore_ascii_case(long) || word.eq_ignore_ascii_case(&long[..1]);
        spellings.into_iter().find_map(|(long, namespace)| is_spelt(long).then_some(namespace))
    }

    pub(in crate::molang) fn prefix(self) -> &'static str {
        match self {
            Self::Variable => "v.",
            Self::Temporary => "t.",
            Self::Context => "c.",
            Self::Query => "q.",
        }
    }
}
