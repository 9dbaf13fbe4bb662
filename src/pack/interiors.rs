//! Finds the configs and the art of the interiors that doors name.

use std::sync::Arc;

use super::{Element, ElementId, Pack, PackCache};
use crate::assets::{Files, path};
use crate::config::{HouseSettings, LayoutKind, Resolved};
use crate::control::Control;
use crate::error::{Code, Error, ErrorKind, Result, Warning, nearest, pointer_to};
use crate::format::Properties;
use crate::limits::within;

/// The door property that lists the composites of which one is drawn for each door.
const COMPOSITES: &str = "compositeFileNames";
/// What a composite's name may lack. The last is for a name that is given whole.
const EXTENSIONS: [&str; 4] = [".json", ".tmj", ".tmx", ""];

/// One interior that can lie behind the doors of `element`.
pub(crate) struct Interior {
    pub element: ElementId,
    pub file: String,
    pub config: Resolved,
    pub pack: Arc<Pack>,
    /// The floors above and below the ground floor.
    pub floors: (i32, i32),
}

/// The interiors that are laid out from graphs.
pub(crate) struct Houses {
    pub config: Resolved,
    pub pack: Arc<Pack>,
    pub outside: Arc<Pack>,
    /// Each element of `outside` that has copies, with the name of each house that is for it.
    pub doors: Vec<(ElementId, String)>,
}

pub(crate) struct Interiors {
    pub drawn: Vec<Interior>,
    pub planned: Option<Houses>,
}

impl Interiors {
    /// The interiors of all elements that have copies; none without `associationsProperties` or `interiors`.
    pub fn load(
        config: &Resolved,
        pack: &Arc<Pack>,
        files: Files<'_>,
        packs: &PackCache,
        control: &Control,
    ) -> Result<Self> {
        let (mut interiors, built_outdoors) = (Vec::new(), config.settings.built_outdoors());
        let (houses, mut doors) = (config.houses(files)?, Vec::new());
        for (index, element) in pack.elements.iter().enumerate().filter(|_| config.interiors) {
            let has_copies = match config.settings.layout {
                LayoutKind::Outdoors => built_outdoors.contains(&*element.name),
                _ => element.quantity(&config.settings.placement).unwrap_or(0) > 0,
            };
            let Some(door) = element.door.as_ref().filter(|_| has_copies) else { continue };
            let all = houses.iter().flat_map(|config| &config.settings.dungeon.houses);
            let (own, before) = (all.filter(|(_, house)| house.elements.contains(&element.name)), doors.len());
            doors.extend(own.map(|(name, _)| (ElementId(index), name.clone())));
            if doors.len() > before || !config.has_drawn_interiors() {
                continue;
            }
            let names = door.properties.text(COMPOSITES).unwrap_or_default().split(',').map(str::trim);
            for name in names.filter(|name| !name.is_empty()) {
                let floors = floors(&door.properties, files).map_err(|error| error.in_file(&element.file))?;
                let (file, config, pack) =
                    find(name, element, &door.properties, config, |config| packs.pack(config, files, control))?;
                interiors.push(Interior { element: ElementId(index), file, config, pack, floors });
            }
        }
        let outside = config;
        let planned = |mut config: Resolved| {
            config.warnings.extend(houses_without_a_door(&config, outside, pack));
            let own = packs.pack(&config, files, control).map_err(|error| error.under("/interiors"))?;
            Ok(Houses { config, pack: own, outside: Arc::clone(pack), doors })
        };
        Ok(Self { drawn: interiors, planned: houses.map(planned).transpose()? })
    }

    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.drawn.iter().map(|interior| &interior.pack).chain(self.planned.iter().map(|houses| &houses.pack))
    }
}

fn find(
    name: &str,
    element: &Element,
    door: &Properties,
    outside: &Resolved,
    pack_of: impl Fn(&Resolved) -> Result<Arc<Pack>>,
) -> Result<(String, Resolved, Arc<Pack>)> {
    let stem = path::in_root_of(&element.file, name);
    let mut config = outside.interior(&stem, door).map_err(|error| error.in_file(&element.file))?;
    for file in EXTENSIONS.map(|extension| format!("{stem}{extension}")) {
        config.settings.art.composite_elements_file = Some(file.clone());
        match pack_of(&config) {
            Err(error) if error.kind() == ErrorKind::NotFound && error.file() == Some(&file) => {}
            pack => return pack.map(|pack| (file, config, pack)),
        }
    }
    let message = format!("there is no such file, nor a .tmj or .tmx, for the interior of \"{}\"", element.name);
    let hint = format!("put it beside the config, or correct the door's property {COMPOSITES}");
    Err(Error::new(ErrorKind::NotFound, Code::MissingFile, message).in_file(format!("{stem}.json")).with_hint(hint))
}

fn floors(door: &Properties, files: Files<'_>) -> Result<(i32, i32)> {
    let count = |property: &str| match door.get(property).map(|value| value.as_int()) {
        None => Ok(0),
        Some(Some(floors @ 0..)) => Ok(floors.min(i16::MAX.into()) as i32),
        Some(_) => Err(Error::invalid(
            Code::BadDoorProperty,
            format!("the door property {property} is not a whole number from 0"),
        )),
    };
    let (above, below) = (count("upperFloors")?, count("downFloors")?);
    within("floors", (1 + above + below) as u64, files.limits.floors).map(|()| (above, below))
}

/// A warning for each house of `houses` that the config `outside` says is for something which has no door in `pack`.
fn houses_without_a_door(houses: &Resolved, outside: &Resolved, pack: &Pack) -> Vec<Warning> {
    let with_doors = || pack.elements.iter().filter(|element| element.door.is_some()).map(|element| &*element.name);
    let warning = |(name, house): (&String, &HouseSettings)| {
        let pointer = format!("{}/for", pointer_to("/interiors/dungeon/houses", name));
        let message = match house.elements.iter().find(|name| with_doors().all(|own| own != *name)) {
            _ if house.elements.is_empty() => "this house is for no element, so it is never built".to_owned(),
            Some(name) if outside.gives(&pointer) => {
                format!(
                    "no element \"{name}\" has a door; the nearest is \"{}\"",
                    nearest(name, with_doors()).unwrap_or_default()
                )
            }
            _ => return None,
        };
        Some(Warning::new(Code::IgnoredKey, message).at(pointer))
    };
    houses.settings.dungeon.houses.iter().filter_map(warning).collect()
}
