import { expect } from "@playwright/test";

// An init script, which keeps in `waiting` the timers and frames that are still to come.
// A page that shows the day's puzzle may wait for midnight, and any page for the time to fetch its other features.
export function watchTimers() {
  window.waiting = new Set();
  const cancels = { setTimeout: "clearTimeout", setInterval: "clearInterval", requestAnimationFrame: "cancelAnimationFrame" };
  for (const [startName, cancelName] of Object.entries(cancels)) {
    const [start, cancel] = [window[startName], window[cancelName]];
    window[startName] = (callback, millis) => {
      const id = start((...given) => {
        if (startName !== "setInterval") window.waiting.delete(cancelName + id);
        callback(...given);
      }, millis);
      const isForMidnight = millis > 1000 && new Date(Date.now() + millis + 1000).toTimeString().startsWith("00:00:0");
      const isForFeatures = millis === 10_000 && new Error().stack.includes("startAgain");
      if (!isForFeatures && !(isForMidnight && /mode=(puzzles|progress)/.test(location.search))) window.waiting.add(cancelName + id);
      return id;
    };
    window[cancelName] = (id) => (window.waiting.delete(cancelName + id), cancel(id));
  }
}

// A timer that sets another never passes this, because it does so before anything else can look.
export const expectIdle = (frame) => expect.poll(() => frame.evaluate("waiting.size"), { message: "timers left", intervals: [50] }).toBe(0);

// Opens the game with its clock stopped, so that what a test sees does not depend on the machine's speed.
export async function openPaused(ayo, query) {
  await ayo.page.clock.install({ time: 0 });
  await ayo.open(query);
  await ayo.page.clock.pauseAt(3_600_000);
}
