use wuzi_rules::{Color, Point, Rule};

use super::{
    BOOKMARK, ENDING, MARKS, MID_TURN, MILLIS, PROTOCOL, STONES, points::push_point, text_fields,
};
use crate::{Ending, GameResult, Node, NodeId, Record, Visit, rule_names};

/// Appends one game, on a line of its own.
pub(crate) fn write(record: &Record, out: &mut String) {
    let tree = &record.tree;
    let mut writer = Writer { out, size: record.variant.size() };
    for visit in tree.walk() {
        match visit {
            Visit::Enter(NodeId::ROOT) => writer.root(record),
            Visit::Enter(id) => {
                writer.out.push_str(if tree.has_siblings(id) { "\n(;" } else { ";" });
                writer.node(&tree[id], false);
            }
            Visit::Leave(NodeId::ROOT) => writer.out.push_str(")\n"),
            Visit::Leave(id) if tree.has_siblings(id) => writer.out.push(')'),
            Visit::Leave(_) => {}
        }
    }
}

struct Writer<'a> {
    out: &'a mut String,
    size: u8,
}

impl Writer<'_> {
    fn root(&mut self, record: &Record) {
        self.out.push_str("(;FF[4]GM[4]CA[UTF-8]");
        self.property("SZ", &self.size.to_string());
        self.rule(record.variant.rule(), &record.info.protocol);
        for (name, text) in text_fields(&mut record.info.clone()) {
            self.text(name, text);
        }
        if let Some(result) = record.info.result {
            self.result(result);
        }
        self.node(&record.tree[NodeId::ROOT], record.info.result.is_some());
    }

    /// Other programs look for the opening protocol in `RU`, so it goes there if it tells the rule.
    fn rule(&mut self, rule: Rule, protocol: &str) {
        if rule_names::plain(protocol).is_none() && rule_names::implied(protocol) == Some(rule) {
            self.property("RU", protocol);
        } else {
            self.property("RU", rule.name());
            self.text(PROTOCOL, protocol);
        }
    }

    fn result(&mut self, GameResult { winner, ending }: GameResult) {
        let how = match (winner, ending) {
            (Some(_), Some(Ending::Resignation)) => "R",
            (Some(_), Some(Ending::Time)) => "T",
            (Some(_), Some(Ending::Forfeit)) => "F",
            _ => "",
        };
        self.property("RE", &winner.map_or("0".to_owned(), |won| format!("{}+{how}", letter(won))));
        if let (Some(ending), "") = (ending, how) {
            self.property(ENDING, ending.name());
        }
    }

    fn node(&mut self, node: &Node, has_result: bool) {
        let notes = node.notes();
        if let Some(played) = node.mv {
            self.out.extend([letter(played.color), "["]);
            played.mv.point().into_iter().for_each(|point| push_point(self.out, point, self.size));
            self.out.push(']');
        }
        self.point_lists(&notes.setup, &STONES);
        self.text("PL", notes.to_move.map_or("", letter));
        self.point_lists(&notes.marks, &MARKS);
        for (index, label) in node.labels.iter().enumerate() {
            self.out.push_str(if index == 0 { "LB[" } else { "[" });
            push_point(self.out, label.point, self.size);
            self.out.push(':');
            self.close_with(&label.text);
        }
        self.number(
            if notes.rating > 0 { "TE" } else { "BM" },
            notes.rating.unsigned_abs().min(2).into(),
        );
        self.number(MILLIS, notes.millis);
        self.number(MID_TURN, notes.mid_turn.into());
        self.number("HO", notes.highlighted.into());
        self.number(BOOKMARK, notes.bookmarked.into());
        self.text("C", &notes.comment);
        for property in notes.properties.iter().filter(|p| !(has_result && p.name == "RE")) {
            let mut name = property.name.clone();
            name.retain(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
            for (index, value) in property.values.iter().enumerate().filter(|_| !name.is_empty()) {
                self.property(if index == 0 { &name } else { "" }, value);
            }
        }
    }

    /// Keeps the order of the points, even where that repeats a name.
    fn point_lists<T: PartialEq>(&mut self, items: &[(Point, T)], names: &[(&str, T)]) {
        for run in items.chunk_by(|a, b| a.1 == b.1) {
            self.out
                .extend(names.iter().find(|(_, kind)| *kind == run[0].1).map(|&(name, _)| name));
            for &(point, _) in run {
                self.out.push('[');
                push_point(self.out, point, self.size);
                self.out.push(']');
            }
        }
    }

    fn number(&mut self, name: &str, number: u32) {
        if number != 0 {
            self.property(name, &number.to_string());
        }
    }

    fn text(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.property(name, text);
        }
    }

    fn property(&mut self, name: &str, text: &str) {
        self.out.extend([name, "["]);
        self.close_with(text);
    }

    fn close_with(&mut self, text: &str) {
        for c in text.chars() {
            // A line that begins with "(;" would look like the next game after a cut.
            if c == ']' || c == '\\' || c == ';' && self.out.ends_with("\n(") {
                self.out.push('\\');
            }
            self.out.push(c);
        }
        self.out.push(']');
    }
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}
