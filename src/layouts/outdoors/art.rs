//! The art that draws each part of the outdoors, as far as there is any.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::config::{Side, SurfaceNames};
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::grid::{Cell, Direction, Size};
use crate::pack::{Brush, Colour, ElementId, LineBrush, Pack};
use crate::scene::{FACE_ROWS, WallLook};

/// The cells across a ramp. The outer two are solid.
pub(super) const RAMP_WIDTH: i32 = 4;
const PATCH_SHARE: f64 = 0.22;

pub(super) struct Art {
    /// None if the ground is a plain tile.
    pub ground: Option<Brush>,
    pub road: Option<Brush>,
    pub trail: Option<Arc<LineBrush>>,
    pub paving: Option<Brush>,
    pub water: Option<Brush>,
    /// Both are colours of the ground's own set.
    pub deep_water: Option<Brush>,
    pub beach: Option<Brush>,
    /// Water, beach and ground cannot meet in one tile, so the beach must go round all water.
    pub has_beach_all_round: bool,
    pub forest_floor: Option<Brush>,
    pub thicket: Option<Brush>,
    pub highland: Option<Brush>,
    pub patches: Vec<Brush>,
    /// For each, the share of open ground that it covers.
    pub patch_shares: Vec<f64>,
    pub yard: Option<Brush>,
    pub fields: Vec<Brush>,
    pub fences: Vec<Arc<LineBrush>>,
    pub gate: Option<ElementId>,
    pub wall: Option<Arc<LineBrush>>,
    pub cliff: Option<Arc<WallLook>>,
    /// Each with the way that it leads down.
    pub ramps: Vec<(Direction, ElementId)>,
    /// From west to east, and from north to south.
    pub bridges: [BridgeArt; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BridgeArt {
    /// None for a dam.
    pub element: Option<ElementId>,
    pub is_transposed: bool,
    /// The cells across it, with its rails.
    pub width: i32,
    /// The first of them that can be walked, and how many can.
    pub deck: (i32, i32),
}

impl Art {
    pub fn new(names: &SurfaceNames, ground: Option<&str>, pack: &Pack, warnings: &mut Vec<Warning>) -> Result<Self> {
        let mut finder = Finder { pack, ground, warnings };
        let mut art = Self {
            ground: ground.and_then(|name| pack.palette.find_brush(name, None)),
            road: pack.palette.path.clone(),
            trail: finder.line(Wanted::new("trail", &names.trail, "trail"))?,
            paving: finder.terrain(Wanted::new("paving", &names.paving, "cobbles"))?,
            water: finder.terrain(Wanted::new("water", &names.water, "water"))?,
            deep_water: finder.terrain(Wanted::new("deepWater", &names.deep_water, "deep-water"))?,
            beach: finder.terrain(Wanted::new("beach", &names.beach, "sand"))?,
            has_beach_all_round: false,
            forest_floor: finder.terrain(Wanted::new("forestFloor", &names.forest_floor, "forest"))?,
            thicket: finder.terrain(Wanted::new("thicket", &names.thicket, "thicket"))?,
            patches: all(Wanted::list("patches", &names.patches, &["meadow", "clover"]), |one| finder.terrain(one))?,
            patch_shares: Vec::new(),
            highland: finder.terrain(Wanted::new("highland", &names.highland, "meadow"))?,
            yard: finder.terrain(Wanted::new("yard", &names.yard, "dirt"))?,
            fields: all(Wanted::list("fields", &names.fields, &["field", "wheat", "greens"]), |one| {
                finder.terrain(one)
            })?,
            fences: all(Wanted::list("fences", &names.fences, &["fence", "hedge"]), |one| finder.line(one))?,
            gate: finder.element(&Wanted::new("gate", &names.gate, "garden-gate"), "", Some(Size::new(1, 1)))?,
            wall: finder.line(Wanted::new("wall", &names.wall, "town-wall"))?,
            cliff: finder.cliff(Wanted::new("cliff", &names.cliff, "cliff"))?,
            ramps: finder.ramps(Wanted::new("ramp", &names.ramp, "ramp"))?,
            bridges: finder.bridges(Wanted::new("bridge", &names.bridge, "bridge"))?,
        };
        art.settle_shores(names)?;
        Ok(art)
    }

    /// `shares` are by the names of its patches.
    pub fn share_patches(&mut self, shares: &BTreeMap<String, f64>, warnings: &mut Vec<Warning>) {
        let is_called = |patch: &Brush, name: &str| {
            [patch.set.colour_name(patch.inside), &patch.set.name].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        let share = |patch| shares.iter().find(|(name, _)| is_called(patch, name)).map_or(PATCH_SHARE, |own| *own.1);
        self.patch_shares = self.patches.iter().map(share).collect();
        let idle = shares.keys().filter(|name| !self.patches.iter().any(|patch| is_called(patch, name)));
        warnings.extend(idle.map(|name| {
            Warning::new(Code::IgnoredKey, "ignored, because it is none of surfaces.patches")
                .at(pointer_to("/land/patches", name))
        }));
    }

    /// Whether `brush` is a colour of the ground's own set that meets the ground, and so lies on the ground's layer.
    pub fn is_inlaid(&self, brush: &Brush) -> bool {
        self.ground.iter().any(|ground| Arc::ptr_eq(&ground.set, &brush.set) && brush.outside == ground.inside)
    }

    /// Keeps the beach and the deep water only where the set can join them to the water.
    fn settle_shores(&mut self, names: &SurfaceNames) -> Result<()> {
        let (ground, water) = (self.ground.clone(), self.water.clone());
        let meets_water = |brush: &Brush| {
            let is_of_the_set = |other: &Brush| ground.iter().any(|ground| Arc::ptr_eq(&ground.set, &other.set));
            let against = |water: &Brush| Brush { outside: brush.inside, ..water.clone() };
            water
                .iter()
                .any(|water| is_of_the_set(water) && is_of_the_set(brush) && lacking(&against(water), true).is_none())
        };
        let unjoined = |key: &str, what: &str| {
            Error::invalid(
                Code::UnjoinedTerrains,
                format!("no tiles of the ground's Wang set join this terrain to {what}"),
            )
            .at(format!("/surfaces/{key}"))
            .with_hint("mark such tiles, or leave this key out")
        };
        let fits_as_beach = self.beach.iter().all(|beach| self.is_inlaid(beach) && meets_water(beach));
        if self.beach.take_if(|_| !fits_as_beach).is_some() && names.beach.is_some() {
            return Err(unjoined("beach", "both the water and the ground"));
        }
        if let (Some(beach), Some(water)) = (&self.beach, &water) {
            let colours = [beach.inside, beach.outside, water.inside];
            let corners = |index: usize| [1, 3, 9, 27].map(|place| colours[index / place % 3]);
            self.has_beach_all_round = !(0..81).all(|index| beach.set.tiles.contains_key(&corners(index)));
        }
        let has_inlaid_water = self.beach.is_some() || water.iter().any(|water| self.is_inlaid(water));
        if self.deep_water.take_if(|deep| !has_inlaid_water || !meets_water(deep)).is_some()
            && names.deep_water.is_some()
        {
            return Err(unjoined("deepWater", "the water"));
        }
        Ok(())
    }
}

/// The art for one purpose.
struct Wanted<'a> {
    pointer: String,
    name: &'a str,
    /// The config names it, so it must be there.
    is_named: bool,
}

impl<'a> Wanted<'a> {
    fn new(key: &str, given: &'a Option<String>, usual: &'a str) -> Self {
        Self { pointer: format!("/surfaces/{key}"), name: given.as_deref().unwrap_or(usual), is_named: given.is_some() }
    }

    fn list(key: &str, given: &'a Option<Vec<String>>, usual: &[&'a str]) -> Vec<Self> {
        let names = given.as_ref().map_or(usual.to_vec(), |names| names.iter().map(String::as_str).collect());
        names
            .into_iter()
            .map(|name| Self { pointer: format!("/surfaces/{key}"), name, is_named: given.is_some() })
            .collect()
    }
}

fn all<'a, T>(wanted: Vec<Wanted<'a>>, mut find: impl FnMut(Wanted<'a>) -> Result<Option<T>>) -> Result<Vec<T>> {
    wanted.into_iter().filter_map(|one| find(one).transpose()).collect()
}

struct Finder<'a> {
    pack: &'a Pack,
    ground: Option<&'a str>,
    warnings: &'a mut Vec<Warning>,
}

