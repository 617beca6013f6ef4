// Put into the page by bench.py, before the page's own code. It watches from outside.

const stopwatch = {
  titleAt: 0,
  /** @type {number[]} from each key's going down to the next picture */
  presses: [],
  /** The longest run of work with no rest in it, which is a computer's move. */
  longestSpell: 0,
  /** The longest that the page could not answer. */
  longestSlice: 0,
  /** How much more of the firmware's resting to skip. */
  hurryMs: 0,
};
Object.assign(window, { stopwatch });

{
  const realNow = performance.now.bind(performance);
  const realTimeout = window.setTimeout;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let pressedAt = 0;
  let skipped = 0;
  let busySince = 0;

  new MutationObserver(() => {
    if (Number(document.getElementById("screen")?.style.opacity)) stopwatch.titleAt ||= realNow();
  }).observe(document, { subtree: true, attributeFilter: ["style"] });

  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...values) {
    Reflect.apply(putImageData, this, values);
    if (pressedAt) stopwatch.presses.push(realNow() - pressedAt);
    pressedAt = 0;
  };

  performance.now = () => realNow() + skipped;
  Object.assign(window, {
    setTimeout(/** @type {() => void} */ action, ms = 0) {
      if (stopwatch.hurryMs <= 0) return realTimeout(action, ms);
      if (ms && busySince) stopwatch.longestSpell = Math.max(stopwatch.longestSpell, realNow() - busySince);
      if (ms) busySince = 0;
      skipped += ms;
      stopwatch.hurryMs -= ms;
      return realTimeout(() => {
        const start = realNow();
        busySince ||= start;
        action();
        stopwatch.longestSlice = Math.max(stopwatch.longestSlice, realNow() - start);
      });
    },
  });
}
