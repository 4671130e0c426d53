//! The ways in which spreadsheets, in English and in French, write a value.

use crate::source::{Message, msg};

/// What a workbook's cell becomes in CSV if it holds a date, or a formula that was never worked out.
pub const A_DATE: &str = "#DATE!";
pub const NO_VALUE: &str = "#FORMULA!";

const MONTHS: &str = "january february march april may june july august september october november december janvier \
    février fevrier mars avril mai juin juillet août aout septembre octobre novembre décembre decembre";

pub fn truth(text: &str) -> Option<bool> {
    let is_among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    let (is_true, is_false) = (is_among(["true", "vrai", "yes", "oui"]), is_among(["false", "faux", "no", "non"]));
    (is_true || is_false).then_some(is_true)
}

/// What a spreadsheet writes where it has no value to show.
pub fn failure(text: &str) -> Option<Message> {
    let is_an_error = |code: &str| {
        let word = code.trim_end_matches(['!', '?']);
        let is_in_capitals =
            !word.is_empty() && word.chars().all(|sign| sign.is_uppercase() || matches!(sign, '/' | '0' | '_'));
        is_in_capitals && (word != code || word == "N/A" || word == "N/D")
            || (code.len() > 1 && code.bytes().all(|byte| byte == b'#'))
    };
    let is_numbered =
        |code: &str| code.trim_start().strip_prefix(':').is_some_and(|number| number.parse::<u16>().is_ok());
    match text {
        A_DATE => Some(msg!("cell-is-a-date")),
        NO_VALUE => Some(msg!("cell-was-never-worked-out")),
        _ if text.strip_prefix('#').is_some_and(is_an_error) || text.strip_prefix("Err").is_some_and(is_numbered) => {
            Some(msg!("cell-is-an-error", text = text))
        }
        _ => None,
    }
}

/// Whether it has a digit, and no word but the name of a month or its start.
fn is_figures_or_a_day(text: &str) -> bool {
    let is_a_month = |word: &str| {
        word.chars().count() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word.to_lowercase()))
    };
    let mut words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    text.contains(|sign: char| sign.is_ascii_digit()) && words.all(is_a_month)
}

/// `02-janv`, `01/02/2026`, `2026-02-01`: each would pass for arithmetic.
pub fn is_a_date(text: &str) -> bool {
    let day = text.split_once(' ').filter(|(_, time)| time.contains(':')).map_or(text, |(day, _)| day);
    let parts: Vec<&str> = day.trim_end_matches('.').split(['/', '-', '.']).collect();
    let has_a_month = day.contains(char::is_alphabetic)
        && !day.contains(['+', '*', '(', '_'])
        && !day.contains(" -")
        && !day.contains(" /");
    let are_figures = parts.iter().all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()));
    let is_padded = parts.iter().any(|part| part.len() == 2 && part.starts_with('0')) && !day.contains('.');
    is_figures_or_a_day(day) && (has_a_month || (are_figures && (parts.len() == 3 || (parts.len() == 2 && is_padded))))
}

/// Whether a spreadsheet would run a text, or turn it into something else, unless an apostrophe comes first.
pub fn needs_a_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    bare.starts_with(['=', '+', '-', '@'])
        || is_figures_or_a_day(bare)
        || truth(bare).is_some()
        || failure(bare).is_some()
}

pub fn without_its_guard(text: &str) -> Option<&str> {
    text.strip_prefix('\'').filter(|rest| needs_a_guard(rest))
}

/// A number with its decimals, as digits.
struct Figure {
    is_negative: bool,
    whole: String,
    decimals: String,
}

impl Figure {
    /// Gives none if the text is no number, and an error if it could be two.
    fn read(text: &str, groups_by_commas: bool) -> Option<Result<Self, Message>> {
        let (is_negative, digits) = text.strip_prefix(['-', '−']).map_or((false, text), |digits| (true, digits));
        let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let grouped = |whole: &str, signs: &[char]| {
            let groups: Vec<&str> = whole.split(signs).collect();
            let starts_well = groups.len() == 1 || (groups[0].len() <= 3 && !groups[0].starts_with('0'));
            let fits = starts_well
                && groups.iter().all(|group| are_digits(group))
                && groups[1..].iter().all(|group| group.len() == 3);
            fits.then(|| groups.concat())
        };
        const SPACES: [char; 4] = [' ', '\u{A0}', '\u{202F}', '\u{2009}'];
        let (before_point, after_point) = digits.split_once('.').unwrap_or((digits, "0"));
        if let Some(whole) =
            grouped(before_point, &[',']).filter(|_| before_point.contains(',') && are_digits(after_point))
        {
            let is_clear = groups_by_commas || digits.contains('.') || whole.len() > 6;
            let figure = Self { is_negative, whole, decimals: after_point.into() };
            return Some(if is_clear { Ok(figure) } else { Err(msg!("cell-number-is-unclear", text = text)) });
        }
        let (whole, decimals) = digits.split_once([',', '.']).unwrap_or((digits, "0"));
        let whole = grouped(whole, &SPACES).filter(|_| are_digits(decimals))?;
        Some(Ok(Self { is_negative, whole, decimals: decimals.into() }))
    }

    /// The number times 10 to the power of `shift`, if that is whole.
    fn shifted(&self, shift: usize, text: &str) -> Result<i64, Message> {
        let decimals = format!("{:0<shift$}", self.decimals.trim_end_matches('0'));
        if decimals.len() > shift {
            return Err(msg!("cell-number-is-not-whole", text = text));
        }
        let number = format!("{}{decimals}", self.whole)
            .parse::<i32>()
            .map_err(|_| msg!("cell-number-is-too-large", text = text))?;
        Ok(i64::from(if self.is_negative { -number } else { number }))
    }
}

/// Gives none if the text is no number. `groups_by_commas` tells whether `1,200` is surely in English.
pub fn whole_number(text: &str, groups_by_commas: bool) -> Option<Result<i64, Message>> {
    Some(Figure::read(text, groups_by_commas)?.and_then(|figure| figure.shifted(0, text)))
}

/// `25 %`, or the fraction `0,25`.
pub fn percentage(text: &str, groups_by_commas: bool) -> Option<Result<i64, Message>> {
    if let Some(number) = text.strip_suffix('%') {
        return Some(Figure::read(number.trim_end(), groups_by_commas)?.and_then(|figure| figure.shifted(0, text)));
    }
    let percent = Figure::read(text, groups_by_commas)?.and_then(|figure| figure.shifted(2, text));
    // A bare 25 is more likely a slip than 2500%.
    Some(percent.and_then(|percent| match percent.abs() < 200 || percent % 100 != 0 {
        true => Ok(percent),
        false => Err(msg!("cell-lacks-percent-sign", text = text)),
    }))
}
