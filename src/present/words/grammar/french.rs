//! French: articles that agree, elision, contraction, and plurals.

use super::{Grammar, Words, after, opening};

const ELIDED: [&str; 11] = ["de", "le", "la", "ne", "me", "se", "te", "que", "lorsque", "puisque", "quoique"];
pub const PREPOSITIONS: [&str; 9] = ["de", "du", "des", "à", "au", "aux", "en", "sans", "pour"];
const ARTICLES: [&str; 7] = ["le ", "la ", "les ", "l'", "un ", "une ", "des "];
/// Each for a masculine, a feminine and a plural noun, then for a singular one that begins with a vowel if that differs.
const DETERMINERS: [[&str; 4]; 7] = [
    ["un ", "une ", "des ", ""],
    ["le ", "la ", "les ", "l'"],
    ["ce ", "cette ", "ces ", ""],
    ["du ", "de la ", "des ", "de l'"],
    ["au ", "à la ", "aux ", "à l'"],
    ["aucun ", "aucune ", "aucuns ", ""],
    ["chaque ", "chaque ", "chaque ", ""],
];
/// The words whose "h" is mute begin so. Any other is taken to be sounded, as in "les Halles".
const MUTE_H: [&str; 40] = [
    "habi", "halei", "hamec", "harmon", "hebdo", "heberg", "hecat", "hect", "helen", "heli", "hemi", "henri", "herb",
    "herc", "hered", "heres", "heret", "herit", "hermi", "heroi", "hesit", "heure", "hipp", "hiron", "hist", "hiver",
    "homi", "homm", "honn", "honor", "hop", "hora", "hori", "horl", "horr", "hos", "hote", "hui", "hum", "hy",
];
const NEVER_ELIDED: [&str; 5] = ["huit ", "huiti", "onz", "oui", "uhlan"];
const FEMININE_ENDINGS: [&str; 17] = [
    "tion", "sion", "té", "tié", "ette", "ance", "ence", "ière", "ure", "euse", "trice", "ise", "ade", "ie", "elle",
    "esse", "enne",
];
/// Nouns that games often have, and whose ending does not tell.
const FEMININE_NOUNS: &str = "armée baisse bande banque bourse caserne cellule colline colonne cour école émeute ferme foule \
    gare grève halle hausse île ligne milice place police porte prison recrue rive route rue troupe usine ville";
const MASCULINE_ALL_THE_SAME: [&str; 22] = [
    "bastion",
    "comité",
    "côté",
    "comté",
    "député",
    "traité",
    "été",
    "arrêté",
    "révolté",
    "déporté",
    "invité",
    "squelette",
    "silence",
    "cimetière",
    "murmure",
    "camarade",
    "grade",
    "stade",
    "incendie",
    "génie",
    "rebelle",
    "libelle",
];

pub fn merged(word: &str, value: &Words) -> Option<Words> {
    let start = opening(&value.text);
    let article = ARTICLES
        .into_iter()
        .find(|article| value.text.get(..article.len()).is_some_and(|start| start.eq_ignore_ascii_case(article)));
    let determiner = DETERMINERS.iter().find(|forms| forms[0].trim_end() == word);
    let (stem, preposition) =
        word.strip_suffix('à').filter(|stem| ["", "jusqu'"].contains(stem)).map_or(("", word), |stem| (stem, "à"));
    Some(match (preposition, article) {
        ("à", Some(article @ "le ")) => after(&format!("{stem}au "), value, article.len()),
        ("à", Some(article @ "les ")) => after(&format!("{stem}aux "), value, article.len()),
        ("de", Some(article @ "le ")) => after("du ", value, article.len()),
        ("de", Some(article @ "les ")) => after("des ", value, article.len()),
        ("si", _) if start.starts_with("il ") || start.starts_with("ils ") => after("s'", value, 0),
        ("un" | "une", _) if value.form("proper").is_some() => value.clone(),
        ("un" | "une" | "le" | "la" | "les", Some(_)) => value.clone(),
        (_, Some(article)) if let Some(forms) = determiner => determined(forms, value, article.len()),
        (_, None) if let Some(forms) = determiner.filter(|_| value.number.is_none()) => determined(forms, value, 0),
        _ if ELIDED.contains(&word) && begins_with_a_vowel(&value.text) => {
            after(&format!("{}'", &word[..word.len() - 1]), value, 0)
        }
        _ => return None,
    })
}

/// `dropped` is the length of the value's own article.
fn determined(&[masculine, feminine, plural, elided]: &[&str; 4], value: &Words, dropped: usize) -> Words {
    let lead = match (Grammar::French.is_feminine(value), begins_with_a_vowel(&value.text[dropped..])) {
        _ if Grammar::French.is_plural(value) => plural,
        (_, true) if !elided.is_empty() => elided,
        (false, true) if masculine == "ce " => "cet ",
        (false, _) => masculine,
        (true, _) => feminine,
    };
    after(lead, value, dropped)
}

fn begins_with_a_vowel(text: &str) -> bool {
    let (start, vowels) = (opening(text), ['a', 'e', 'i', 'o', 'u', 'æ', 'œ']);
    let begins_with = |list: &[&str]| list.iter().any(|sound| start.starts_with(sound));
    // "d'Yvonne", but "de Yalta".
    let is_a_vowel = start.starts_with(vowels)
        || start.strip_prefix('y').is_some_and(|rest| !rest.starts_with(vowels) || rest == "eux");
    text.starts_with(char::is_alphabetic) && (is_a_vowel || begins_with(&MUTE_H)) && !begins_with(&NEVER_ELIDED)
}

pub fn looks_plural(text: &str) -> bool {
    let start = opening(text);
    ["les ", "des ", "ces "].iter().any(|article| start.starts_with(article))
}

pub fn looks_feminine(text: &str) -> bool {
    let start = text.chars().take(60).collect::<String>().to_lowercase().replace('’', "'");
    let mut words = start.strip_prefix("l'").unwrap_or(&start).split([' ', '-']);
    let head = match words.next().unwrap_or_default() {
        "la" | "une" | "cette" | "toute" | "aucune" => return true,
        "le" | "un" | "ce" | "cet" | "tout" | "aucun" => return false,
        "les" | "des" | "ces" | "chaque" | "votre" => words.next().unwrap_or_default(),
        head => head,
    };
    let head = head.strip_suffix('s').unwrap_or(head);
    FEMININE_NOUNS.split(' ').any(|noun| noun == head)
        || (FEMININE_ENDINGS.iter().any(|ending| head.ends_with(ending)) && !MASCULINE_ALL_THE_SAME.contains(&head))
}

pub fn plural(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let head =
        words.iter().position(|word| PREPOSITIONS.contains(word) || word.starts_with("d'")).unwrap_or(words.len());
    let word = |(rank, word): (usize, &&str)| match word.strip_suffix("al") {
        _ if rank >= head || word.ends_with(['s', 'x', 'z']) => word.to_string(),
        _ if rank == 0 && ["le", "la"].contains(&&*word.to_lowercase()) => format!("{}es", &word[..1]),
        Some(stem) => format!("{stem}aux"),
        None if word.ends_with("au") || word.ends_with("eu") => format!("{word}x"),
        None => format!("{word}s"),
    };
    words.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}
