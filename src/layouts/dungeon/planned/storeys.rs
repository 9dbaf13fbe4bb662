//! What each floor of a graph asks of the floor planner.

use super::super::measures::Measures;
use super::super::sketch::{Purpose, larger};
use super::super::template::RoomTemplate;
use super::super::themes::Theme;
use super::kit::Planned;
use super::room_graph::RoomGraph;
use crate::config::RoomShape;
use crate::error::{Code, Error, Result};
use crate::floorplan::{Brief, LinkNeeds, RoomNeeds, Unmet};
use crate::grid::Size;
use crate::random::Seed;

/// The least and the most of a side, unless a theme or `roomSize` says otherwise.
const USUAL_SIDES: [i32; 2] = [7, 10];
/// How far a side may grow into spare space, without a theme and with one.
const GROWTH: [i32; 2] = [5, 3];
/// The cells of wall between a door and a corner that a shape cuts off.
const SHAPED_MARGIN: i32 = 3;
/// A room has corners for this many stairs. Others get a landing.
const MOST_STAIRS: usize = 2;

/// One floor.
pub(super) struct Storey<'a> {
    pub depth: i32,
    pub brief: Brief,
    /// For each room of the brief.
    pub spaces: Vec<Space<'a>>,
    /// For each link of the brief, the link of the graph that it is, or leads to the stairs of.
    pub ways: Vec<Way>,
}

/// A room of the graph, or a landing beside one.
#[derive(Default)]
pub(super) struct Space<'a> {
    /// None for a landing.
    pub room: Option<usize>,
    pub template: Option<&'a RoomTemplate>,
    pub theme: Option<&'a Theme>,
    /// The links of the graph whose stairs are here.
    pub stairs: Vec<usize>,
}

pub(super) struct Way {
    pub link: usize,
    /// Whether the lock, the secret and the one-way door of the link are on it.
    pub has_barriers: bool,
}

/// Draws up the floors of one graph.
pub(super) struct Surveyor<'a> {
    pub planned: &'a Planned<'a>,
    pub measures: &'a Measures<'a>,
    pub graph: &'a RoomGraph,
    /// The cells that each side of the first room gets on top. Other rooms get half.
    pub roominess: i32,
    pub seed: Seed,
}

