//! Finds every dependency and puts the packs in load order.

use std::collections::{BTreeSet, VecDeque};

use super::location::Packaging;
use super::manifest::{Dependency, release_of};
use super::{Location, Manifest, Pack, Packs, TESTS, add_source, advice};
use crate::compile::conventions::BASE;
use crate::source::files::Storage;
use crate::source::{Code, Diagnostic, SortCompactly, Sources, Span, decode, limits, msg};

pub fn resolve(
    main: &Location,
    mods: &[Location],
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Packs> {
    let known_before = diagnostics.len();
    let mut resolver = Resolver { found: Vec::new(), sources, diagnostics };
    let asked: Vec<Option<usize>> = std::iter::once(main).chain(mods).map(|at| resolver.add(at.clone())).collect();
    let mut asked: Vec<usize> = asked.into_iter().collect::<Option<_>>()?;
    // As a mod, a lone file depends on what it changes, which may not be built on `base`.
    for &index in asked[1..].iter().filter(|&&index| index != 0) {
        let found = &mut resolver.found[index];
        if !found.location.has_manifest() {
            found.manifest.dependencies.clear();
        }
    }
    resolver.add_dependencies();
    // A lone file has no manifest in which to say what it changes.
    for &index in asked[1..].iter().filter(|&&index| index != 0) {
        match resolver.found[index].location.packaging {
            Packaging::LoneFile => resolver.found[index].needs.push(0),
            Packaging::Text { .. } => resolver.found[index].needs.extend(asked.iter().filter(|&&other| other != index)),
            Packaging::Folder => {}
        }
    }
    resolver.put_preferred_mods_last(&asked[1..]);
    asked[1..].sort_compactly_by(|&index| resolver.found[index].manifest.name.clone());
    let mut order = Vec::new();
    for index in asked {
        resolver.place(index, &mut Vec::new(), &mut order);
    }
    (resolver.diagnostics.len() == known_before).then(|| in_order(resolver.found, &order))
}

fn tested_by(name: &str) -> Option<&str> {
    name.strip_suffix(TESTS)?.strip_suffix('-')
}

/// A place for a mistake of a lone file, which has no manifest to point into and has not been read yet.
fn start_of(lone_file: &Location, sources: &mut Sources) -> Span {
    let raw = lone_file.read(&lone_file.path);
    Span::new(sources.add(raw.path, 0, decode(&raw.bytes.unwrap_or_default()).text), 0, 0)
}

struct Found {
    manifest: Manifest,
    location: Location,
    needs: Vec<usize>,
}

struct Resolver<'a> {
    found: Vec<Found>,
    sources: &'a mut Sources,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Resolver<'_> {
    fn named(&self, name: &str) -> Option<usize> {
        self.found.iter().position(|pack| pack.manifest.name == name)
    }

    fn add(&mut self, location: Location) -> Option<usize> {
        if let Some(index) = self.found.iter().position(|pack| pack.location == location) {
            return Some(index);
        }
        let manifest = match location.lone_name() {
            None => {
                let file = add_source(location.read(&location.first_path()), 0, self.sources, self.diagnostics).ok()?;
                Manifest::read(file, &self.sources.file(file).text, self.diagnostics)?
            }
            Some(name) if name == BASE => Manifest::of_lone_file("base-file"),
            Some(name) => Manifest::of_lone_file(&name),
        };
        if let Some(other) = self.named(&manifest.name) {
            let (one, other) = (self.found[other].location.to_string(), location.to_string());
            let message = msg!("two-packs-of-one-name", name = &manifest.name, one = one, other = other);
            let span = manifest.name_span.unwrap_or_else(|| start_of(&location, self.sources));
            self.diagnostics.push(Diagnostic::new(Code::Dependency, span, message).hint(msg!("rename-one-pack")));
            return None;
        }
        self.found.push(Found { manifest, location, needs: Vec::new() });
        Some(self.found.len() - 1)
    }

    fn add_dependencies(&mut self) {
        let (mut pending, mut packs_seen) = (VecDeque::new(), 0);
        loop {
            for (index, pack) in self.found.iter().enumerate().skip(packs_seen) {
                pending.extend(pack.manifest.dependencies.iter().map(|wanted| (index, wanted.clone())));
            }
            packs_seen = self.found.len();
            // A pack of tests is found through the pack that it tests, so it waits for all the others.
            let can_go_now =
                |(_, wanted): &(usize, Dependency)| wanted.path.is_some() || tested_by(&wanted.name).is_none();
            let Some((of, wanted)) = pending.remove(pending.iter().position(can_go_now).unwrap_or(0)) else { return };
            if let Some(index) = self.dependency(of, &wanted) {
                self.found[of].needs.push(index);
            }
        }
    }

    /// Looks for a dependency that has no path. A new place to look must come last, so that it hides no pack
    /// that a released version finds.
    fn look_up(&self, from: &Location, name: &str) -> Option<Location> {
        let tests = || {
            let tested = tested_by(name)?;
            let in_the_game = self.named(tested).map(|index| self.found[index].location.clone());
            in_the_game.or_else(|| limits::with_stack(|| self.look_up(from, tested)))?.relative(TESTS)
        };
        (from.beside(name).or_else(|| Location::bundled(name)))
            .or_else(|| from.beside(&format!("{name}.zip")))
            .or_else(|| Location::installed(&from.files, name))
            .or_else(tests)
    }

    fn dependency(&mut self, of: usize, wanted: &Dependency) -> Option<usize> {
        let (name, from) = (&wanted.name, &self.found[of].location);
        let by_path = wanted.path.as_ref().map(|path| from.relative(path).ok_or(path));
        let index = match (by_path, self.named(name)) {
            _ if from.files.storage() == Storage::Parcel => self.add(Location::pack_in(&from.files, name.as_ref())?)?,
            (Some(Ok(location)), _) => self.add(location)?,
            (Some(Err(path)), _) if !from.has_travelled() => {
                self.diagnostics.push(advice::nothing_at(from, wanted, path));
                return None;
            }
            (_, Some(index)) => index,
            (_, None) => {
                let Some(location) = self.look_up(from, name) else {
                    let others = self.found.iter().filter(|other| other.location != *from);
                    let loaded = others.map(|other| other.manifest.name.clone()).collect();
                    self.diagnostics.push(advice::not_found(from, wanted, loaded));
                    return None;
                };
                self.add(location)?
            }
        };
        self.require_fit(of, wanted, index);
        (self.found[index].manifest.name == *name).then_some(index)
    }

    /// Reports a pack that was found for a dependency, and has another name or version.
    fn require_fit(&mut self, of: usize, wanted: &Dependency, found: usize) {
        let Found { manifest: Manifest { name, version, .. }, location, .. } = &self.found[found];
        let path = location.to_string();
        let mut error = |message| {
            let span = wanted.span.unwrap_or_else(|| start_of(&self.found[of].location, self.sources));
            Diagnostic::new(Code::Dependency, span, message)
        };
        if *name != wanted.name {
            let error = error(msg!("dependency-has-another-name", path = path, found = name, name = &wanted.name));
            // With no path, the other name would be looked for in another folder.
            let would_be_found = wanted.path.is_some()
                || name.to_lowercase() == wanted.name.to_lowercase() && self.found[of].location.beside(name).is_some();
            self.diagnostics.push(error.suggest(&wanted.name, (would_be_found && found != of).then_some(&**name)));
        } else if !wanted.accepts(version) {
            let (versions, release, version) = (wanted.versions.to_string(), release_of(version), version.to_string());
            let error = error(msg!(
                "dependency-has-another-version",
                name = name,
                versions = versions,
                path = path,
                version = &version
            ));
            let is_too_early = wanted.accepts(&release);
            let hint = is_too_early
                .then(|| msg!("pre-release-comes-before", version = version, release = release.to_string()));
            self.diagnostics.push(Diagnostic { hint, ..error });
        }
    }

    /// Adds each mod to the `after` of those that are preferred to it, unless it waits for them already.
    fn put_preferred_mods_last(&mut self, mods: &[usize]) {
        for &preferred in mods {
            for &other in mods {
                let is_preferred = self.found[preferred].location.precedence > self.found[other].location.precedence;
                if is_preferred && !self.waits_for(other, preferred) {
                    let name = self.found[other].manifest.name.clone();
                    self.found[preferred].manifest.after.push((name, None));
                }
            }
        }
    }

    fn placed_before(&self, index: usize) -> Vec<usize> {
        let after = self.found[index].manifest.after.iter().filter_map(|(name, _)| self.named(name));
        self.found[index].needs.iter().copied().chain(after).collect()
    }

    fn waits_for(&self, pack: usize, other: usize) -> bool {
        let (mut pending, mut seen) = (vec![pack], BTreeSet::new());
        while let Some(index) = pending.pop() {
            pending.extend(self.placed_before(index).into_iter().filter(|&earlier| seen.insert(earlier)));
        }
        seen.contains(&other)
    }

    /// Where a pack's manifest says that it waits for another.
    fn mention(&self, pack: usize, other: usize) -> Option<Span> {
        let Manifest { dependencies, after, .. } = &self.found[pack].manifest;
        let needed = dependencies.iter().map(|needed| (&needed.name, needed.span));
        let mentions = needed.chain(after.iter().map(|(name, span)| (name, *span)));
        mentions.filter(|(name, _)| **name == self.found[other].manifest.name).find_map(|(_, span)| span)
    }

    /// Puts a pack after all that it needs.
    fn place(&mut self, index: usize, waiting: &mut Vec<usize>, order: &mut Vec<usize>) {
        if order.contains(&index) {
            return;
        }
        if let Some(start) = waiting.iter().position(|&other| other == index) {
            let ring = [&waiting[start..], &[index]].concat();
            let names: Vec<&str> = ring.iter().map(|&pack| self.found[pack].manifest.name.as_str()).collect();
            let message = msg!("packs-wait-for-each-other", chain = names.join(" → "));
            // A lone file waits without saying so, but it takes a manifest to close a ring.
            let span = ring.windows(2).rev().find_map(|pair| self.mention(pair[0], pair[1]));
            return self.diagnostics.push(Diagnostic::new(Code::Dependency, span, message));
        }
        waiting.push(index);
        for earlier in self.placed_before(index) {
            limits::with_stack(|| self.place(earlier, waiting, order));
        }
        waiting.pop();
        order.push(index);
    }
}

fn in_order(found: Vec<Found>, order: &[usize]) -> Packs {
    let mut position = vec![0; found.len()];
    for (at, &index) in order.iter().enumerate() {
        position[index] = at;
    }
    let mut found: Vec<(usize, Found)> = found.into_iter().enumerate().collect();
    found.sort_compactly_by(|(index, _)| position[*index]);
    let mut packs: Vec<Pack> = Vec::new();
    for (_, Found { manifest, location, needs }) in found {
        let direct = needs.iter().map(|&index| position[index]);
        let sees: BTreeSet<usize> = direct.flat_map(|at| packs[at].sees.iter().copied().chain([at])).collect();
        let after = (0..packs.len()).filter(|&at| {
            sees.contains(&at) || manifest.after.iter().any(|(name, _)| *name == packs[at].manifest.name)
        });
        let follows = after.flat_map(|at| packs[at].follows.iter().copied().chain([at])).collect();
        packs.push(Pack {
            manifest,
            location,
            follows,
            sees: sees.into_iter().rev().collect(),
            files: Vec::new(),
            sheets: Default::default(),
            translations: Vec::new(),
            unreadable: Vec::new(),
        });
    }
    Packs { packs, main: position[0] }
}
