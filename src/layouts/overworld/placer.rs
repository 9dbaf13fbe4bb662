//! Finds each copy of an element or a spot its place.

use std::collections::BTreeMap;

use super::catalogue::{Catalogue, placing_order};
use super::groundwork::BareMap;
use super::sizer::Packing;
use super::spots::SpotShape;
use super::town::{Town, TownRules};
use crate::config::PlacementSettings;
use crate::control::Control;
use crate::error::{Error, Result, pointer_to};
use crate::grid::{Cell, Rect};
use crate::layouts::Pin;
use crate::placing::{Piece, Site, Source};
use crate::scene::Placed;
use crate::stages::{PlaceRequest, Places, PositionFinder, Preference};

pub(crate) struct Placer<'a> {
    pub stage: &'a dyn PositionFinder,
    pub settings: &'a PlacementSettings,
    pub town: TownRules<'a>,
    pub pins: Vec<Pin>,
    /// Walls shut in the roads, so everything must stand before they are laid.
    pub has_walled_roads: bool,
    pub control: &'a Control,
}

/// What stands where on one map.
pub(super) struct Arrangement<'a> {
    /// Each copy of an element, with its piece.
    pub copies: Vec<(Placed, &'a Piece)>,
    /// Each copy of a spot, with the position of its kind.
    pub spots: Vec<(usize, SpotShape)>,
    pub town: Town<'a>,
    /// It was packed row by row, which nobody asked for.
    pub is_crammed: bool,
}

/// The copies that are still to be placed on one map, each as the position of its piece.
pub(super) struct Backlog<'a> {
    placer: &'a Placer<'a>,
    catalogue: &'a Catalogue<'a>,
    preference: Preference,
    heeds_the_town: bool,
    before_roads: Vec<usize>,
    after_roads: Vec<usize>,
    /// For each piece, the copies placed so far.
    placed: Vec<u32>,
    /// For each piece with copies left, the places that are still to be tried.
    searches: BTreeMap<usize, Places>,
}

impl<'a> Placer<'a> {
    pub(super) fn nothing_yet(&'a self, map: &BareMap<'_>) -> Arrangement<'a> {
        let town = Town::new(&self.town, map.seed.branch("town"));
        Arrangement { copies: Vec::new(), spots: Vec::new(), town, is_crammed: false }
    }

    /// Founds the town, and settles the order of all other copies.
    pub(super) fn plan(
        &'a self,
        catalogue: &'a Catalogue<'a>,
        packing: Packing,
        map: &mut BareMap<'_>,
        arranged: &mut Arrangement<'a>,
    ) -> Result<Backlog<'a>> {
        let (pieces, asked) = (&catalogue.pieces, Preference::of(self.settings));
        let mut order = placing_order(pieces, self.settings, map.seed.stream("order"));
        let mut placed = vec![0; pieces.len()];
        for pin in &self.pins {
            let Some(kind) = pieces.iter().position(|piece| piece.source == Source::Element(pin.element)) else {
                continue;
            };
            if let Some(obstacle) = obstacle(pin, &pieces[kind], map, &self.pins) {
                return Err(pin.refusal(&obstacle).try_again());
            }
            let number = if self.settings.randomize_quantities { arranged.copies.len() as u32 } else { placed[kind] };
            arranged.put(&mut map.site, &pieces[kind], pin.area.origin(), number);
            order.iter().position(|&other| other == kind).into_iter().for_each(|first| _ = order.remove(first));
            placed[kind] += 1;
        }
        let centrepiece = arranged.town.found(&mut map.site, pieces, map.entrances.first(), &mut order)?;
        let preference = if packing == Packing::Tight { Preference::ReadingOrder } else { asked };
        arranged.is_crammed = preference != asked;
        // Scenery that comes after the roads cannot bend or block them. An order that was asked for is kept, though.
        let may_wait = packing == Packing::Loose && preference == Preference::Anywhere && !self.has_walled_roads;
        // Among planned streets a large spot finds no gap, so there it waits for the roads that are really built.
        let is_scenery = |piece: &Piece| {
            let may_go_late = matches!(piece.source, Source::Element(_)) || arranged.town.has_streets();
            may_go_late && piece.anchors.is_empty() && piece.approaches.is_empty() && piece.centre_rank.is_none()
        };
        let (after_roads, before_roads) = order.iter().partition(|&&kind| may_wait && is_scenery(&pieces[kind]));
        let mut backlog = Backlog {
            placer: self,
            catalogue,
            preference,
            heeds_the_town: packing != Packing::Tight,
            before_roads,
            after_roads,
            placed,
            searches: BTreeMap::new(),
        };
        centrepiece.into_iter().for_each(|(kind, origin)| backlog.add(kind, origin, map, arranged));
        Ok(backlog)
    }
}

impl<'a> Arrangement<'a> {
    /// Places a copy of `piece` at `origin`, where it is known to fit.
    pub fn put(&mut self, site: &mut Site, piece: &'a Piece, origin: Cell, number: u32) {
        site.place(piece, origin);
        if let Source::Element(element) = piece.source {
            self.copies.push((Placed { element, area: Rect::at(origin, piece.size), number }, piece));
        }
    }
}

impl<'a> Backlog<'a> {
    pub fn place_before_roads(&mut self, map: &mut BareMap<'_>, arranged: &mut Arrangement<'a>) -> Result<()> {
        std::mem::take(&mut self.before_roads).into_iter().try_for_each(|kind| self.place(kind, map, arranged))
    }

