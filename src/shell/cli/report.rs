//! Draws a finding on its source, for a person.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceSpan, SpanContents,
};

use super::terminal::width;
use crate::game::Finding;
use crate::present::words::Language;
use crate::source::{Sources, Span, msg, printable};

/// The most lines of one span that are drawn.
const LINES_SHOWN: usize = 4;
/// A longer line is no help on a screen, so the place alone is given.
const LONGEST_LINE: usize = 400;
const HINT_STYLE: Style = AnsiColor::Cyan.on_default();

/// The hint and the places in other files are laid out here, because miette would head them in English.
pub fn drawing(finding: &Finding, language: &Language) -> String {
    let (diagnostic, sources) = (&finding.diagnostic, &*finding.sources);
    let (near, far): (Vec<_>, Vec<_>) =
        diagnostic.related.iter().partition(|(span, _)| Some(span.file) == diagnostic.span.map(|own| own.file));
    let covers_others = |own: &Span| near.iter().any(|(span, _)| own.start <= span.start && span.end <= own.end);
    let own = diagnostic
        .span
        .filter(|own| !covers_others(own))
        .map(|span| (span, diagnostic.label.as_ref().map(|label| language.tell(label))));
    let marks = own.into_iter().chain(near.iter().map(|(span, label)| (*span, Some(language.tell(label)))));
    let (message, hint) = finding.words(language);
    let mut main = Drawing::new(sources, &message, marks.collect());
    main.heading = Some(printable(&format!("{}[{}]", language.tell(&finding.severity()), finding.code())));
    main.severity = if finding.is_error() { miette::Severity::Error } else { miette::Severity::Warning };
    let Some(mut text) = main.rendered() else { return finding.on_one_line(language) + "\n" };
    if let Some(hint) = hint {
        text += &hint_lines(&printable(&language.tell(&msg!("heading-of-a-hint"))), &printable(&hint));
    }
    for (span, label) in far {
        let other = Drawing::new(sources, &language.tell(label), vec![(*span, None)]).rendered().unwrap_or_default();
        text += &format!("\n{} \n{other}", printable(&language.tell(&msg!("heading-of-another-place"))));
    }
    text + "\n"
}

/// The message, with the hint on a line after it, for a format that has one place for both.
pub fn with_hint(finding: &Finding, language: &Language) -> String {
    match finding.words(language) {
        (message, Some(hint)) => format!("{message}\n{} {hint}", language.tell(&msg!("heading-of-a-hint"))),
        (message, None) => message,
    }
}

fn hint_lines(heading: &str, hint: &str) -> String {
    let first = format!("{HINT_STYLE}  {heading} {HINT_STYLE:#}");
    let later = " ".repeat(textwrap::core::display_width(&first));
    let options =
        textwrap::Options::new(width() - 2).initial_indent(&first).subsequent_indent(&later).break_words(false);
    textwrap::fill(hint, options) + "\n"
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Drawing {
    message: String,
    /// Its severity and its code.
    heading: Option<String>,
    severity: miette::Severity,
    excerpt: Option<Excerpt>,
    labels: Vec<LabeledSpan>,
}

/// A file, whose heading counts columns in characters as editors do.
#[derive(Debug)]
struct Excerpt {
    path: String,
    text: String,
}

impl Drawing {
    fn new(sources: &Sources, message: &str, marks: Vec<(Span, Option<String>)>) -> Self {
        let mut drawing = Self {
            message: printable(message),
            heading: None,
            severity: miette::Severity::Advice,
            excerpt: None,
            labels: Vec::new(),
        };
        let Some(&(first, _)) = marks.first() else { return drawing };
        let file = sources.file(first.file);
        let has_a_long_line = |span: Span| {
            file.text
                .lines()
                .skip(sources.position(span).0.saturating_sub(2))
                .take(LINES_SHOWN + 2)
                .any(|line| line.len() > LONGEST_LINE)
        };
        if file.text.is_empty() || marks.iter().any(|mark| has_a_long_line(mark.0)) {
            drawing.message = printable(&format!("{}:{}: {message}", sources.place(first), sources.position(first).1));
            return drawing;
        }
        for (span, label) in marks {
            let text = sources.text(span);
            let length = if text.lines().count() > LINES_SHOWN { text.find('\n').unwrap_or(0) } else { text.len() };
            let (label, range) = (label.as_deref().map(printable), (span.start as usize, length));
            drawing.labels.push(if span == first {
                LabeledSpan::new_primary_with_span(label, range)
            } else {
                LabeledSpan::new_with_span(label, range)
            });
        }
        drawing.excerpt = Some(Excerpt { path: printable(&file.path), text: printable(&file.text) + "\n" });
        drawing
    }

    fn rendered(&self) -> Option<String> {
        let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode());
        let mut text = String::new();
        handler.with_width(width()).with_break_words(false).with_links(false).render_report(&mut text, self).ok()?;
        Some(text)
    }
}

impl miette::SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let read = self.text.read_span(span, before, after)?;
        let line_so_far = self.text.get(read.span().offset().saturating_sub(read.column())..read.span().offset());
        let column = line_so_far.map_or(read.column(), |text| text.chars().count());
        Ok(Box::new(MietteSpanContents::new_named(
            self.path.clone(),
            read.data(),
            *read.span(),
            read.line(),
            column,
            read.line_count(),
        )))
    }
}

impl miette::Diagnostic for Drawing {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.heading.as_ref().map(|heading| Box::new(heading) as _)
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(self.severity)
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        self.excerpt.as_ref().map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}
