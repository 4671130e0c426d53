//! From a name to where it is declared, and to everywhere that it is used.

use std::collections::BTreeSet;

use super::analysis::Analysis;
use super::place::{EditorFile, EditorPlace, EditorPoint};
use super::workspace::Workspace;
use crate::compile::check::{Symbol, Usage};
use crate::source::Span;

impl Workspace {
    pub fn definition(&mut self, file: &EditorFile, point: EditorPoint) -> Option<EditorPlace> {
        let analysis = self.analysis(file)?;
        let meanings = analysis.meanings();
        let mention = analysis.mention_at(&meanings, file, point)?;
        Some(analysis.place(meanings.declaration(mention.symbol)?))
    }

    pub fn references(
        &mut self,
        file: &EditorFile,
        point: EditorPoint,
        with_declaration: bool,
    ) -> Option<BTreeSet<EditorPlace>> {
        let analysis = self.analysis(file)?;
        let meanings = analysis.meanings();
        let symbol = analysis.mention_at(&meanings, file, point)?.symbol;
        let Some(declaration) = meanings.declaration(symbol) else {
            // Each kind has its own `name` and `text`, though none declares them.
            let same = meanings.written.values().filter(|mention| mention.symbol == symbol);
            return matches!(symbol, Symbol::Field(_))
                .then(|| same.map(|mention| analysis.place(mention.span)).collect());
        };
        let mut places = BTreeSet::new();
        for (game, declaration) in self.games_with(&analysis, declaration) {
            let meanings = game.meanings();
            let mentions = declaration.into_iter().flat_map(|declaration| meanings.mentions_of(declaration));
            let wanted = mentions.filter(|mention| with_declaration || mention.usage != Usage::Declared);
            places.extend(wanted.map(|mention| game.place(mention.span)));
        }
        Some(places)
    }

    /// Each game nearby that can use a declaration, read afresh, with the place that it has there unless the game
    /// cannot be loaded.
    ///
    /// A pack's own game is needed too: in a mod's, what the mod replaces is never checked.
    pub(super) fn games_with(&mut self, analysis: &Analysis, declaration: Span) -> Vec<(Analysis, Option<Span>)> {
        let mut packs = vec![analysis.pack_of(declaration).clone()];
        packs.extend(self.packs_built_on(&packs));
        for (_, pack) in &analysis.content.packs[analysis.content.sources.pack_of(declaration)..] {
            if !packs.contains(pack) {
                packs.push(pack.clone());
            }
        }
        let analyse = |pack| {
            let game = Analysis::of(pack, self.overlay.clone(), &mut self.parses);
            let file = if game.is_loaded() { game.id_of(analysis.file(declaration.file)) } else { None };
            (game, file.map(|file| Span { file, ..declaration }))
        };
        packs.iter().map(analyse).filter(|(game, declaration)| declaration.is_some() || !game.is_loaded()).collect()
    }
}
