//! The answers to each doubt that a text can leave. A choice is labelled with them.

/// Each `text` is a short excerpt of the input.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Assumption {
    #[error("\"{text}\" is a heading")]
    Heading { text: String },
    #[error("\"{text}\" is the first row")]
    FirstRow { text: String },
    #[error("\"{text}\" is a footer")]
    Footer { text: String },
    #[error("\"{text}\" is the last row")]
    LastRow { text: String },
    #[error("each row starts with a label such as \"{text}\"")]
    Labels { text: String },
    #[error("\"{text}\" begins the first column")]
    FirstColumn { text: String },

    #[error("the line is several rows that were joined")]
    JoinedRows,
    #[error("the line is one row")]
    OneRow,
    #[error("the spaces around the rows are layout")]
    NoMargin,
    #[error("the spaces around the rows are floor")]
    FloorMargin,
    #[error("the empty lines are layout")]
    NoEmptyRows,
    #[error("the empty lines are rows of floor")]
    EmptyRows,
    #[error("the spaces between the cells are layout")]
    Spacing,
    #[error("the spaces between the cells are floor")]
    SpacedFloor,
    #[error("the blank rows and columns at the edge are outside the grid")]
    NoBlankEdges,
    #[error("the blank rows and columns at the edge are cells")]
    BlankEdges,

    #[error("each digit is a room")]
    Digits,
    #[error("each line is one room")]
    OneColumn,
    #[error("{text} is an empty room")]
    EmptyRoom { text: &'static str },
    #[error("{text} is a place with no room")]
    NoRoom { text: &'static str },
    #[error("a room is gold and then damage")]
    GoldFirst,
    #[error("a room is damage and then gold")]
    DamageFirst,
    #[error("the hero has {hp} health")]
    Hp { hp: i64 },
    #[error("the path must end at a dead end")]
    DeadEnd,
    #[error("the path may end anywhere")]
    Anywhere,
}

impl Assumption {
    /// As the option `assume` has it.
    pub fn name(&self) -> String {
        match self {
            Self::Hp { hp } => format!("hp-{hp}"),
            _ => <&str>::from(self).into(),
        }
    }
}
