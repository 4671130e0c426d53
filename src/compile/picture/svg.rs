//! Refuses an SVG that holds a script, or needs another file.
//!
//! Pages show pictures as images, where neither would work. But a reader may save a picture and open it by itself.

use roxmltree::{Document, Node, ParsingOptions};

use crate::source::{Message, decode, msg};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const ACTIVE_ELEMENTS: [&str; 7] = ["script", "handler", "iframe", "frame", "embed", "object", "meta"];
const INLINE_PICTURES: [&str; 4] = ["data:image/png", "data:image/jpeg", "data:image/jpg", "data:image/webp"];
/// The parser takes stack for each element that is open, and a browser's stack cannot grow.
const DEEPEST: usize = 200;

/// `path` is what messages call the picture.
pub fn inspect(path: &str, bytes: &[u8]) -> Result<(), Message> {
    let text = decode(bytes).text;
    if depth_of(&text) > DEEPEST {
        return Err(msg!("svg-is-too-deep", path = path, most = DEEPEST));
    }
    if text.contains("<!ATTLIST") {
        return Err(msg!("svg-has-attributes-in-doctype", path = path));
    }
    // Drawing programs write a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, options)
        .map_err(|error| msg!("svg-is-invalid", path = path, original = error.to_string()))?;
    if !document.root_element().has_tag_name((NAMESPACE, "svg")) {
        return Err(msg!("svg-has-another-root", path = path, namespace = NAMESPACE));
    }
    for node in document.descendants() {
        if let Some(hazard) = hazard_in(node) {
            let line = document.text_pos_at(node.range().start).row;
            return Err(match hazard {
                Hazard::Script => msg!("svg-holds-a-script", path = path, line = line),
                Hazard::OtherFile => msg!("svg-needs-another-file", path = path, line = line),
            });
        }
    }
    Ok(())
}

/// At least as deep as the elements go.
fn depth_of(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['!', '?'])) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !closes_itself(tag) {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// `tag` runs from after a `<` to the next. It ends at the first `>` that is not between quotes.
fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    let end = tag.find(|sign| {
        match (quote, sign) {
            (None, '"' | '\'') => quote = Some(sign),
            (Some(open), _) if open == sign => quote = None,
            _ => {}
        }
        sign == '>' && quote.is_none()
    });
    end.is_some_and(|end| tag[..end].ends_with('/'))
}

enum Hazard {
    Script,
    OtherFile,
}

fn hazard_in(node: Node) -> Option<Hazard> {
    let name = node.tag_name().name().to_ascii_lowercase();
    if ACTIVE_ELEMENTS.contains(&&*name) {
        return Some(Hazard::Script);
    }
    if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
        return Some(Hazard::OtherFile);
    }
    for attribute in node.attributes() {
        // Browsers skip spaces and control characters in an address.
        let value: String = attribute.value().chars().filter(|&sign| sign > ' ').collect::<String>().to_lowercase();
        let is_a_handler = attribute.name().to_ascii_lowercase().starts_with("on") && attribute.namespace().is_none();
        if is_a_handler || value.contains("javascript:") {
            return Some(Hazard::Script);
        }
        let is_inside = value.starts_with('#') || INLINE_PICTURES.iter().any(|start| value.starts_with(start));
        let is_a_web_link = name == "a" && (value.starts_with("https:") || value.starts_with("http:"));
        if matches!(attribute.name(), "href" | "src") && !is_inside && !is_a_web_link {
            return Some(Hazard::OtherFile);
        }
    }
    None
}
