//! Seed on wood, synthesised from a few quickly fading tones.

use std::cell::{Cell, OnceCell};

use js_sys::{Reflect, global};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState};

use crate::common::table::Beat;

/// A knock's partials: pitch in hertz, loudness, and seconds to fade.
type Timbre = [(f32, f32, f64); 3];
const ON_WOOD: Timbre = [(310.0, 0.16, 0.09), (740.0, 0.09, 0.05), (1900.0, 0.035, 0.02)];
const ON_SEEDS: Timbre = [(420.0, 0.07, 0.05), (1650.0, 0.05, 0.025), (3100.0, 0.025, 0.015)];

/// Two notes that rise and ring on, unlike any seed.
const CHIME: [Timbre; 2] = [
    [(587.0, 0.12, 0.5), (1174.0, 0.03, 0.25), (2350.0, 0.01, 0.1)],
    [(880.0, 0.12, 0.8), (1760.0, 0.03, 0.3), (3520.0, 0.01, 0.1)],
];

/// In seconds. Sounds any closer together would blur into a buzz.
const LEAST_GAP: f64 = 0.055;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static LAST_SOUND: Cell<f64> = const { Cell::new(-1.0) };
}

/// Call this from a tap or a key press: browsers allow sound to start only then.
pub fn wake() {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| AudioContext::new().ok()) {
            let _ = audio.resume();
        }
    });
}

/// Sounds a beat that lasts `millis`, and leaves `seeds` in the place where the hand is.
pub fn play(beat: Beat, millis: u32, seeds: u8) {
    let landing = f64::from(millis.min(400)) / 1000.0 * 0.8;
    let (timbre, knocks, delay) = match beat {
        Beat::Drop(_) if seeds == 1 => (ON_WOOD, 1, landing),
        Beat::Drop(_) => (ON_SEEDS, 1, landing),
        Beat::Scoop { seeds, .. } => (ON_SEEDS, seeds.min(3), 0.0),
        Beat::Lift(_) => (ON_SEEDS, 2, 0.0),
        Beat::Bank(_) => (ON_WOOD, 5, landing / 2.0),
        Beat::Claim(_) | Beat::Sweep(_) => (ON_WOOD, 4, landing),
        Beat::LastFour(_) => (CHIME[1], 1, 0.0),
        Beat::Skip(_) | Beat::Four(_) | Beat::Land(_) | Beat::Carry(_) | Beat::End => return,
    };
    AUDIO.with(|audio| {
        let Some(Some(audio)) = audio.get() else { return };
        let now = audio.current_time();
        if audio.state() == AudioContextState::Running && now - LAST_SOUND.get() >= LEAST_GAP {
            LAST_SOUND.set(now);
            for index in 0..knocks {
                // No two seeds are the same size.
                let detune = 0.88 + 0.24 * js_sys::Math::random() as f32;
                let _ = knock(audio, timbre, detune, now + delay + f64::from(index) * 0.038);
            }
        }
    });
}

/// Calls the visitor to the table.
pub fn chime() {
    AUDIO.with(|audio| {
        let Some(Some(audio)) = audio.get() else { return };
        if audio.state() == AudioContextState::Running {
            for (note, delay) in CHIME.into_iter().zip([0.1, 0.26]) {
                let _ = knock(audio, note, 1.0, audio.current_time() + delay);
            }
        }
    });
}

#[wasm_bindgen]
extern "C" {
    // Safari has none, and web-sys's own binding does not catch.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<bool, JsValue>;
}

/// Chrome complains unless the page has been touched.
pub fn buzz() {
    let path = ["navigator", "userActivation", "hasBeenActive"];
    let touched =
        path.into_iter().try_fold(global().into(), |it, name| Reflect::get(&it, &name.into()));
    if touched.is_ok_and(|touched| touched.is_truthy()) {
        let _ = vibrate(600);
    }
}

fn knock(audio: &AudioContext, timbre: Timbre, detune: f32, when: f64) -> Result<(), JsValue> {
    for (pitch, loudness, fade) in timbre {
        let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(pitch * detune);
        envelope.gain().set_value_at_time(loudness, when)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.0001, when + fade)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(when)?;
        tone.stop_with_when(when + fade)?;
    }
    Ok(())
}
