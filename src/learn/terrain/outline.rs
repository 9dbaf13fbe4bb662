//! The 13 tiles that draw one terrain against another: from the sample, else from its sheet, else pieced together.

use std::collections::BTreeMap;

use super::super::looks::{LookId, Looks};
use super::super::pixels::{Palette, border_distance, drawn, lay_on, most_common, pixel, share, share_of};
use super::super::sample::Sample;
use super::super::tile::ArtTile;
use super::classes::{Class, Terrains};
use super::edge_search::{PLAIN, Wanted, Witness, place_on_sheet, usual_place};
use crate::error::Result;
use crate::format::Image;
use crate::grid::{Cell, Rect};
use crate::order_by::OrderBy;

/// The corners that have the terrain, as bits from the top left.
pub(super) type Shape = u8;

pub(super) const FILL: Shape = 0b1111;
/// Those with the terrain at the top, the bottom, the left and the right.
const STRAIGHT: [Shape; 4] = [0b0011, 0b1100, 0b0101, 0b1010];
/// How far the border of a tile may be from that of another for which it stands in at random.
const VARIANT_MISFIT: u32 = 16;
/// So many rows of a sheet above and below a set's tiles are searched for those that it lacks.
const SEARCHED_ROWS: i32 = 8;

/// What the edge tiles show outside the terrain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// The other terrain.
    Opaque,
    /// Nothing.
    Overlay,
    /// The other terrain, and inside nothing, since they lie on the fill.
    Hollow,
}

pub(super) struct Outline {
    pub form: Form,
    /// Each with its shape and its probability, which is 0 for those that fit only where the sample has them.
    pub tiles: Vec<(Shape, ArtTile, f64)>,

    pub pieced_together: usize,
}

impl Outline {
    /// The tileset that has all its tiles as they are, if one does.
    pub fn home(&self, looks: &Looks<'_>) -> Option<usize> {
        let mut homes = self.tiles.iter().filter(|own| own.2 > 0.0).map(|own| own.1.plain(looks).map(|place| place.0));
        homes.next()?.filter(|&first| homes.all(|own| own == Some(first)))
    }
}

pub(super) struct Outliner<'a, 'b> {
    pub sample: &'a mut Sample<'b>,
    pub terrains: &'a Terrains,
    /// For each look, the positions of its pieces.
    pub uses: Vec<Vec<usize>>,
}

/// The edge tiles of one form and one tileset.
struct Family {
    form: Form,
    tileset: usize,
    /// The commonest first.
    edges: Vec<(Shape, LookId)>,
    fill: LookId,
}

impl Outliner<'_, '_> {
    /// None unless the sample has two straight edges of it.
    pub fn outline(&mut self, inside: Class, outside: Class) -> Result<Option<Outline>> {
        let Some(family) = self.family(inside, outside) else { return Ok(None) };
        let mut chosen: BTreeMap<Shape, ArtTile> = BTreeMap::new();
        let straight = self.straight_edges(&family);
        for &(shape, look) in &straight {
            chosen.insert(shape, self.tile(&family, look)?);
        }
        if chosen.len() < 2 {
            return Ok(None);
        }
        let looks = &self.sample.looks;
        let drawing = Rect::around(straight.iter().map(|own| place_on_sheet(own.1, looks))).unwrap_or_default();
        let palette = Palette::of(chosen.values().map(|own| own.picture(looks)).chain([&looks[family.fill].picture]));
        let bent = (1..FILL).filter(|shape| shape.count_ones() != 2);
        let mut pieced_together = 0;
        for shape in STRAIGHT.into_iter().chain(bent) {
            // One that is flipped would have to be baked.
            if straight.iter().any(|own| own.0 == shape && self.sample.looks[own.1].gid.flips() == 0) {
                continue;
            }
            let known = chosen.get(&shape).map(|own| own.picture(&self.sample.looks).clone());
            let Some(model) = known.or_else(|| self.model(shape, &chosen, (family.form, inside, outside))) else {
                return Ok(None);
            };
            let usual_place = usual_place(shape, &straight, &self.sample.looks);
            let wanted = Wanted { corners: shape, model: &model, palette: &palette, drawing, usual_place };
            let found = self.find(&wanted, &family, &straight)?;
            pieced_together += usize::from(found.is_none());
            chosen.insert(shape, found.unwrap_or(ArtTile::still(model)));
        }
        let mut tiles: Vec<(Shape, ArtTile, f64)> =
            chosen.iter().map(|(&shape, own)| (shape, own.clone(), 1.0)).collect();
        for &(shape, look) in &family.edges {
            let (tile, looks) = (self.tile(&family, look)?, &self.sample.looks);
            let fits =
                |own: &ArtTile| border_distance(own.picture(looks), tile.picture(looks), 4) <= VARIANT_MISFIT / 2;
            let is_variant = tile.plain(looks).is_some() && chosen.get(&shape).is_some_and(fits);
            if tiles.iter().all(|own| own.1 != tile) {
                tiles.push((shape, tile, if is_variant { 0.5 } else { 0.0 }));
            }
        }
        tiles.extend(self.fills(inside, family.fill));

        Ok(Some(Outline { form: family.form, tiles, pieced_together }))
    }

