// Put into the page by bench.py, before the page's own code. It watches from outside, and leaves marks in a trace.

const stopwatch = {
  hasTitle: false,
  /** How much more of the firmware's resting to skip. */
  hurryMs: 0,
};
Object.assign(window, { stopwatch });

{
  const realNow = performance.now.bind(performance);
  const realTimeout = window.setTimeout;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let skipped = 0;

  /**
   * @param {string} name
   * @param {number} [since] when it really happened, if that was before the page heard of it
   */
  const mark = (name, since = realNow()) => console.timeStamp(`${name} ${realNow() - since}`);

  mark("navigation", 0);
  new MutationObserver(() => {
    if (stopwatch.hasTitle || !Number(document.getElementById("screen")?.style.opacity)) return;
    stopwatch.hasTitle = true;
    mark("title");
  }).observe(document, { subtree: true, attributeFilter: ["style"] });

  addEventListener("keydown", (event) => mark("press", event.timeStamp), true);
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...values) {
    Reflect.apply(putImageData, this, values);
    mark("picture");
  };

  performance.now = () => realNow() + skipped;
  Object.assign(window, {
    setTimeout(/** @type {() => void} */ action, ms = 0) {
      if (stopwatch.hurryMs <= 0) return realTimeout(action, ms);
      if (ms) mark("rest");
      skipped += ms;
      stopwatch.hurryMs -= ms;
      return realTimeout(() => {
        mark("work");
        action();
        mark("breath");
      });
    },
  });
}
