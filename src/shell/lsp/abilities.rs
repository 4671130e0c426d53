//! What an editor has announced that it can do. The server sends it nothing else.

use gen_lsp_types::CodeActionKind;
use serde::Serialize;
use serde_json::{Value, json};

use super::markup::Markup;

#[derive(Default)]
pub struct Abilities {
    pub hover_markup: Option<Markup>,
    pub completion_markup: Option<Markup>,
    pub completion_icons: Icons,
    pub outline_icons: Icons,
    pub search_icons: Icons,
    pub nests_symbols: bool,
    pub shows_related_places: bool,
    pub reads_versions: bool,
    pub takes_quick_fixes: bool,
    pub prefers_fixes: bool,
    pub watches_files: bool,
    pub refreshes_hints: bool,
    prepares_renames: bool,
}

impl Abilities {
    pub fn announced(capabilities: &Value) -> Self {
        let [text, workspace] = ["textDocument", "workspace"].map(|group| &capabilities[group]);
        Self {
            hover_markup: Markup::among(&text["hover"]["contentFormat"]),
            completion_markup: Markup::among(&text["completion"]["completionItem"]["documentationFormat"]),
            completion_icons: Icons::among(&text["completion"]["completionItemKind"]),
            outline_icons: Icons::among(&text["documentSymbol"]["symbolKind"]),
            search_icons: Icons::among(&workspace["symbol"]["symbolKind"]),
            nests_symbols: text["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            shows_related_places: text["publishDiagnostics"]["relatedInformation"] == true,
            reads_versions: text["publishDiagnostics"]["versionSupport"] == true,
            takes_quick_fixes: text["codeAction"]["codeActionLiteralSupport"].is_object(),
            prefers_fixes: text["codeAction"]["isPreferredSupport"] == true,
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            refreshes_hints: workspace["inlayHint"]["refreshSupport"] == true,
            prepares_renames: text["rename"]["prepareSupport"] == true,
        }
    }

    /// The server's capabilities, for this editor. Positions are in UTF-16, which every editor must take.
    pub fn offer(&self) -> Value {
        let (rename, fixes) =
            (json!({ "prepareProvider": true }), json!({ "codeActionKinds": [CodeActionKind::QuickFix] }));
        json!({
            // Whole texts, so that one lost message cannot leave the two sides with different files.
            "textDocumentSync": { "openClose": true, "change": 1, "save": true },
            "completionProvider": { "triggerCharacters": ["."] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": if self.prepares_renames { rename } else { true.into() },
            "documentSymbolProvider": true,
            "workspaceSymbolProvider": true,
            "codeActionProvider": if self.takes_quick_fixes { fixes } else { false.into() },
            "inlayHintProvider": true,
            "documentFormattingProvider": true,
            "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
        })
    }
}

/// The kinds of completion or of symbol that an editor has listed.
#[derive(Default)]
pub struct Icons(Vec<Value>);

impl Icons {
    /// Every editor knows the kinds up to this one, which are those of the protocol's first version.
    const LAST_COMMON: u64 = 18;

    fn among(kinds: &Value) -> Self {
        Self(kinds["valueSet"].as_array().cloned().unwrap_or_default())
    }

    /// `common` stands in for a kind that the editor does not know.
    pub fn choose<Kind: Serialize>(&self, wanted: Kind, common: Kind) -> Value {
        let wanted = json!(wanted);
        let is_known = wanted.as_u64() <= Some(Self::LAST_COMMON) || self.0.contains(&wanted);
        if is_known { wanted } else { json!(common) }
    }
}
