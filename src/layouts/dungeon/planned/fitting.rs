//! Fits out a floor that is dug and walled: markers, stairs, locks, keys and furniture.

use super::super::decorator::Decorator;
use super::super::furnisher::Furnisher;
use super::super::sketch::{Doorway, square};
use super::super::themes::{Arranger, Shell};
use super::digging::Dug;
use super::kit::Planned;
use super::quest::Quest;
use super::room_graph::RoomGraph;
use super::storeys::{Space, Storey};
use crate::conventions::MarkerKind;
use crate::error::{Code, Error, Result, Warning};
use crate::grid::{Direction, Rect};
use crate::layouts::{ENTRANCE, EXIT, MapOrder, WAY_OUT, room_port};
use crate::limits::within;

use crate::random::Seed;
use crate::scene::{Port, Stance, Zone, ZoneKind};

pub(super) struct Fitter<'a> {
    pub planned: &'a Planned<'a>,
    pub graph: &'a RoomGraph,
    pub quest: &'a Quest,
    pub storey: &'a Storey<'a>,
    pub dug: &'a Dug,
    pub shell: Shell<'a>,
    pub order: &'a MapOrder<'a>,
    /// Whether the markers of stairs say their `link`.
    pub names_links: bool,
    pub seed: Seed,
}

/// The name of the ports at both ends of that `link` of the graph.
pub(super) fn stairs_port(link: usize) -> String {
    format!("stairs-{link}")
}

