//! What Bedrock entities name and no loaded file has. Only what the pack's author can mend is a warning.

use std::cell::OnceCell;
use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::resolver::Resolver;
use crate::format::diagnostics::{Diagnostic, Report, Tally};
use crate::format::kinds::bedrock::entities::Entity;
use crate::format::library::files::LoadedFile;
use crate::format::library::index::{Defined, Index};
use crate::format::read::{Located, Name};
use crate::spelling::{are_numbered_alike, nearest, slip_for};

/// The word after `animation.` in the ids of Mojang's `bedrock-samples`.
static GAME_SUBJECTS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("game_subjects.txt").split_whitespace().collect());
/// An unknown id is held against this many that sort before it, and as many after. That keeps a load linear.
const NEIGHBOURS: usize = 12;

/// What the files of one load have in common.
#[derive(Default)]
pub(in crate::format::library) struct Missing {
    by_pack: IndexMap<Arc<str>, FromTheGame>,
    /// The short names of all entities, in lower case.
    short_names: OnceCell<FxHashSet<String>>,
    /// Each file and short name in it that has had its warning.
    reported: FxHashSet<(Arc<str>, String)>,
}

/// What a pack counts on the game for.
#[derive(Default)]
struct FromTheGame {
    ids: Tally,
    queries: Tally,
}

impl Missing {
    pub(in crate::format::library) fn add_queries(&mut self, file: &LoadedFile) {
        self.by_pack.entry(file.pack.folder.clone()).or_default().queries.extend(&file.content.game_queries);
    }

    pub(super) fn check_ids(
        &mut self,
        entity: &Defined<Entity>,
        resolver: &Resolver<'_>,
        report: &mut Report,
    ) {
        let ids = entity.item.short_names.values().chain(&entity.item.legacy_roots).map(|short| &short.id);
        for written in ids.filter(|id| resolver.by_id(id, &entity.file).is_none()) {
            let id = written.to_lowercase();
            let around = resolver.indexes.iter().flat_map(|index| index.catalog.ids_around(&id, NEIGHBOURS));
            let alike: Vec<_> = around.filter(|other| is_near(&id, other)).collect();
            let of_its_subject = alike.iter().copied().filter(|other| subject_of(other) == subject_of(&id));
            if subject_of(&id).is_some_and(|it| GAME_SUBJECTS.contains(it))
                && slip_for(&id, of_its_subject).is_none()
            {
                self.by_pack
                    .entry(entity.file.pack.folder.clone())
                    .or_default()
                    .ids
                    .add(written, &written.location);
            } else {
                let message = format!("no animation or controller `{}` is loaded", **written);
                report.warning(&written.location, "unknown-id", message).nearest(&id, alike);
            }
        }
    }

    /// Entities share controllers, and the game passes over a name that one of them does not map.
    pub(super) fn check_short_name(
        &mut self,
        name: &Located<Name>,
        entity: &Defined<Entity>,
        indexes: &[&Index],
        report: &mut Report,
    ) {
        let known = || entity.item.short_names.values().map(|short| &*short.name);
        let is_shared = *name.location.file() != entity.file.name
            && self.short_names.get_or_init(|| short_names(indexes)).contains(&name.to_lowercase());
        if is_shared && slip_for(name, known()).is_none()
            || !self.reported.insert((name.location.file().clone(), name.0.clone()))
        {
            return;
        }
        let message = format!(
            "`{}` is not among the `animations` of {}, so it is not played",
            **name, entity.file.name
        );
        report.warning(&name.location, "unknown-short-name", message).nearest(name, known());
    }

    /// At most two notes for each pack.
    pub(in crate::format::library) fn finish(self) -> Vec<Diagnostic> {
        let mut report = Report::default();
        for FromTheGame { ids, queries } in self.by_pack.values() {
            if let Some(location) = ids.first_location() {
                report
                    .note(
                        location,
                        "game-animation",
                        format!("this pack uses animations of the game itself, which are not loaded: {ids}"),
                    )
                    .suggest(
                        "to play them, load `resource_pack` of Mojang's `bedrock-samples` beside this pack",
                    );
            }
            if let Some(location) = queries.first_location() {
                report
                    .note(location, "unsensed-query", format!("no server senses {queries}"))
                    .suggest("such a query is 0 until a plugin sets it");
            }
        }
        report.finish()
    }
}

fn subject_of(id: &str) -> Option<&str> {
    id.strip_prefix("controller.").unwrap_or(id).strip_prefix("animation.")?.split('.').next()
}

/// Ids share most of their letters, so only the segment in which they differ is judged.
fn is_near(written: &str, known: &str) -> bool {
    if are_numbered_alike(written, known) {
        return false;
    }
    if written.matches('.').count() != known.matches('.').count() {
        return written
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .eq(known.chars().filter(char::is_ascii_alphanumeric));
    }
    let mut differing = written.split('.').zip(known.split('.')).filter(|(one, other)| one != other);
    matches!((differing.next(), differing.next()), (Some((one, other)), None) if nearest(one, [other]).is_some())
}

fn short_names(indexes: &[&Index]) -> FxHashSet<String> {
    let entities = indexes.iter().flat_map(|index| index.catalog.all_entities());
    entities.flat_map(|entity| entity.short_names.keys().cloned()).collect()
}