impl<'a> Surveyor<'a> {
    pub fn storey(&self, depth: i32) -> Result<Storey<'a>> {
        let (graph, Measures { width, art, .. }) = (self.graph, self.measures);
        let brief = Brief {
            rooms: Vec::new(),
            links: Vec::new(),
            width: *width,
            wall: self.planned.walls_at(depth).thickness(),
            front: None,
        };
        let (mut storey, mut positions) =
            (Storey { depth, brief, spaces: Vec::new(), ways: Vec::new() }, vec![None; graph.rooms.len()]);
        let mut links_of = vec![Vec::new(); graph.rooms.len()];
        graph
            .links
            .iter()
            .for_each(|link| link.ends.into_iter().for_each(|room| links_of[room].push(link.settings.doorway)));
        for room in (0..graph.rooms.len()).filter(|&room| graph.rooms[room].depth == depth) {
            let space = self.space(room, &links_of[room])?;
            positions[room] = Some(storey.spaces.len());
            storey.brief.rooms.push(self.needs(room, &space, links_of[room].len())?);
            storey.spaces.push(space);
        }
        storey.brief.front = positions[graph.start].filter(|_| graph.is_house);
        let landing = larger(art.landing.area.size(), Size::new(width + 2, width + 2));
        for (number, link) in graph.links.iter().enumerate() {
            let (ends, has_barriers) = match link.ends.map(|room| positions[room]) {
                [Some(first), Some(second)] => ([first, second], true),
                [None, None] => continue,
                [first, second] => {
                    let (own, settings) = (first.or(second).unwrap_or(0), &link.settings);
                    let has_barriers = first.is_some() && (link.lock.is_some() || settings.secret || settings.one_way);
                    let (space, needs) = (&mut storey.spaces[own], &mut storey.brief.rooms[own]);
                    let least = larger(needs.least, Size::new(landing.width + width, landing.height + width));
                    if !has_barriers
                        && space.template.is_none()
                        && space.stairs.len() < MOST_STAIRS
                        && (needs.most.is_some() || least == needs.least)
                    {
                        (needs.least, needs.most) = (least, needs.most.map(|most| larger(most, least)));
                        space.stairs.push(number);
                        continue;
                    }
                    storey.spaces.push(Space { stairs: vec![number], ..Space::default() });
                    storey.brief.rooms.push(RoomNeeds { least: landing, most: Some(landing), margin: 1, doors: None });
                    ([own, storey.spaces.len() - 1], has_barriers)
                }
            };
            storey.brief.links.push(LinkNeeds { ends, is_doorway: link.settings.doorway });
            storey.ways.push(Way { link: number, has_barriers });
        }
        Ok(storey)
    }

    /// `links` says of each of the room's links whether it is a doorway.
    fn space(&self, room: usize, links: &[bool]) -> Result<Space<'a>> {
        let (settings, planned) = (&self.graph.rooms[room].settings, self.planned);
        let theme =
            |name: &String| planned.themes.get(name).map_err(|error| error.at(self.graph.room_pointer(room, "theme")));
        let others = [
            ("size", settings.size.is_some()),
            ("shape", settings.shape.is_some()),
            ("theme", settings.theme.is_some()),
        ];
        let template = match (&settings.template, others.into_iter().find(|other| other.1)) {
            (Some(_), Some((key, _))) => {
                let message = format!("{} has a template, which decides its {key}", self.graph.names([room]));
                return Err(unmet_room(message, "take one of them out").at(self.graph.room_pointer(room, key)));
            }
            (Some(name), None) => planned.templates.get(name),
            (None, Some(_)) => None,
            // The template of its role is only an offer, so it must be sure to fit.
            (None, None) => [Purpose::Start, Purpose::Treasure, Purpose::Boss, Purpose::Ordinary]
                .into_iter()
                .find(|purpose| settings.role.as_deref() == Some(purpose.role()) && !self.graph.is_house)
                .and_then(|purpose| planned.art.template(purpose))
                .filter(|template| {
                    links.len() == 1 || !links.contains(&true) && links.len() <= sides_with_doors(template)
                }),
        };
        Ok(Space {
            room: Some(room),
            template,
            theme: settings.theme.as_ref().map(theme).transpose()?,
            stairs: Vec::new(),
        })
    }

    fn needs(&self, room: usize, space: &Space<'_>, links: usize) -> Result<RoomNeeds> {
        let (settings, measures) = (&self.graph.rooms[room].settings, self.measures);
        if let Some(template) = space.template {
            return Ok(RoomNeeds { least: template.size, most: None, margin: 1, doors: Some(template.doors()) });
        }
        let margin = if settings.shape.is_some_and(|shape| shape != RoomShape::Rectangle) { SHAPED_MARGIN } else { 1 };
        let core = measures.core(if room == self.graph.start { Purpose::Start } else { Purpose::Ordinary });
        let smallest = larger(
            Size::new(core.width + 2 * (margin - 1), core.height + 2 * (margin - 1)),
            Size::new(measures.width + 2 * margin, measures.width + 2 * margin),
        );
        // With a side for each link, the doors keep to the middle thirds, and the shape is cut deep.
        let shapely = |size: Size| {
            if margin > 1 && links <= 4 {
                margin.max((size.width.min(size.height) - measures.width + 2) / 3)
            } else {
                margin
            }
        };
        if let Some(size) = settings.size.map(|[width, height]| Size::new(width.into(), height.into())) {
            if larger(size, smallest) != size {
                let message = format!(
                    "{} is {size}, which is too small for its doors{}",
                    self.graph.names([room]),
                    if margin > 1 { " and its shape" } else { "" }
                );
                return Err(unmet_room(message, &format!("make it at least {smallest}"))
                    .at(self.graph.room_pointer(room, "size")));
            }
            return Ok(RoomNeeds { least: size, most: None, margin: shapely(size), doors: None });
        }
        let mut random = self.seed.branch(&self.graph.rooms[room].name).stream("size");
        let ([low, high], growth) =
            (measures.sides().unwrap_or(USUAL_SIDES), GROWTH[usize::from(space.theme.is_some())]);
        let mut side = |of_theme: Option<i32>, smallest: i32| {
            let [shortest, longest] = of_theme.map_or([low, high], |side| [side, side + 1]);
            let least = random.between(shortest, longest);
            let least = least
                + if margin > 1 && of_theme.is_none() && measures.sides().is_none() { 2 * (margin - 1) } else { 0 };
            let least =
                (least + if room == self.graph.start { self.roominess } else { self.roominess / 2 }).max(smallest);
            let most = measures.sides().filter(|_| of_theme.is_none()).map_or(least + growth, |_| high.max(least));
            (least, most)
        };
        let of_theme = space.theme.and_then(|theme| theme.size);
        let (width, height) = (
            side(of_theme.map(|size| size.width), smallest.width),
            side(of_theme.map(|size| size.height), smallest.height),
        );
        let least = Size::new(width.0, height.0);
        Ok(RoomNeeds { least, most: Some(Size::new(width.1, height.1)), margin: shapely(least), doors: None })
    }
}