    /// `main`, and the other fills of its tileset as often as the sample has them, if they go on from it.
    pub fn fills(&self, class: Class, main: LookId) -> Vec<(Shape, ArtTile, f64)> {
        let (looks, count) = (&self.sample.looks, |look: LookId| self.uses.get(look).map_or(0, Vec::len));
        let is_variant = |look: LookId| {
            border_distance(&looks[look].picture, &looks[main].picture, 2) <= VARIANT_MISFIT
                && looks[look].is_opaque() == looks[main].is_opaque()
                && (looks[look].gid.flips() == 0 && self.tileset_of(look) == self.tileset_of(main))
                && self.solid_share(look) <= self.solid_share(main) + 0.5
        };
        let others = self
            .terrains
            .corners
            .keys()
            .copied()
            .filter(|&look| look != main && self.terrains.filled_with(look) == Some(class));
        let weight = |look| {
            if is_variant(look) {
                (f64::from(share(count(look), count(main))) * 1e3).round().clamp(1.0, 1e3) / 1e3
            } else {
                0.0
            }
        };
        [(main, 1.0)]
            .into_iter()
            .chain(others.map(|look| (look, weight(look))))
            .map(|(look, own)| (FILL, ArtTile::Look(look), own))
            .collect()
    }

    fn tileset_of(&self, look: LookId) -> usize {
        self.sample.looks.locate(self.sample.looks[look].gid).0
    }

    fn solid_share(&self, look: LookId) -> f32 {
        let places = self.uses.get(look).into_iter().flatten();
        share_of(places, |&own| self.sample.solid.contains(self.sample.pieces[own].cell))
    }

    /// The one that the sample has most.
    fn family(&self, inside: Class, outside: Class) -> Option<Family> {
        let (sample, terrains) = (&*self.sample, self.terrains);
        let mut families: BTreeMap<(Form, usize), Vec<(Shape, LookId)>> = BTreeMap::new();
        for (&look, corners) in &terrains.corners {
            let is_pair = |pair: [Option<Class>; 2]| {
                corners.iter().all(|own| pair.contains(own)) && pair.iter().all(|own| corners.contains(own))
            };
            let lies_on_it = || share_of(&self.uses[look], |&own| terrains.beneath(sample, own) == Some(inside)) > 0.5;
            let (form, mark) = match () {
                () if is_pair([Some(inside), Some(outside)]) => (Form::Opaque, Some(inside)),
                () if is_pair([Some(inside), None]) => (Form::Overlay, Some(inside)),
                () if is_pair([None, Some(outside)]) && lies_on_it() => (Form::Hollow, None),
                () => continue,
            };
            let shape = (0..4).map(|at| u8::from(corners[at] == mark) << at).sum();
            families.entry((form, self.tileset_of(look))).or_default().push((shape, look));
        }
        let count = |edges: &[(Shape, LookId)]| edges.iter().map(|&(_, look)| self.uses[look].len()).sum::<usize>();
        let ((form, tileset), mut edges) = families.into_iter().max_by_key(|(_, edges)| count(edges))?;
        edges.order_by(|&(_, look)| usize::MAX - self.uses[look].len());
        let cells = edges.iter().flat_map(|&(_, look)| &self.uses[look]).map(|&own| sample.pieces[own].cell);
        let beside =
            cells.flat_map(Cell::neighbours).flat_map(|cell| sample.at(cell)).map(|own| sample.pieces[own].look);
        let fill = most_common(beside.filter(|&look| terrains.filled_with(look) == Some(inside)))
            .or(terrains.all[inside].main)?;
        Some(Family { form, tileset, edges, fill })
    }

    /// One of each that it has. Those of one drawing lie together on the sheet.
    fn straight_edges(&self, family: &Family) -> Vec<(Shape, LookId)> {
        let looks = &self.sample.looks;
        let apart =
            |one: LookId, other: LookId| place_on_sheet(one, looks).distance(place_on_sheet(other, looks)).min(6);
        let mut choices: Vec<Vec<(Shape, LookId)>> = vec![Vec::new()];
        for shape in STRAIGHT {
            let candidates: Vec<(Shape, LookId)> =
                family.edges.iter().copied().filter(|own| own.0 == shape).take(4).collect();
            let with_each = |choice: &Vec<(Shape, LookId)>| {
                candidates.iter().map(|&own| [&choice[..], &[own]].concat()).collect::<Vec<_>>()
            };
            choices = if candidates.is_empty() { choices } else { choices.iter().flat_map(with_each).collect() };
        }
        let unfitness = |choice: &Vec<(Shape, LookId)>| -> i32 {
            let of_one = |&(_, one): &(Shape, LookId)| {
                choice.iter().map(|other| apart(one, other.1)).sum::<i32>()
                    - 2 * self.uses[one].len().max(1).ilog2() as i32
            };
            choice.iter().map(of_one).sum()
        };
        choices.into_iter().min_by_key(unfitness).unwrap_or_default()
    }