    pub fn place_the_rest(&mut self, map: &mut BareMap<'_>, arranged: &mut Arrangement<'a>) -> Result<()> {
        let pieces = &self.catalogue.pieces;
        if self.after_roads.iter().any(|&kind| pieces[kind].is_pickup) {
            // Only now is it known where bridges lead.
            let (open, roads) = (!map.site.floor.impassable.clone(), map.site.roads.kept.first());
            let start = map.entrances.first().map(|entrance| entrance.arrival).or(roads);
            map.site.reached = Some(start.map_or_else(|| open.largest_region(), |start| open.flood([start])));
        }
        std::mem::take(&mut self.after_roads).into_iter().try_for_each(|kind| self.place(kind, map, arranged))
    }

    fn place(&mut self, kind: usize, map: &mut BareMap<'_>, arranged: &mut Arrangement<'a>) -> Result<()> {
        self.placer.control.check()?;
        let (piece, site) = (&self.catalogue.pieces[kind], &map.site);
        let wished = self.heeds_the_town.then(|| arranged.town.suggest(site, kind, piece, &arranged.copies)).flatten();
        let origin = wished.or_else(|| {
            let request = PlaceRequest { piece, floor: &site.floor, preference: self.preference, seed: map.seed };
            let search = self.searches.entry(kind).or_insert_with(|| Box::new(request.put_to(self.placer.stage)));
            search.find(|&origin| site.fits(piece, origin))
        });
        let origin = origin.ok_or_else(|| no_room(piece, self.placed[kind], site))?;
        self.add(kind, origin, map, arranged);
        Ok(())
    }

    fn add(&mut self, kind: usize, origin: Cell, map: &mut BareMap<'_>, arranged: &mut Arrangement<'a>) {
        let (piece, copy) = (&self.catalogue.pieces[kind], self.placed[kind]);
        let number = if self.placer.settings.randomize_quantities { arranged.copies.len() as u32 } else { copy };
        arranged.put(&mut map.site, piece, origin, number);
        if let Source::Spot(spot) = piece.source {
            arranged.spots.push((spot, self.catalogue.spots[spot].shape(copy, origin, map.seed.branch("spots"))));
        }
        self.placed[kind] += 1;
        if self.placed[kind] == piece.copies {
            self.searches.remove(&kind);
        }
    }
}

/// What keeps `pin`, one of `pins` and a copy of `piece`, from standing on `map`.
fn obstacle(pin: &Pin, piece: &Piece, map: &BareMap<'_>, pins: &[Pin]) -> Option<String> {
    let (site, origin) = (&map.site, pin.area.origin());
    if site.fits(piece, origin) {
        return None;
    }
    let around = pin.area.grown(piece.spacing.apart() + piece.spacing.approach_length());
    let earlier = pins.iter().take_while(|other| other.area != pin.area);
    let foreign = piece.habitat.is_some_and(|own| site.habitats[own].foreign.any_in(piece.base.moved(origin)));
    Some(match earlier.min_by_key(|other| other.area.centre().distance(pin.area.centre())) {
        _ if !site.floor.buildable.encloses(pin.area) => {
            format!("the edge of the map, which has {} cells,", site.size())
        }
        Some(other) if other.area.grown(2).overlaps(around) => format!("{}, with its free space,", other.label),
        _ if site.roads.kept.any_in(around) => "the road of an entrance".to_owned(),
        _ if foreign || map.land.is_some() => "land on which it does not stand".to_owned(),
        _ => "the edge of the map, too near for its road,".to_owned(),
    })
}

/// The error for the copy of `piece` that found no place, after `placed` others had.
pub(super) fn no_room(piece: &Piece, placed: u32, site: &Site) -> Error {
    let (size, needed) = (site.size(), piece.size.rect().grown(piece.spacing.apart()).size());
    let error = Error::no_room(format!(
        "a map of {size} cells has no room for copy {} of {} of \"{}\", which needs {needed} free cells with its clearance",
        placed + 1,
        piece.copies.max(placed + 1),
        piece.name
    ));
    match piece.habitat.map(|habitat| &site.habitats[habitat].bands).filter(|bands| !bands.is_empty()) {
        Some(bands) => error.at(pointer_to("/terrain/habitats", &piece.name)).with_hint(format!(
            "it stands only on {bands}, so give it more bands, raise their shares or mapSize, or ask for fewer copies"
        )),
        None => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::TownSettings;
    use crate::grid::Size;
    use crate::random::Seed;
    use crate::scene::Style;

    struct AlongTheDiagonal;

    impl PositionFinder for AlongTheDiagonal {
        fn places(&self, _: &PlaceRequest<'_>) -> Places {
            Box::new((0..).map(|step| Cell::new(step, step)))
        }
    }

    fn origins(copies: u32) -> Result<Vec<i32>> {
        let catalogue = Catalogue { pieces: vec![Piece { copies, ..Piece::parse("o", 2) }], spots: Vec::new() };
        let (settings, control, town) = (&PlacementSettings::default(), &Control::default(), TownSettings::default());
        let town = TownRules::new(&town, &Style::sample(Vec::new()).pack, &catalogue.pieces)?;
        let placer =
            Placer { stage: &AlongTheDiagonal, settings, town, pins: Vec::new(), has_walled_roads: false, control };
        let mut map = BareMap { seed: Seed(0), site: Site::new(Size::new(9, 9)), entrances: Vec::new(), land: None };
        let mut arranged = placer.nothing_yet(&map);
        placer.plan(&catalogue, Packing::Loose, &mut map, &mut arranged)?.place_the_rest(&mut map, &mut arranged)?;
        Ok(arranged.copies.iter().map(|(copy, _)| copy.area.x).collect())
    }

    #[test]
    fn each_copy_takes_the_next_proposed_place_at_which_it_fits() {
        assert_eq!(origins(3), Ok(vec![0, 3, 6]));
        assert!(origins(4).unwrap_err().message().contains("copy 4 of 4"));
    }
}