impl<'a> Finder<'a> {
    /// Art that is unfit is an error if the config names it, and else is done without.
    fn refuse<T>(&mut self, wanted: &Wanted<'_>, error: Error) -> Result<Option<T>> {
        let error = error.at(&wanted.pointer);
        if wanted.is_named {
            return Err(error);
        }
        self.warnings.push(error.with_hint("the map does without it; an empty name here says so").into_warning());
        Ok(None)
    }

    fn spelling(&self, wanted: &Wanted<'_>) -> Result<Option<&'a str>> {
        let palette = &self.pack.palette;
        match palette.spelling_of(wanted.name).filter(|_| !wanted.name.is_empty()) {
            None if wanted.is_named && !wanted.name.is_empty() => {
                palette.brush(wanted.name, None, &wanted.pointer).map(|_| None)
            }
            found => Ok(found),
        }
    }

    fn terrain(&mut self, wanted: Wanted<'_>) -> Result<Option<Brush>> {
        let Some(name) = self.spelling(&wanted)? else { return Ok(None) };
        let brush = self.pack.palette.brush(name, self.ground, &wanted.pointer)?;
        match lacking(&brush, true) {
            Some(corners) => self.refuse(&wanted, brush.set.lacks(corners)),
            None => Ok(Some(brush)),
        }
    }

    fn line(&mut self, wanted: Wanted<'_>) -> Result<Option<Arc<LineBrush>>> {
        let Some(name) = self.spelling(&wanted)? else { return Ok(None) };
        let Some(brush) = self.pack.palette.find_line_brush(name) else {
            let error = Error::invalid(Code::MissingTerrainTile, format!("\"{name}\" is no edge or mixed Wang set"));
            return self.refuse(
                &wanted,
                error.with_hint("make it an edge set in Tiled, and mark the sides that each tile joins"),
            );
        };
        if let missing @ 1.. = brush.missing_shapes() {
            let message = format!(
                "\"{}\" has no tile for {missing} of the 15 ways to join sides, so the likest stand in",
                brush.name
            );
            self.warnings.push(Warning::new(Code::MissingTerrainTile, message).at(wanted.pointer));
        }
        Ok(Some(Arc::new(brush)))
    }

    fn cliff(&mut self, wanted: Wanted<'_>) -> Result<Option<Arc<WallLook>>> {
        let Some(name) = self.spelling(&wanted)? else { return Ok(None) };
        let (top, face_name) =
            (self.pack.palette.brush(name, self.ground, &wanted.pointer)?, format!("{name}-outer-walls"));
        if let Some(corners) = lacking(&top, false) {
            return self.refuse(&wanted, top.set.lacks(corners));
        }
        let Some(face) = self.pack.palette.face(&face_name)? else {
            let error = Error::invalid(
                Code::UnknownTerrain,
                format!("cliffs need the Wang set \"{face_name}\" for their faces"),
            );
            return self.refuse(&wanted, error.with_hint("add it to the tileset"));
        };
        let ring = Brush { inside: top.outside, outside: top.inside, ..top };
        Ok(Some(Arc::new(WallLook { ring, rock: None, inner_face: Some(face), outer_face: None })))
    }

    /// The element that has the wanted name and `ending`. Only one without an ending must be there if it is named.
    fn element(&mut self, wanted: &Wanted<'_>, ending: &str, size: Option<Size>) -> Result<Option<ElementId>> {
        let (name, pack) = (format!("{}{ending}", wanted.name), self.pack);
        let id = match pack.find_element(&name) {
            _ if wanted.name.is_empty() => return Ok(None),
            None if wanted.is_named && ending.is_empty() => {
                return pack.require_element(&name, &wanted.pointer).map(Some);
            }
            None => return Ok(None),
            Some(id) => id,
        };
        match (pack.element(id), size) {
            (element, Some(size)) if element.size != size => {
                let error = Error::invalid(Code::BadElement, format!("\"{name}\" has {} cells", element.size));
                self.refuse(wanted, error.in_file(&element.file).with_hint(format!("draw it with {size}")))
            }
            _ => Ok(Some(id)),
        }
    }

    fn ramps(&mut self, wanted: Wanted<'_>) -> Result<Vec<(Direction, ElementId)>> {
        let mut ramps = Vec::new();
        for side in Side::ALL {
            let size = match side {
                Side::South => Size::new(RAMP_WIDTH, 1 + FACE_ROWS),
                Side::North => Size::new(RAMP_WIDTH, 1),
                Side::East | Side::West => Size::new(1, RAMP_WIDTH),
            };
            ramps.extend(
                self.element(&wanted, &format!("-{}", side.name()), Some(size))?.map(|id| (side.outward(), id)),
            );
        }
        if ramps.is_empty() && wanted.is_named && !wanted.name.is_empty() {
            self.pack.require_element(&format!("{}-south", wanted.name), &wanted.pointer)?;
        }
        Ok(ramps)
    }

    fn bridges(&mut self, wanted: Wanted<'_>) -> Result<[BridgeArt; 2]> {
        let dam = BridgeArt { element: None, is_transposed: false, width: 3, deck: (1, 1) };
        let (level, upright) = (self.element(&wanted, "", None)?, self.element(&wanted, "-upright", None)?);
        let mut measured = |id: Option<ElementId>, is_upright: bool| -> Result<Option<BridgeArt>> {
            let Some(element) = id.map(|id| self.pack.element(id)) else { return Ok(None) };
            let width = if is_upright { element.size.width } else { element.size.height };
            let is_open = |line: &i32| {
                let is_on_it = |cell: Cell| *line == if is_upright { cell.x } else { cell.y };
                !element.solid.cells().any(is_on_it)
            };
            let Some(first) = (0..width).find(is_open) else {
                let error =
                    Error::invalid(Code::BadElement, format!("the bridge \"{}\" has no free way across", element.name));
                return self.refuse(
                    &wanted,
                    error.in_file(&element.file).with_hint("draw it from west to east, with only its rails solid"),
                );
            };
            let deck = (first, (first..width).take_while(is_open).count() as i32);
            Ok(Some(BridgeArt { element: id, is_transposed: false, width, deck }))
        };
        let level = measured(level, false)?.unwrap_or(dam);
        Ok([level, measured(upright, true)?.unwrap_or(BridgeArt { is_transposed: true, ..level })])
    }
}

/// The corners of one of the usual 13 tiles that `brush` has none for.
fn lacking(brush: &Brush, needs_fill: bool) -> Option<[Colour; 4]> {
    let shapes = (1..15 + u8::from(needs_fill)).filter(|bits| ![0b1001, 0b0110].contains(bits));
    let corners =
        |bits: u8| [0, 1, 2, 3].map(|corner| if bits >> corner & 1 == 1 { brush.inside } else { brush.outside });
    shapes.map(corners).find(|corners| !brush.set.tiles.contains_key(corners))
}
