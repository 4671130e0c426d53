//! Answers each request about a file. One about what is not a file has the answer `null`.

use gen_lsp_types::{
    CodeActionKind, CodeActionParams, DocumentFormattingParams, DocumentSymbolParams, InlayHintParams, MessageType,
    Range, ReferenceParams, RenameParams, TextDocumentPositionParams, WorkspaceSymbolParams,
};
use lsp_server::ErrorCode;
use serde_json::{Value, json};

use super::server::{Server, read};
use super::transport::ErrorReply;
use crate::ide::{EditorFile, EditorPoint, OutlineItem};
use crate::source::{Message, msg};

/// Gives nothing where there is nothing to say.
type Answer = Option<Result<Value, ErrorReply>>;

fn refusal(reason: Message) -> ErrorReply {
    ErrorReply::new(ErrorCode::RequestFailed, reason)
}

fn touch(one: Range, other: Range) -> bool {
    one.start <= other.end && other.start <= one.end
}

impl Server {
    pub(super) fn answer(&mut self, method: &str, parameters: Value) -> Result<Value, ErrorReply> {
        if let Some(uri) = parameters["textDocument"]["uri"].as_str() {
            self.documents.addresses.note(&uri.into());
        }
        let answer = match method {
            "textDocument/completion" => self.completion(read(parameters)?),
            "textDocument/hover" => self.hover(read(parameters)?),
            "textDocument/definition" => self.definition(read(parameters)?),
            "textDocument/references" => self.references(read(parameters)?),
            "textDocument/prepareRename" => self.prepare_rename(read(parameters)?),
            "textDocument/rename" => self.rename(read(parameters)?),
            "textDocument/documentSymbol" => self.outline(read(parameters)?),
            "workspace/symbol" => self.search(read(parameters)?),
            "textDocument/codeAction" => self.quick_fixes(read(parameters)?),
            "textDocument/inlayHint" => self.hints(read(parameters)?),
            "textDocument/formatting" => self.format(read(parameters)?),
            _ => return Err(ErrorReply::new(ErrorCode::MethodNotFound, msg!("lsp-unknown-request", method = method))),
        };
        answer.unwrap_or(Ok(Value::Null))
    }

    fn locate(&self, at: &TextDocumentPositionParams) -> Option<(EditorFile, EditorPoint)> {
        let file = self.documents.addresses.file_of(&at.text_document.uri)?;
        let point = self.documents.point(&file, at.position);
        Some((file, point))
    }

    fn completion(&mut self, at: TextDocumentPositionParams) -> Answer {
        let (file, point) = self.locate(&at)?;
        let completions = self.workspace.completions(&file, point, &self.language.code)?;
        let item = |(rank, completion)| self.answers().completion(rank, completion);
        Some(Ok(completions.iter().enumerate().map(item).collect()))
    }

    fn hover(&mut self, at: TextDocumentPositionParams) -> Answer {
        let (file, point) = self.locate(&at)?;
        let (place, description) = self.workspace.hover(&file, point, &self.language.code)?;
        let contents = self.answers().hover(&description);
        Some(Ok(json!({ "contents": contents, "range": self.documents.range(&place) })))
    }

    fn definition(&mut self, at: TextDocumentPositionParams) -> Answer {
        let (file, point) = self.locate(&at)?;
        Some(self.documents.location(&self.workspace.definition(&file, point)?))
    }

    fn references(&mut self, asked: ReferenceParams) -> Answer {
        let (file, point) = self.locate(&asked.text_document_position_params)?;
        let places = self.workspace.references(&file, point, asked.context.include_declaration)?;
        Some(places.iter().map(|place| self.documents.location(place)).collect())
    }

    fn prepare_rename(&mut self, at: TextDocumentPositionParams) -> Answer {
        let (file, point) = self.locate(&at)?;
        Some(self.workspace.renamable(&file, point).map(|place| json!(self.documents.range(&place))).map_err(refusal))
    }

    fn rename(&mut self, asked: RenameParams) -> Answer {
        let (file, point) = self.locate(&asked.text_document_position_params)?;
        Some(self.workspace.rename(&file, point, &asked.new_name).map_err(refusal).and_then(|renaming| {
            if !renaming.notes.is_empty() {
                self.show(MessageType::Info, &renaming.notes);
            }
            self.documents.workspace_edit(&renaming.edits)
        }))
    }

    fn outline(&mut self, asked: DocumentSymbolParams) -> Answer {
        let headings = self.workspace.outline(&self.documents.addresses.file_of(&asked.text_document.uri)?)?;
        if self.editor.nests_symbols {
            return Some(Ok(headings.iter().map(|heading| self.answers().nested_symbol(heading)).collect()));
        }
        let mut pending: Vec<(&OutlineItem, Option<&str>)> =
            headings.iter().rev().map(|heading| (heading, None)).collect();
        let flat = std::iter::from_fn(|| {
            let (heading, outer) = pending.pop()?;
            pending.extend(heading.children.iter().rev().map(|child| (child, Some(&*heading.name))));
            Some(self.answers().flat_symbol(heading, outer, &self.editor.outline_icons))
        });
        Some(flat.collect())
    }

    fn search(&mut self, asked: WorkspaceSymbolParams) -> Answer {
        let found = self.workspace.search(&asked.query);
        let (answers, icons) = (self.answers(), &self.editor.search_icons);
        Some(found.iter().map(|(heading, outer)| answers.flat_symbol(heading, outer.as_deref(), icons)).collect())
    }

    fn quick_fixes(&mut self, asked: CodeActionParams) -> Answer {
        if !self.editor.takes_quick_fixes {
            return None;
        }
        let is_wanted = |kind: &CodeActionKind| matches!(kind, CodeActionKind::QuickFix | CodeActionKind::Empty);
        let file = self.documents.addresses.file_of(&asked.text_document.uri)?;
        let mut problems = self.workspace.problems_in(&file);
        problems.retain(|problem| {
            touch(self.documents.range(&problem.place), asked.range)
                && asked.context.only.as_ref().is_none_or(|kinds| kinds.iter().any(is_wanted))
        });
        let actions =
            problems.iter().filter_map(|problem| Some(self.answers().quick_fix(problem, problem.fix.as_ref()?)));
        Some(actions.collect())
    }

    fn hints(&mut self, asked: InlayHintParams) -> Answer {
        let hints = self.workspace.hints(&self.documents.addresses.file_of(&asked.text_document.uri)?)?;
        let placed = hints.into_iter().map(|hint| (self.documents.range(&hint.place), hint));
        let shown = placed.filter(|(range, _)| touch(*range, asked.range)).map(|(range, hint)| {
            let tooltip = self.language.tell(&hint.reason);
            json!({ "position": range.start, "label": hint.label, "tooltip": tooltip, "paddingLeft": true })
        });
        Some(Ok(shown.collect()))
    }

    fn format(&mut self, asked: DocumentFormattingParams) -> Answer {
        // An error in reply could keep an editor from saving.
        let edits = self.workspace.format(&self.documents.addresses.file_of(&asked.text_document.uri)?);
        let edits = edits.map_err(|reason| self.show(MessageType::Warning, &[reason])).ok()?;
        Some(Ok(edits.iter().map(|edit| self.documents.text_edit(edit)).collect()))
    }
}
