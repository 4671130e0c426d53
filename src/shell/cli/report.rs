//! Shows a finding: drawn on its source for a person, or as JSON for a program.

use std::fmt::Display;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceSpan, SpanContents,
};

use crate::game::Finding;
use crate::source::{Sources, Span, printable};

/// The most lines of one span that are drawn.
const LINES_SHOWN: usize = 4;
/// A longer line is no help on a screen, so the place alone is given.
const LONGEST_LINE: usize = 400;

pub fn drawn(finding: &Finding) -> String {
    let (diagnostic, sources) = (&finding.diagnostic, &*finding.sources);
    let (near, far): (Vec<_>, Vec<_>) =
        diagnostic.related.iter().partition(|(span, _)| Some(span.file) == diagnostic.span.map(|own| own.file));
    let covers_others = |own: &Span| near.iter().any(|(span, _)| own.start <= span.start && span.end <= own.end);
    let own = diagnostic
        .span
        .filter(|own| !covers_others(own))
        .map(|span| (span, diagnostic.label.as_ref().map(ToString::to_string)));
    let marks = own.into_iter().chain(near.iter().map(|(span, label)| (*span, Some(label.to_string()))));
    let mut drawing = Drawing::new(sources, finding.message(), marks.collect());
    drawing.code = Some(finding.code());
    drawing.severity = if finding.is_error() { miette::Severity::Error } else { miette::Severity::Warning };
    drawing.hint = finding.hint().map(printable);
    drawing.related =
        far.into_iter().map(|(span, label)| Drawing::new(sources, &label.to_string(), vec![(*span, None)])).collect();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode())
        .with_width(super::terminal::width())
        .with_break_words(false);
    let mut text = String::new();
    match handler.with_links(false).render_report(&mut text, &drawing) {
        Ok(()) => text + "\n",
        Err(_) => format!("{finding}\n"),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Drawing {
    message: String,
    code: Option<&'static str>,
    severity: miette::Severity,
    hint: Option<String>,
    excerpt: Option<Excerpt>,
    labels: Vec<LabeledSpan>,
    related: Vec<Drawing>,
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
            code: None,
            severity: miette::Severity::Advice,
            hint: None,
            excerpt: None,
            labels: Vec::new(),
            related: Vec::new(),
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
        let severity = if self.severity == miette::Severity::Error { "error" } else { "warning" };
        self.code.map(|code| Box::new(format!("{severity}[{code}]")) as _)
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(self.severity)
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        self.hint.as_ref().map(|hint| Box::new(hint) as _)
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        self.excerpt.as_ref().map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }

    fn related<'a>(&'a self) -> Option<Box<dyn Iterator<Item = &'a dyn miette::Diagnostic> + 'a>> {
        (!self.related.is_empty())
            .then(|| Box::new(self.related.iter().map(|related| related as &dyn miette::Diagnostic)) as _)
    }
}
