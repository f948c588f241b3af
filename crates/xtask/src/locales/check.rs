//! Compares each translation with the English.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::{Locale, name, read_all};

/// The messages whose attributes are forms of grammar, of which each language has its own.
const PHRASES: [&str; 2] = ["player", "house"];
/// The values that a player or a house brings to a sentence, besides those forms.
const PHRASE_VALUES: [&str; 3] = ["who", "name", "letter"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Prints each language's mistakes, and what it lacks.
pub fn run(must_be_complete: bool) -> Result<()> {
    let locales = read_all()?;
    let english = Patterns::of(&locales[0]);
    let mut failures = 0;
    for locale in &locales[1..] {
        let (code, own) = (&locale.code, Patterns::of(locale));
        let mut names = BTreeSet::new();
        let repeated = locale.entries().map(name).filter(|it| !names.insert(it.clone()));
        let mut mistakes: Vec<_> = repeated.map(|name| format!("{name} is there twice")).collect();
        mistakes.extend(own.mistakes(&english));
        let lacks = own.lacks(&english);
        mistakes.iter().for_each(|mistake| println!("{code}: {mistake}"));
        lacks.iter().for_each(|lack| println!("{code} lacks {lack}"));
        println!("{code}: {} wrong, {} lacking", mistakes.len(), lacks.len());
        failures += mistakes.len() + if must_be_complete { lacks.len() } else { 0 };
    }
    ensure!(failures == 0, "the translations need mending");
    Ok(())
}

/// What one sentence takes from outside itself.
#[derive(Default)]
struct Uses {
    /// Without words of its own, it serves every language as it is.
    has_words: bool,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// The cases that it tells apart, other than by number or person.
    variants: BTreeSet<String>,
}

/// Each `message`, `message.attribute` and `-term` of a language.
struct Patterns(BTreeMap<String, Uses>);

impl Patterns {
    fn of(locale: &Locale) -> Patterns {
        let mut patterns = BTreeMap::new();
        for entry in locale.entries() {
            let (value, attributes) = match entry {
                Entry::Message(message) => (message.value.as_ref(), &message.attributes),
                Entry::Term(term) => (Some(&term.value), &term.attributes),
                _ => continue,
            };
            patterns.extend(value.map(|value| (name(entry), Uses::of(value))));
            for attribute in attributes {
                let path = format!("{}.{}", name(entry), attribute.id.name);
                patterns.insert(path, Uses::of(&attribute.value));
            }
        }
        Patterns(patterns)
    }

    fn mistakes(&self, english: &Patterns) -> Vec<String> {
        let mut mistakes = Vec::new();
        for (path, uses) in &self.0 {
            let is_unknown =
                |it: &&String| !self.0.contains_key(*it) && !english.0.contains_key(*it);
            let unknown = uses.references.iter().filter(is_unknown);
            mistakes.extend(unknown.map(|it| format!("{path} refers to {it}, which is nowhere")));
            // A language may have terms of its own, and gives them their values itself.
            if path.starts_with('-') {
                continue;
            }
            let original = phrase_of(path).unwrap_or(path);
            if !english.0.contains_key(original) {
                mistakes.push(format!("{path} is not in English"));
                continue;
            }
            let given = english.variables(original, english);
            let used = self.variables(path, english);
            let not_given = used.iter().filter(|it| !self.is_given(it, &given));
            mistakes.extend(not_given.map(|it| format!("{path} is not given ${it}")));
        }
        mistakes
    }

    fn lacks(&self, english: &Patterns) -> Vec<String> {
        let mut lacks = Vec::new();
        for (path, original) in english.0.iter().filter(|(path, _)| phrase_of(path).is_none()) {
            let Some(own) = self.0.get(path) else {
                lacks.extend(original.has_words.then(|| path.clone()));
                continue;
            };
            let variants = original.variants.difference(&own.variants);
            lacks.extend(variants.map(|variant| format!("[{variant}] in {path}")));
        }
        lacks
    }

    /// With those of the messages that it refers to.
    fn variables(&self, path: &str, english: &Patterns) -> BTreeSet<String> {
        let (mut variables, mut seen, mut paths) = (BTreeSet::new(), BTreeSet::new(), vec![path]);
        while let Some(path) = paths.pop() {
            let uses = self.0.get(path).or(english.0.get(path));
            if let Some(uses) = uses.filter(|_| !path.starts_with('-') && seen.insert(path)) {
                variables.extend(uses.variables.iter().cloned());
                paths.extend(uses.references.iter().map(String::as_str));
            }
        }
        variables
    }

    /// Whoever is given `$mover` in one form is given it in all.
    fn is_given(&self, variable: &str, given: &BTreeSet<String>) -> bool {
        let (subject, form) = variable.split_once('-').unwrap_or((variable, ""));
        let is_form = form.is_empty()
            || PHRASE_VALUES.contains(&form)
            || PHRASES.iter().any(|phrase| self.0.contains_key(&format!("{phrase}.{form}")));
        given.contains(variable)
            || is_form && given.iter().any(|it| it.split('-').next() == Some(subject))
    }
}

/// `player` for `player.opening`.
fn phrase_of(path: &str) -> Option<&str> {
    Some(path.split_once('.')?.0).filter(|id| PHRASES.contains(id))
}

impl Uses {
    fn of(pattern: &Pattern<String>) -> Uses {
        let mut uses = Uses::default();
        uses.add_pattern(pattern);
        uses
    }

    fn add_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => {
                    self.has_words |= value.contains(char::is_alphabetic)
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<String>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.add_inline(selector);
        let is_person = matches!(selector, InlineExpression::VariableReference { id } if id.name.ends_with("who"));
        for variant in variants {
            self.add_pattern(&variant.value);
            if let VariantKey::Identifier { name } = &variant.key
                && !is_person
                && !PLURALS.contains(&name.as_str())
            {
                self.variants.insert(name.clone());
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<String>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.variables.insert(id.name.clone())
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.iter().map(|it| format!(".{}", it.name));
                self.references.insert(id.name.clone() + &attribute.collect::<String>());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