    fn tile(&self, family: &Family, look: LookId) -> Result<ArtTile> {
        if family.form != Form::Hollow {
            return Ok(ArtTile::Look(look));
        }
        let mut frames = self.sample.looks.animation(family.fill)?;
        frames.iter_mut().for_each(|(frame, _)| lay_on(frame, &self.sample.looks[look].picture, Cell::default()));
        Ok(ArtTile::Baked(frames))
    }

    /// What the tile of `shape` should look like: a straight edge mirrored, or a corner made of two of those.
    fn model(
        &self,
        shape: Shape,
        chosen: &BTreeMap<Shape, ArtTile>,
        (form, inside, outside): (Form, Class, Class),
    ) -> Option<Image> {
        let (size, picture) =
            (self.sample.looks.cell(), |own: Shape| chosen.get(&own).map(|tile| tile.picture(&self.sample.looks)));
        if let Some(place) = STRAIGHT.iter().position(|&own| own == shape) {
            let mirrored = |at: Cell| {
                if place < 2 { Cell::new(at.x, size.height - 1 - at.y) } else { Cell::new(size.width - 1 - at.x, at.y) }
            };
            let mirror = picture(STRAIGHT[place ^ 1]).map(|own| drawn(size, |at| pixel(own, mirrored(at))));
            let across = picture(STRAIGHT[place ^ 2]).filter(|_| size.width == size.height);
            return mirror.or_else(|| across.map(|own| drawn(size, |at| pixel(own, Cell::new(at.y, at.x)))));
        }
        let is_convex = shape.count_ones() == 1;
        let is_part = |&own: &Shape| if is_convex { own & shape != 0 } else { own & !shape == 0 };
        let sides: Vec<&Image> = STRAIGHT.into_iter().filter(is_part).filter_map(picture).collect();
        let fills =
            [inside, outside].map(|class| self.terrains.all[class].main.map(|look| &self.sample.looks[look].picture));
        let colour = |at: Cell| {
            let depth = |own: &[u8; 4]| {
                let [to_inside, to_outside] =
                    [inside, outside].map(|class| self.terrains.all[class].palette.distance(*own));
                let is_outside =
                    if form == Form::Overlay { own[3] == 0 } else { to_outside <= PLAIN && to_outside < to_inside };
                let [is_the_fill, is_the_ground] = fills.map(|fill| fill.is_some_and(|fill| pixel(fill, at) == *own));
                (if is_outside { 0 } else { 1 + i32::from(to_inside <= PLAIN) }, is_the_fill, !is_the_ground)
            };
            let both = sides.iter().map(|own| pixel(own, at));
            if is_convex { both.min_by_key(depth) } else { both.max_by_key(depth) }.unwrap_or_default()
        };
        Some(drawn(size, colour))
    }

    /// The tile of the family's tileset that is most like `wanted`, if any is near enough.
    fn find(&mut self, wanted: &Wanted<'_>, family: &Family, straight: &[(Shape, LookId)]) -> Result<Option<ArtTile>> {
        let seen = family.edges.iter().filter(|own| own.0 == wanted.corners);
        let mut candidates: Vec<(LookId, Witness)> = seen.map(|own| (own.1, self.witness(own.1, straight))).collect();
        let grid = self.sample.looks.grid(family.tileset).unwrap_or_default();
        let rows = Rect { x: 0, width: grid.width, ..wanted.drawing.grown(SEARCHED_ROWS) };
        for cell in rows.intersection(grid.rect()).cells() {
            let gid = self.sample.looks.gid(family.tileset, grid.index(cell) as u32);
            // One that the sample has may have been taken for a fill, or for the edge of a terrain that is much like these.
            let look = self.sample.looks.whole(gid).filter(|&look| {
                family.edges.iter().all(|own| own.1 != look)
                    && (family.form == Form::Opaque) == self.sample.looks[look].is_opaque()
            });
            candidates.extend(look.map(|look| (look, Witness::None)));
        }
        let (looks, mut best) = (&self.sample.looks, None::<(u32, ArtTile)>);
        for (look, witness) in candidates {
            let tile = self.tile(family, look)?;
            if let Some(unfitness) = wanted.unfitness(tile.picture(looks), (look, looks), witness) {
                best = best.filter(|own| own.0 <= unfitness).or(Some((unfitness, tile)));
            }
        }
        Ok(best.map(|own| own.1))
    }

    fn witness(&self, look: LookId, straight: &[(Shape, LookId)]) -> Witness {
        let sample = &*self.sample;
        let cells = self.uses[look].iter().flat_map(|&own| sample.pieces[own].cell.neighbours());
        let mut beside = cells.flat_map(|cell| sample.at(cell)).map(|own| sample.pieces[own].look);
        if beside.any(|other| straight.iter().any(|own| own.1 == other)) { Witness::Joined } else { Witness::Seen }
    }
}
