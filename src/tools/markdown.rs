//! Writes Markdown in which an author's text stays text: for rulebooks, references, hovers and reports.
//!
//! The dialect is CommonMark, with GitHub's tables, strikethrough, mathematics and bare links.

use crate::source::printable;

/// Text for the middle of a line. Whatever opens a line must also go through [`line`].
pub fn escaped(text: &str) -> String {
    let text = printable(text);
    let mut markdown = String::with_capacity(text.len());
    for (at, sign) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + sign.len_utf8()..]);
        let has_a_meaning = match sign {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '~' | '$' | '@' => true,
            // A link that came next would become an image.
            '!' => after.is_empty(),
            ':' => after.starts_with("//"),
            '.' => before.get(at.saturating_sub(3)..).is_some_and(|word| word.eq_ignore_ascii_case("www")),
            _ => false,
        };
        if has_a_meaning {
            markdown.push('\\');
        }
        markdown.push(if matches!(sign, '\n' | '\t') { ' ' } else { sign });
    }
    markdown
}

/// Makes inline Markdown fit to be a paragraph or an item: it cannot open a list, a rule or a block of code.
pub fn line(inline: &str) -> String {
    let mut line = inline.trim().to_owned();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let markers: &[char] = if digits == 0 { &['-', '+', '='] } else { &['.', ')'] };
    if line[digits..].starts_with(markers) {
        line.insert(digits, '\\');
    }
    line
}

/// A bulleted list of inline Markdown.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {}", line(&item))).collect::<Vec<_>>().join("\n")
}

/// Inline Markdown in bold. A space or the edge of the line must stand on each side.
pub fn bold(inline: &str) -> String {
    if inline.trim().is_empty() { String::new() } else { format!("**{}**", inline.trim()) }
}

/// A table of inline Markdown, whose first row is its header. A bar would end its cell even inside code.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut lines = Vec::new();
    for cells in rows {
        lines
            .push(format!("| {} |", cells.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | ")));
        if lines.len() == 1 {
            lines.push(format!("|{}", "---|".repeat(cells.len())));
        }
    }
    lines.join("\n")
}

/// Source text, within a line.
pub fn code(source: &str) -> String {
    let line = printable(source).split_whitespace().collect::<Vec<_>>().join(" ");
    match longest_backticks(&line) {
        0 => format!("`{line}`"),
        longest => format!("{0} {line} {0}", "`".repeat(longest + 1)),
    }
}

/// Source text as a block, which none of its lines can close.
pub fn code_block(language: &str, source: &str) -> String {
    format!("{0}{language}\n{1}\n{0}", "`".repeat(longest_backticks(source).max(2) + 1), printable(source))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|sign| sign != '`').map(str::len).max().unwrap_or(0)
}

/// Like [`escaped`], but what stands between two backticks is kept as code.
pub fn text_with_code(text: &str) -> String {
    let parts: Vec<&str> = text.split('`').collect();
    if parts.len().is_multiple_of(2) || text.contains("``") {
        return escaped(text);
    }
    parts.iter().enumerate().map(|(at, part)| if at % 2 == 1 { code(part) } else { escaped(part) }).collect()
}

/// Markdown that an author wrote, over several lines. It brings no HTML, and leaves no block of code open.
pub fn authored_lines(markdown: &str) -> String {
    let (mut parts, mut prose, mut lines) = (Vec::new(), Vec::new(), markdown.lines());
    while let Some(line) = lines.next() {
        let Some((fence, language)) = opening_fence(line) else {
            prose.push(line);
            continue;
        };
        if !prose.is_empty() {
            parts.push(authored(&std::mem::take(&mut prose).join("\n")));
        }
        let closes = |line: &str| line.starts_with(fence) && line.chars().all(|sign| fence.starts_with(sign));
        let source: Vec<&str> = lines.by_ref().take_while(|line| !closes(line)).collect();
        parts.push(code_block(
            language.split(|sign: char| !sign.is_alphanumeric()).next().unwrap_or(""),
            &source.join("\n"),
        ));
    }
    if !prose.is_empty() {
        parts.push(authored(&prose.join("\n")));
    }
    parts.join("\n")
}

/// The fence with which a line opens a block of code, and what follows the fence.
fn opening_fence(line: &str) -> Option<(&str, &str)> {
    let sign = ['`', '~'].into_iter().find(|&sign| line.starts_with(sign))?;
    let rest = line.trim_start_matches(sign);
    let fence = &line[..line.len() - rest.len()];
    (fence.len() >= 3 && (sign == '~' || !rest.contains('`'))).then_some((fence, rest.trim()))
}

/// Markdown that an author wrote, for a cell or a paragraph. It brings no HTML, and opens no block of code.
pub fn authored(markdown: &str) -> String {
    let markdown = printable(markdown);
    let (mut safe, mut rest) = (String::from(if markdown.starts_with("~~~") { "\\" } else { "" }), &*markdown);
    while let Some(at) = rest.find(['\\', '`', '<']) {
        safe += &rest[..at];
        rest = &rest[at..];
        let (written, length) = if rest.starts_with('`') {
            authored_code(rest)
        } else if rest.starts_with('<') {
            ("&lt;".into(), 1)
        } else if rest.starts_with("\\<") {
            ("&lt;".into(), 2)
        } else {
            let length = 1 + usize::from(rest[1..].starts_with(['\\', '`']));
            (rest[..length].into(), length)
        };
        safe += &written;
        rest = &rest[length..];
    }
    safe + rest
}

/// What to write for the span of code that opens a text, and how many bytes of the text that covers.
fn authored_code(text: &str) -> (String, usize) {
    let inside = text.trim_start_matches('`');
    let fence = &text[..text.len() - inside.len()];
    let stands_alone = |&at: &usize| !inside[..at].ends_with('`') && !inside[at + fence.len()..].starts_with('`');
    let Some(end) = inside.match_indices(fence).map(|(at, _)| at).find(stands_alone) else {
        return ("\\`".repeat(fence.len()), fence.len());
    };
    let (source, length) = (&inside[..end], end + 2 * fence.len());
    // A link or a blank line can keep backticks from pairing, and a tag between them would then be live.
    let opens_a_tag = |after: &str| after.starts_with(|sign: char| sign.is_ascii_alphabetic() || "/!?".contains(sign));
    if source.split('<').skip(1).any(opens_a_tag) {
        (format!("<code>{}</code>", escaped(source).replace("\\<", "&lt;")), length)
    } else {
        (text[..length].into(), length)
    }
}