impl Fitter<'_> {
    pub fn fit_out(&self, furnisher: &mut Furnisher<'_>) -> Result<()> {
        let Planned { art, limits, retry, .. } = self.planned;
        self.bar_the_ways(furnisher);
        let mut decorator = Decorator::new(self.shell.walkable, self.shell.faces, self.seed.stream("props"));
        // The arrival that is nearest to the start stands for the spawn of a later floor.
        let mut first_arrival: Option<(u32, Stance)> = None;
        for (number, (space, &area)) in self.storey.spaces.iter().zip(&self.dug.plan.rooms).enumerate() {
            retry.control.check()?;
            let mut arranger =
                Arranger::new(&self.shell, area, &self.dug.doorways[number], self.seed.numbered(number as u64));
            space.template.into_iter().for_each(|template| furnisher.template(template, area));
            if self.storey.brief.front == Some(number) {
                self.dug.front_door.into_iter().for_each(|door| self.front_door(door, furnisher));
            }
            for &link in &space.stairs {
                let (arrival, ends) = (self.stairs(link, space, area, furnisher)?, self.graph.links[link].ends);
                arranger.keep_in_reach(arrival.0);
                // Nobody comes onto the floor by stairs that lead only away from it.
                let leads_away =
                    self.graph.links[link].settings.one_way && self.graph.rooms[ends[0]].depth == self.storey.depth;
                let distance =
                    if leads_away { u32::MAX } else { self.quest.distances[ends[0]] + self.quest.distances[ends[1]] };
                first_arrival = first_arrival.filter(|first| first.0 <= distance).or(Some((distance, arrival)));
            }
            let Some(room) = space.room else { continue };
            let ports = [(ENTRANCE, room == self.graph.start), (EXIT, self.quest.goal == Some(room))];
            let ports = ports.into_iter().filter(|port| port.1 && !self.graph.is_house).map(|port| port.0.to_owned());
            for port in ports.chain([room_port(&self.graph.rooms[room].name)]).filter(|port| self.order.links(port)) {
                arranger.keep_in_reach(furnisher.way_out(&port, area)?.0);
            }
            self.furnish(room, (space, area), &mut arranger, furnisher)?;
            if space.theme.is_none() && !art.props.is_empty() {
                decorator.furnish(area, &art.props, furnisher, &mut vec![0; art.props.len()]);
            }
            within("copies", furnisher.scene.copies.len() as u64, limits.copies)
                .map_err(|error| error.at("/themes"))?;
        }
        first_arrival
            .into_iter()
            .filter(|_| self.storey.depth != 0)
            .for_each(|(_, arrival)| furnisher.scene.set_spawn(arrival));
        Ok(())
    }

    /// The main feature gets the best place, and then what play needs, before all else.
    fn furnish(
        &self,
        room: usize,
        (space, area): (&Space<'_>, Rect),
        arranger: &mut Arranger<'_>,
        furnisher: &mut Furnisher<'_>,
    ) -> Result<()> {
        let (graph, art, own) = (self.graph, &self.planned.art, &self.graph.rooms[room]);
        let by_play = if room == graph.start {
            "start"
        } else if self.quest.goal == Some(room) {
            "boss"
        } else {
            "ordinary"
        };
        let (role, theme) = (own.settings.role.as_deref().unwrap_or(by_play).to_owned(), own.settings.theme.clone());
        let kind = ZoneKind::Room { role, distance: self.quest.distances[room], name: Some(own.name.clone()), theme };
        furnisher.scene.add_zone(Zone { kind, area });

        let (feature, others) = space.theme.and_then(|theme| theme.pieces.split_first()).unzip();
        if feature.is_some_and(|feature| !arranger.place_feature(feature, furnisher)) {
            let message = format!(
                "the main feature of its theme found no place in {}; make the room larger",
                graph.names([room])
            );
            furnisher
                .scene
                .warnings
                .push(Warning::new(Code::PropsLeftOut, message).at(graph.room_pointer(room, "theme")));
        }
        let no_place = |error: Error| error.in_part(graph.names([room]));
        if room == graph.start && !graph.is_house {
            arranger.keep_in_reach(furnisher.spawn(area).map_err(no_place)?);
        }
        if space.template.is_none() {
            furnisher.spare_furniture(area);
        }
        let keys = own
            .settings
            .key
            .iter()
            .flat_map(|keys| keys.all())
            .map(|lock| (MarkerKind::Key { lock: self.lock_name(lock) }, art.key));
        for (kind, element) in
            (self.quest.goal == Some(room)).then_some((MarkerKind::Goal, art.goal)).into_iter().chain(keys)
        {
            arranger.keep_in_reach(furnisher.prize(kind, element, area).map_err(no_place)?);
        }
        for piece in others.into_iter().flatten() {
            arranger.place(piece, furnisher, &self.planned.retry.control)?;
        }
        if space.theme.is_none() {
            arranger.reserve_ways(furnisher);
        }
        Ok(())
    }

    /// A secret and a one-way door lie at the first room of their link, and a lock at the second.
    fn bar_the_ways(&self, furnisher: &mut Furnisher<'_>) {
        let (art, Dug { plan, .. }, width) = (&self.planned.art, self.dug, self.shell.width);
        let ways = self.storey.ways.iter().zip(&self.storey.brief.links).zip(&plan.passages);
        for ((way, needs), passage) in ways.filter(|((way, _), _)| way.has_barriers && self.planned.has_barriers) {
            let doorway = |end: usize| {
                Doorway::in_side(plan.rooms[needs.ends[end]], passage.doors[end].side, passage.doors[end].along)
                    .cells(width)
            };
            let (link, toward) = (&self.graph.links[way.link], passage.doors[0].side);
            if link.settings.one_way {
                let ledge = [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
                    .into_iter()
                    .zip(&art.one_way)
                    .find(|ledge| ledge.0 == toward);
                furnisher.bar(
                    MarkerKind::OneWay { toward },
                    ledge.map(|ledge| *ledge.1).filter(|_| !link.settings.secret),
                    doorway(0),
                );
            }
            if link.settings.secret {
                furnisher.bar(MarkerKind::Secret, art.secret, doorway(0));
            }
            if let Some(lock) = link.lock {
                let kind = MarkerKind::Lock {
                    lock: self.lock_name(&self.graph.locks[lock].0),
                    optional: self.quest.is_optional[lock],
                };
                furnisher.bar(kind, art.lock, doorway(1));
            }
        }
    }

    /// One graph makes many houses of a job, and each has locks of its own.
    fn lock_name(&self, lock: &str) -> String {
        if self.graph.is_house { format!("{}:{lock}", self.order.name) } else { lock.to_owned() }
    }

    fn front_door(&self, door: Doorway, furnisher: &mut Furnisher<'_>) {
        let (art, width) = (&self.planned.art, self.shell.width);
        let arrival = (door.cell.step(Direction::Up), Direction::Up);
        furnisher.span(art.front_door, door.cells(width));
        furnisher.scene.add_port(Port::new(WAY_OUT, door.cells(width), Some(arrival)));
        furnisher.scene.set_spawn(arrival);
        furnisher.occupy(art.room.around(arrival).union(square(door.inside(width), width)));
    }

    /// It gives the arrival.
    fn stairs(&self, link: usize, space: &Space<'_>, area: Rect, furnisher: &mut Furnisher<'_>) -> Result<Stance> {
        let (landing, ends) = (&self.planned.art.landing, self.graph.links[link].ends);
        let leads_down = ends.iter().any(|&room| self.graph.rooms[room].depth > self.storey.depth);
        let flight = if leads_down { landing.stairs.down } else { landing.stairs.up };
        let door = match space.room {
            None => landing.place_in(area),
            Some(room) => {
                furnisher.corner_for(flight, area, self.seed.at(area.x, area.y) & 1 == 1).ok_or_else(|| {
                    let error = Error::no_room(format!("the stairs find no place in {}", self.graph.names([room])));
                    error.with_code(Code::UnmetRoom).at(self.graph.room_pointer(room, "")).with_hint("make it larger")
                })?
            }
        };
        let [from, to] = &self.graph.links[link].settings.between;
        let (name, link) = (stairs_port(link), self.names_links.then(|| format!("{}:{from}:{to}", self.order.name)));
        furnisher.flight(flight, door, Port { name, link, ..flight.port(door) });
        Ok(flight.arrival_at(door))
    }
}
