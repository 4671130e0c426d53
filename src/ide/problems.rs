//! The diagnostics of `check`, each at a place where its reader can do something about it.

use unicode_normalization::UnicodeNormalization;

use super::analysis::Analysis;
use super::place::{Edit, EditorFile, EditorPlace, EditorPoint};
use super::scan::is_letter;
use crate::compile::pack::Location;
use crate::source::{Code, Diagnostic, Message, Severity, Span, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub place: EditorPlace,
    pub code: Code,
    pub severity: Severity,
    pub message: Message,
    pub hint: Option<Message>,
    pub related: Vec<(EditorPlace, Message)>,
    /// Writes what was probably meant.
    pub fix: Option<Edit>,
}

pub fn problems_of(analysis: &Analysis) -> Vec<Problem> {
    analysis.content.check().into_iter().filter_map(|finding| problem(analysis, finding.diagnostic)).collect()
}

fn problem(analysis: &Analysis, diagnostic: Diagnostic) -> Option<Problem> {
    let mut fix = fix(analysis, &diagnostic);
    let Diagnostic { code, severity, mut message, span, mut related, hint, .. } = diagnostic;
    let place = match span.map(|span| analysis.place(span)) {
        Some(place @ EditorPlace { file: EditorFile::Own(_), .. }) => place,
        // No line of the author's is to blame, as when two games are mixed.
        _ => {
            if let Some(span) = span {
                related.insert(0, (span, message.clone()));
                message = msg!("editor-problem-elsewhere", place = analysis.whereabouts(span), cause = message);
            }
            fix = None;
            top_of(&analysis.pack)?
        }
    };
    let related = related.into_iter().map(|(span, label)| (analysis.place(span), label)).collect();
    Some(Problem { place, code, severity, message, hint, related, fix })
}

/// Where to say what is about a whole pack.
fn top_of(pack: &Location) -> Option<EditorPlace> {
    if pack.is_bundled() {
        return None;
    }
    Some(EditorPlace::new(
        EditorFile::at(&*pack.files, &pack.first_path()),
        EditorPoint::default()..EditorPoint::default(),
    ))
}

fn fix(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Edit> {
    let (span, (wrong, meant)) = (diagnostic.span?, diagnostic.fix.as_ref()?);
    let text = analysis.content.sources.text(span);
    // An accent may be written as a letter of its own.
    let spellings: [String; 2] = [wrong.clone(), wrong.nfd().collect()];
    let is_whole = |&(at, word): &(usize, &str)| {
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    };
    let (at, word) = spellings.iter().flat_map(|spelling| text.match_indices(spelling)).find(is_whole)?;
    let start = span.start as usize + at;
    Some(Edit { place: analysis.place(Span::new(span.file, start, start + word.len())), text: meant.clone() })
}
