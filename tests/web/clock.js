// A clock that the test moves, so that animations and holds take no real time and never race.

(() => {
  let now = 0;
  let lastId = 0;
  const timers = new Map();
  const soonest = () => [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];

  function fire(id, timer) {
    timers.delete(id);
    now = Math.max(now, timer.at);
    timer.action();
  }

  performance.now = () => (now += 0.25); // so that a busy loop gets somewhere
  window.setTimeout = (action, ms = 0) => {
    timers.set(++lastId, { action, ms, at: now + ms });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);

  window.clock = {
    pass(ms) {
      const end = now + ms;
      for (let [id, timer] = soonest(); timer?.at <= end; [id, timer] = soonest()) fire(id, timer);
      now = Math.max(now, end);
    },
    /** Go on until the firmware asks for a rest this long, or has stopped. */
    settle(idleMs) {
      const end = now + 120_000;
      for (let [id, timer] = soonest(); timer?.ms < idleMs; [id, timer] = soonest()) {
        if (now > end) throw new Error("the firmware never came to rest");
        fire(id, timer);
      }
    },
  };
})();