fn sides_with_doors(template: &RoomTemplate) -> usize {
    template.doors().chunk_by(|one, other| one.side == other.side).count()
}

impl Storey<'_> {
    /// Says in the graph's names why this floor has no plan.
    pub fn refusal(&self, unmet: Unmet, graph: &RoomGraph) -> Error {
        let room = |space: usize| self.spaces[space].room.unwrap_or(graph.start);
        match unmet {
            Unmet::Crossing(spaces) => {
                let mut rooms: Vec<usize> = spaces.into_iter().map(room).collect();
                rooms.sort_unstable();
                let how = if rooms.len() == 5 {
                    "each has a way to each other"
                } else {
                    "three of them have ways to the other three"
                };
                let message = format!(
                    "the links between {} cannot lie on one floor without crossing, because {how}",
                    graph.names(rooms)
                );
                let error = Error::invalid(Code::NotPlanar, message).at(format!("{}/links", graph.pointer));
                error.with_hint("take out one of those links, or put one of the rooms on another floor")
            }
            Unmet::TooManyLinks { room: space, most } => {
                let links = self.brief.links.iter().filter(|link| link.ends.contains(&space)).count();
                let (key, hint) = match self.spaces[space].template {
                    Some(_) => ("template", "add anchors to its layer `path`, or take out links".to_owned()),
                    None => (
                        "size",
                        format!(
                            "make it {}, leave its size open, or take out links",
                            self.brief.size_for(space, links)
                        ),
                    ),
                };
                let message = format!(
                    "{} has {links} links, but its {key} has room for {most} doors",
                    graph.names([room(space)])
                );
                unmet_room(message, &hint).at(graph.room_pointer(room(space), key))
            }
            Unmet::Doorway(way) => {
                let link = self.ways[way].link;
                let message = format!(
                    "no layout was found in which only a wall lies between {}",
                    graph.names(graph.links[link].ends)
                );
                unmet_room(message, "take out `doorway` here or nearby, or leave the sizes of these rooms open")
                    .at(graph.link_pointer(link))
            }
            Unmet::Front => {
                let message = format!(
                    "no layout was found in which {} lies at the front of the house",
                    graph.names([graph.start])
                );
                unmet_room(message, "give it fewer links, or start in another room")
                    .at(graph.room_pointer(graph.start, ""))
            }
        }
    }
}

fn unmet_room(message: String, hint: &str) -> Error {
    Error::invalid(Code::UnmetRoom, message).with_hint(hint)
}
