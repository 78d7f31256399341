//! The `--rule` and `--size` options that most commands share.

use clap::{
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use wuzi_rules::{Rule, Variant};

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct VariantArgs {
    /// What wins [default: freestyle]
    #[arg(long, ignore_case = true, value_parser = rule_parser())]
    pub rule: Option<Rule>,

    /// Points along each side, 5 to 22 [default: 15; 19 for connect6]
    #[arg(long, value_name = "N", value_parser = size_parser())]
    pub size: Option<u8>,
}

impl VariantArgs {
    /// The variant with defaults filled in. A size too small for the rule is a usage error.
    pub fn variant(self) -> Result<Variant, clap::Error> {
        let rule = self.rule.unwrap_or_default();
        Variant::new(rule, self.size.unwrap_or(rule.default_size()))
            .map_err(|error| clap::Error::raw(ErrorKind::ValueValidation, format!("{error}\n")))
    }
}

pub fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::name)).try_map(|name| name.parse::<Rule>())
}

fn size_parser() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(i64::from(Variant::MIN_SIZE)..=i64::from(Variant::MAX_SIZE))
}
