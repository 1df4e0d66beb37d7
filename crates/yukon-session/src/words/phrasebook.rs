//! The messages as templates, for a front end that cannot format Fluent itself.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use unic_langid::CharacterDirection;
use yukon_core::{Card, Rules};

use super::Words;
use crate::messages::{Choices, Phrasebook};

fn name_of<'a>(key: &VariantKey<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = key;
    name
}

/// The text, with the variant of this key wherever it has one, and else the default.
fn template(pattern: &Pattern<&str>, key: &str) -> String {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            let chosen = variants.iter().max_by_key(|it| (name_of(&it.key) == key, it.default));
            chosen.map(|it| template(&it.value, key)).unwrap_or_default()
        }
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => format!("{{{}}}", id.name),
            InlineExpression::StringLiteral { value } => (*value).to_owned(),
            _ => String::new(),
        },
    };
    pattern.elements.iter().map(part).collect()
}

fn choices(pattern: &Pattern<&str>) -> Option<Choices> {
    pattern.elements.iter().find_map(|element| {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } =
            element
        else {
            return None;
        };
        let InlineExpression::VariableReference { id } = selector else { return None };
        let keys = variants.iter().filter(|it| !it.default).map(|it| name_of(&it.key));
        let forms = keys.map(|key| (key.to_owned(), template(pattern, key))).collect();
        Some(Choices { by: id.name.to_owned(), forms })
    })
}

impl Words {
    pub(crate) fn phrasebook(&self) -> Phrasebook {
        let mut patterns = BTreeMap::new();
        for entry in self.languages_in_turn().rev().flat_map(|it| it.resource.entries()) {
            if let Entry::Message(message) = entry {
                patterns.extend(message.value.as_ref().map(|pattern| (message.id.name, pattern)));
            }
        }
        let templates =
            patterns.iter().map(|(&id, pattern)| (id.to_owned(), template(pattern, "")));
        let cards = Card::all().map(|card| (format!("card-{card}"), self.card_name(card)));
        let choices = patterns.iter().filter_map(|(&id, it)| Some((id.to_owned(), choices(it)?)));
        let language = self.own.as_ref().map_or("en", |_| self.locale.code);
        let id = language.parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
        Phrasebook {
            language: language.to_owned(),
            is_right_to_left: id.character_direction() == CharacterDirection::RTL,
            languages: Words::languages(),
            games: Rules::ALL.to_vec(),
            messages: templates.chain(cards).collect(),
            choices: choices.collect(),
        }
    }
}
