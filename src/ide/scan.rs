//! Follows brackets, texts and comments through rules that need not parse.

pub fn is_letter(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || unicode_normalization::char::is_combining_mark(sign)
}

/// Where the word that ends at an offset starts.
pub fn start_of_word(text: &str, end: usize) -> usize {
    text[..end].trim_end_matches(is_letter).len()
}

pub fn end_of_word(text: &str, start: usize) -> usize {
    text.len() - text[start..].trim_start_matches(is_letter).len()
}

pub fn start_of_line(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

pub fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Block,
    Round,
    Square,
    Text,
    /// The braces around a value in a text.
    Placeholder,
}

impl Delimiter {
    pub fn closer(self) -> char {
        match self {
            Self::Block | Self::Placeholder => '}',
            Self::Round => ')',
            Self::Square => ']',
            Self::Text => '"',
        }
    }
}

#[derive(Default)]
pub struct Nesting {
    /// Outermost first, each with its offset.
    pub open: Vec<(Delimiter, usize)>,
    is_in_a_comment: bool,
    is_escaped: bool,
}

impl Nesting {
    pub fn after(text: &str) -> Self {
        let mut scanner = Self::default();
        for (at, sign) in text.char_indices() {
            scanner.step(at, sign);
        }
        scanner
    }

    fn innermost(&self) -> Option<Delimiter> {
        self.open.last().map(|opening| opening.0)
    }

    pub fn is_in_code(&self) -> bool {
        !self.is_in_a_comment && self.innermost() != Some(Delimiter::Text)
    }

    pub fn step(&mut self, at: usize, sign: char) {
        let is_in_a_text = self.innermost() == Some(Delimiter::Text);
        match sign {
            _ if self.is_escaped => self.is_escaped = false,
            '\n' => {
                self.is_in_a_comment = false;
                // A text that is left open ends with its line.
                while matches!(self.innermost(), Some(Delimiter::Text | Delimiter::Placeholder)) {
                    self.open.pop();
                }
            }
            _ if self.is_in_a_comment => {}
            _ if self.innermost().is_some_and(|opening| opening.closer() == sign) => drop(self.open.pop()),
            '\\' if is_in_a_text => self.is_escaped = true,
            '{' if is_in_a_text => self.open.push((Delimiter::Placeholder, at)),
            _ if is_in_a_text => {}
            '#' => self.is_in_a_comment = true,
            '"' => self.open.push((Delimiter::Text, at)),
            '(' => self.open.push((Delimiter::Round, at)),
            '[' => self.open.push((Delimiter::Square, at)),
            '{' => self.open.push((Delimiter::Block, at)),
            '}' => while self.open.pop().is_some_and(|(opening, _)| opening.closer() != '}') {},
            _ => {}
        }
    }
}

/// The words outside texts and comments, each with its offset.
pub fn words_of_code(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut scanner = Nesting::default();
    text.char_indices().filter_map(move |(at, sign)| {
        scanner.step(at, sign);
        let starts_one = scanner.is_in_code() && is_letter(sign) && !text[..at].ends_with(is_letter);
        starts_one.then(|| (at, &text[at..end_of_word(text, at)]))
    })
}
