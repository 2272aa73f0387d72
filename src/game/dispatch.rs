//! Turns the list of modes into enums, so that a game stays plain data that can be cloned and hashed.

/// Defines `Mode`, `ModeParams`, `Details` and `State` with a variant for each entry, and their dispatch to the traits.
macro_rules! modes {
    ($($(#[$doc:meta])* $name:ident: $sim:ty, $view:ty;)*) => {
        use super::view::AnyView;
        use crate::math::Seed;
        use crate::sim::settings::{Catalogue, Correction, GameParams};
        use crate::sim::{Bots, Content, Input, Lives, Measure, PlayerSnapshot, Retry, Simulation};
        use crate::view::diorama::Diorama;
        use crate::view::showcase::Showcase;
        use crate::view::stage::StageView;
        use serde::{Deserialize, Serialize, Serializer};
        use serde_json::Value;

        type ParamsOf<S> = <S as Simulation>::Params;

        /// Something that can be played: the `stage` of a game's options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Mode {$($(#[$doc])* $name,)*}

        /// A mode, and its `params`.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub enum ModeParams {$($(#[$doc])* $name(Box<ParamsOf<$sim>>),)*}

        /// What a snapshot says of a player that only one mode has.
        #[derive(Clone, Debug, Serialize)]
        #[serde(untagged)]
        pub enum Details {$($(#[$doc])* $name(<$sim as Simulation>::Details),)*}

        /// The state of a game.
        #[derive(Clone, Debug, Serialize)]
        pub(super) enum State {$($name(Box<Lives<$sim>>),)*}

        /// What a human-like bot remembers.
        pub(super) enum Human {$($name(Box<<$sim as Bots>::Human>),)*}

        /// A state's level, as it is serialised.
        pub(super) struct Level<'a>(pub &'a State);

        impl Mode {
            /// Every mode.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
            pub(super) const GALLERIES: &[&[Showcase]] = &[$(<$view>::GALLERY,)*];

            /// The shaders of every mode's own materials.
            pub fn shaders() -> Vec<&'static crate::frame::CustomShader> {
                [$(<$view>::SHADERS,)*].concat()
            }

            /// What its records measure.
            pub fn measure(self) -> Measure {
                match self {$(Self::$name => <$sim>::MEASURE,)*}
            }

            /// The stage's gameplay contents: set pieces, threats, moves, pickups and places.
            pub fn contents(self) -> Vec<Content> {
                match self {$(Self::$name => <$sim>::contents(),)*}
            }

            /// Which world a retry starts.
            pub fn retry(self) -> Retry {
                match self {$(Self::$name => <$sim>::RETRY,)*}
            }

            /// Whether its settings can change in mid-game.
            pub fn is_tuned_live(self) -> bool {
                match self {$(Self::$name => <$sim>::IS_TUNED_LIVE,)*}
            }

            /// What the Workshop can ask about its settings, if it has any.
            pub fn catalogue(self) -> Option<Catalogue> {
                match self {$(Self::$name => ParamsOf::<$sim>::catalogue(),)*}
            }

            pub(super) fn most_players(self) -> u32 {
                match self {$(Self::$name => ParamsOf::<$sim>::MOST_PLAYERS,)*}
            }

            pub(super) fn review(self, given: &Value, players: u32) -> Result<(ModeParams, Vec<Correction>), String> {
                match self {$(Self::$name => {
                    let (params, corrections) = ParamsOf::<$sim>::review(given, players)?;
                    Ok((ModeParams::$name(params.into()), corrections))
                })*}
            }

            pub(super) fn swimming_ghost(self) -> Option<std::rc::Rc<crate::frame::Mesh>> {
                match self {$(Self::$name => <$view>::swimming_ghost(),)*}
            }
        }

        impl ModeParams {
            pub(super) fn mode(&self) -> Mode {
                match self {$(Self::$name(_) => Mode::$name,)*}
            }

            pub(super) fn are_standard(&self) -> bool {
                match self {$(Self::$name(params) => params.are_standard(),)*}
            }

            pub(super) fn people(&self) -> u32 {
                match self {$(Self::$name(params) => params.people(),)*}
            }

            pub(super) fn diorama(&self, seed: Seed) -> Option<Box<dyn Diorama>> {
                match self {$(Self::$name(params) => <$view>::diorama(seed, params),)*}
            }
        }

        impl State {
            pub fn start(seed: Seed, params: ModeParams, is_easy: bool) -> Self {
                match params {$(ModeParams::$name(params) => {
                    let spare = if is_easy { <$sim>::SPARE_LIVES } else { 0 };
                    Self::$name(Lives::new(<$sim>::start(seed, *params), spare).into())
                })*}
            }

            pub fn get(&self) -> &dyn super::play::AnyState {
                match self {$(Self::$name(lives) => &**lives,)*}
            }

            pub fn get_mut(&mut self) -> &mut dyn super::play::AnyState {
                match self {$(Self::$name(lives) => &mut **lives,)*}
            }

            pub fn players(&self) -> Vec<PlayerSnapshot<Details>> {
                match self {$(Self::$name(lives) => {
                    lives.players().into_iter().map(|player| player.map(Details::$name)).collect()
                })*}
            }

            pub fn retune(&mut self, old: &ModeParams, new: &ModeParams) -> Result<(), String> {
                match (self, old, new) {
                    $((Self::$name(lives), ModeParams::$name(old), ModeParams::$name(new)) => {
                        lives.stage.retune(old, new)
                    })*
                    _ => unreachable!("a game's params are read for its own mode"),
                }
            }

            pub fn expert_input(&self, player: usize) -> Input {
                match self {$(Self::$name(lives) => lives.stage.expert_input(player),)*}
            }

            pub fn careless_input(&self, player: usize) -> Input {
                match self {$(Self::$name(lives) => lives.stage.careless_input(player),)*}
            }

            /// A `memory` that is missing, or of another mode, starts afresh.
            pub fn human_input(&self, memory: &mut Option<Human>, seed: impl Fn() -> Seed, player: usize) -> Input {
                match self {$(Self::$name(lives) => {
                    let mut human = match memory.take() {
                        Some(Human::$name(human)) => human,
                        _ => <$sim>::human(seed()).into(),
                    };
                    let word = lives.stage.human_input(&mut human, player);
                    *memory = Some(Human::$name(human));
                    word
                })*}
            }

            pub fn view(&self, seed: Seed) -> Box<dyn AnyView> {
                match self {$(Self::$name(lives) => Box::new(<$view as StageView>::new(seed, &lives.stage)),)*}
            }
        }

        impl Serialize for Level<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self.0 {$(State::$name(lives) => Simulation::level(&lives.stage).serialize(serializer),)*}
            }
        }
    };
}

pub(super) use modes;
