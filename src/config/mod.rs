//! Configs: their keys, presets, and checking against the schema.

mod amount;
mod art;
mod base;
mod base_order;
mod battle_grid;
mod board;
mod bounds;
mod check;
mod dialect;
mod document;
mod dungeon;
mod endless;
mod entity;
mod entries;
mod frame;
mod interior;
mod job;
mod key_path;
mod land;
mod legacy;
mod names;
mod paths;
mod placement;
mod preset;
mod reading;
mod resolve;
mod room_graph;
mod rule;
mod scatter;
mod schema;
mod scope;
mod settings;
mod settlement;
mod spot;
mod terrain;
mod theme;
mod town;
mod unmet;
mod weight;
mod word_board;
mod world;
mod world_map;
mod written;

pub(crate) use amount::{Amount, Names, in_order};
pub(crate) use art::{ArtSettings, GidSettings, SheetSettings};
pub(crate) use base::{BasePaths, BaseSettings, BaseSource, Keep};
pub(crate) use base_order::BaseOrder;
pub(crate) use battle_grid::{BattleGridSettings, BattleMove, SpecialSetting, UnitSetting, VictorySetting};
pub(crate) use board::{DictionarySetting, PlayerSetting, ViewSetting};
pub(crate) use dialect::{DialectOutput, DialectSettings, SolidAs};
pub use document::Config;
pub(crate) use document::Keys;
pub(crate) use dungeon::{DungeonSettings, DungeonStyle};
pub(crate) use endless::EndlessSettings;
pub(crate) use entity::{EntitySettings, PropertyValue};
pub(crate) use frame::FrameSettings;
pub(crate) use land::{Edge, LandSettings, Side, SurfaceNames};
pub(crate) use names::{check_file_name, check_map_name};
pub(crate) use paths::{PathSettings, StubCell};
pub(crate) use placement::{MapSize, PinSettings, PlacementOrder, PlacementSettings, RejectResolver, SizeSettings};
pub(crate) use preset::built_in as built_in_preset;
#[cfg(any(feature = "server", feature = "javascript"))]
pub(crate) use preset::expand as expand_preset;
pub(crate) use resolve::{Resolved, resolve, resolve_with_layouts};
pub(crate) use room_graph::{GraphSettings, HouseSettings, LinkSetting, LinkSettings, RoomSettings, RoomShape};
pub(crate) use scatter::{Biome, Climate, Feature, Height, ScatterSettings};
pub(crate) use schema::schema;
pub(crate) use settings::{
    ElementLayers, GroundSettings, LayoutKind, MapInformation, OutputSettings, Settings, Target,
};
pub(crate) use settlement::{LotKind, Plan, Plans, SettlementSettings, StructureSettings, Wish};
pub(crate) use spot::{Depth, SpotSettings};
pub(crate) use terrain::{Band, TerrainSettings};
pub(crate) use theme::{CompanionSide, CoverShape, PieceSettings, Place, ThemeSettings};
pub(crate) use town::TownSettings;
pub(crate) use word_board::{NamedPremiums, PremiumsSetting, TileSetting, WordBoardSettings, WordMove};
pub(crate) use world::{WorldLinkSettings, WorldSettings};
pub(crate) use world_map::WorldMap;

#[cfg(test)]
mod tests;
