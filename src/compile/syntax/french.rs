//! The French for the language's own words, so that an author who writes one can be given the English.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Each word of the grammar, with the French words that may be written for it.
const KEYWORDS: &[(&str, &str)] = &[
    ("after", "après"),
    ("always", "toujours"),
    ("and", "et"),
    ("break", "sortir arrêter interrompre"),
    ("by", "par"),
    ("chance", "hasard probabilité"),
    ("choose", "choisir choisis"),
    ("decide", "décider décide"),
    ("do", "faire fais fait"),
    ("effect", "effet"),
    ("else", "sinon autrement"),
    ("emit", "émettre envoyer"),
    ("enum", "énumération"),
    ("event", "événement"),
    ("expect", "attendre vérifier"),
    ("false", "faux fausse non"),
    ("flow", "déroulement"),
    ("fn", "formule fonction"),
    ("for", "pour"),
    ("from", "depuis"),
    ("given", "donné"),
    ("has", "contient possède"),
    ("highest", "plus_haut"),
    ("hook", "crochet"),
    ("if", "si"),
    ("in", "dans parmi"),
    ("include", "inclure"),
    ("is", "est"),
    ("kind", "sorte"),
    ("let", "soit"),
    ("like", "comme"),
    ("lowest", "plus_bas"),
    ("makes", "crée"),
    ("may", "peut"),
    ("menu", ""),
    ("modify", "modifier modifie"),
    ("named", "nommé"),
    ("none", "aucun aucune rien personne"),
    ("not", "non pas"),
    ("of", "de"),
    ("offer", "offrir proposer"),
    ("on", "sur quand lorsque"),
    ("option", ""),
    ("or", "ou"),
    ("patch", "modifier retoucher corriger"),
    ("phrase", "tournure"),
    ("pick", "tirer piocher"),
    ("players", "joueurs"),
    ("priority", "priorité"),
    ("private", "privé privée"),
    ("remove", "retirer supprimer enlever"),
    ("repeat", "répéter répète"),
    ("replace", "remplacer remplace"),
    ("return", "renvoyer retourner retour"),
    ("run", "exécuter"),
    ("say", "dire dis dit"),
    ("seed", "graine"),
    ("set", "régler fixer"),
    ("setting", "réglage"),
    ("sheet", "tableau feuille"),
    ("start", "lancer démarrer"),
    ("tag", "étiquette"),
    ("template", "modèle gabarit"),
    ("test", "essai"),
    ("to", "à"),
    ("true", "vrai vraie oui"),
    ("var", "variable état"),
    ("weighted", "pondéré"),
    ("when", "quand lorsque"),
    ("where", "où si"),
    ("while", "tant_que"),
    ("with", "avec"),
];

/// The types, fields and formulas that belong to no pack.
const BUILT_IN_NAMES: &[(&str, &str)] = &[
    ("Bool", "booléen"),
    ("Int", "entier nombre"),
    ("Percent", "pourcentage pourcent"),
    ("Set", "ensemble"),
    ("Tag", "étiquette"),
    ("Tally", "décompte"),
    ("all", "tous toutes"),
    ("allowed", "permis autorisé"),
    ("any", "existe"),
    ("backdrop", "décor fond"),
    ("bottom", "dessous"),
    ("count", "compter compte nombre"),
    ("first", "premier première"),
    ("give", "donner"),
    ("grant", "accorder"),
    ("list", "liste lister"),
    ("make", "créer"),
    ("name", "nom titre"),
    ("picture", "image illustration"),
    ("refuse", "refuser"),
    ("reply", "répondre"),
    ("resolve", "résoudre"),
    ("roll", "lancer dé"),
    ("self", "soi moi"),
    ("shuffle", "mélanger"),
    ("sum", "somme"),
    ("text", "texte description"),
    ("top", "dessus"),
    ("value", "valeur"),
];

/// A word without its capitals, accents and `_`, which is all that two spellings of it have in common.
pub fn folded(word: &str) -> String {
    word.to_lowercase().replace('œ', "oe").nfd().filter(|&letter| letter != '_' && !is_combining_mark(letter)).collect()
}

/// The English words that a French one may stand for, built-in names included.
pub fn english_for(written: &str) -> Vec<&'static str> {
    [look_up(KEYWORDS, written), look_up(BUILT_IN_NAMES, written)].concat()
}

pub(super) fn keywords_for(written: &str) -> Vec<&'static str> {
    look_up(KEYWORDS, written)
}

pub(super) fn is_a_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|(keyword, _)| *keyword == word)
}

/// A match with the same accents comes first: `où` is `where` before it is `or`.
fn look_up(table: &[(&'static str, &str)], written: &str) -> Vec<&'static str> {
    let (exact, loose): (String, _) = (written.to_lowercase().nfc().collect(), folded(written));
    let pairs = table.iter().flat_map(|&(english, all)| all.split_whitespace().map(move |french| (english, french)));
    let mut found: Vec<_> = pairs.filter(|(_, french)| folded(french) == loose).collect();
    found.sort_by_key(|&(_, french)| french != exact);
    found.into_iter().map(|(english, _)| english).collect()
}
